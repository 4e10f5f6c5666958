"""An exercise shows a position, asks for a move, and says how good that was. Both front ends use it."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastcard.bots.players import Player
from lastcard.coach.judge import Judgement, judge, ranked_moves
from lastcard.coach.reasons import why_better
from lastcard.coach.wording import choice_in_words, cost, what_was_better
from lastcard.engine.errors import Illegal
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.view import View


@dataclass(frozen=True)
class Verdict:
    title: str
    text: str
    is_right: bool = False
    answer: Move | None = None
    """If the verdict gives the answer away, this is the move to point at."""


class Exercise:
    """No move but a declaration is really made, so no hidden card is shown, and the player can choose again."""

    def __init__(self, match: Match, seat: int, players: Sequence[Player], title: str) -> None:
        self.players = tuple(players)
        self.title = title
        self.solved = False
        """The player has found the best move."""
        self._match = match
        self._seat = seat
        self._now = match.copy()
        self._names = [player.name for player in players]

    @property
    def view(self) -> View:
        return self._now.view(self._seat)

    def start_again(self) -> None:
        self._now = self._match.copy()

    def attempt(self, move: Move | None) -> Verdict | None:
        """Judge a move, or raise Illegal. A declaration has no verdict, because the play is still to come."""
        if move is not None and (refusal := self._now.round.refusal(move)):
            raise Illegal(refusal)
        if move == DECLARE:
            self._now.apply(DECLARE)
            return None
        judgement = judge(self.view, move)
        if not judgement.is_best:
            return self._verdict_on_worse(judgement)
        self.solved = True
        if move == judgement.best:
            return Verdict("The best move!", self._why_best(), is_right=True, answer=move)
        best = what_was_better(self.view, judgement, self._names)
        return Verdict("As good as any!", f"The coach would {best}.", is_right=True, answer=move)

    def answer(self) -> Verdict:
        view = self.view
        best = ranked_moves(view)[0]
        text = self._why_best()
        if isinstance(best, Play) and DECLARE in view.legal:
            text = f"Declare {view.game.words.declaration} first. {text}"
        return Verdict(f"Best: {choice_in_words(view, best, self._names)}", text, answer=best)

    def _verdict_on_worse(self, judgement: Judgement) -> Verdict:
        title = "Not that one" if judgement.is_mistake else "Close"
        if judgement.better == DECLARE:
            title = f"You forgot {self.view.game.words.declaration}"
        return Verdict(title, f"That gives away about {cost(judgement)}. Choose again.")

    def _why_best(self) -> str:
        """Compare the best move with the next best that is not just the same card with another suit."""
        best, *others = ranked_moves(self.view)
        if not others:
            return "There is no other move."
        different = [
            other
            for other in others
            if not (isinstance(best, Play) and isinstance(other, Play) and other.card == best.card)
        ]
        return f"{why_better(self.view, best, (different or others)[0], self._names)}."
