"""An exercise shows a position, asks for a move, and says how good that was. Both front ends use it."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.players import Player
from lastcard.coach.judge import Judgement, judge, ranked_moves
from lastcard.coach.reasons import next_best, reason_in_words, why_better
from lastcard.coach.wording import choice_in_words, cost, what_was_better
from lastcard.engine.errors import Illegal
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.narration import Narrator
from lastcard.engine.view import View


@dataclass(frozen=True)
class Verdict:
    title: str
    text: str
    is_right: bool = False
    answer: Move | None = None
    """If the verdict gives the answer away, this is the move to point at."""
    is_mistake: bool = False


class Exercise:
    """No move but a declaration is really made, so no hidden card is shown, and the player can choose again."""

    def __init__(self, match: Match, seat: int, players: Sequence[Player], title: str) -> None:
        self.players = tuple(players)
        self.title = title
        self.solved = False
        """The player has found the best move."""
        self.missed = False
        """Before that, the player made a mistake or was shown the answer."""
        self._match = match
        self._seat = seat
        self._now = match.copy()
        self._names = [player.name for player in players]

    @property
    def view(self) -> View:
        return self._now.view(self._seat)

    @property
    def drawn_on(self) -> dict[str, list[str]]:
        """Return the suits that each of the others has lately drawn on, which the player did not see happen."""
        view = self.view
        suits = {self._names[seat]: sorted(suits_drawn_on(view, seat)) for seat in view.other_seats}
        return {name: letters for name, letters in suits.items() if letters}

    def start_again(self) -> None:
        self._now = self._match.copy()

    def attempt(self, move: Move | None) -> Verdict | None:
        """Judge a move, or raise Illegal. A declaration has no verdict, because the play is still to come."""
        if move is not None and (refusal := self._now.round.refusal(move)):
            raise Illegal(refusal)
        if move == DECLARE:
            self._now.apply(DECLARE)
            return None
        verdict = self._verdict_on(move)
        self.solved = self.solved or verdict.is_right
        self.missed = self.missed or (verdict.is_mistake and not self.solved)
        return verdict

    def answer(self) -> Verdict:
        view = self.view
        best = self._ranked()[0]
        text = self._why_best()
        if isinstance(best, Play) and DECLARE in view.legal:
            text = f"Declare {view.game.words.declaration} first. {text}"
        self.missed = self.missed or not self.solved
        return Verdict(f"Best: {choice_in_words(view, best, self._names)}", text, answer=best)

    def _ranked(self) -> list[Move | None]:
        return ranked_moves(self.view)

    def _verdict_on(self, move: Move | None) -> Verdict:
        judgement = judge(self.view, move)
        if not judgement.is_best:
            return self._verdict_on_worse(judgement)
        if move == judgement.best:
            return Verdict("The best move!", self._why_best(), is_right=True, answer=move)
        best = what_was_better(self.view, judgement, self._names)
        return Verdict("As good as any!", f"The coach would {best}.", is_right=True, answer=move)

    def _verdict_on_worse(self, judgement: Judgement) -> Verdict:
        text = f"That gives away about {cost(judgement)}. Choose again."
        if judgement.better == DECLARE:
            return Verdict(f"You forgot {self.view.game.words.declaration}", text)
        return Verdict("Not that one" if judgement.is_mistake else "Close", text, is_mistake=judgement.is_mistake)

    def _why_best(self) -> str:
        best, *others = self._ranked()
        if not others:
            return "There is no other move."
        return reason_in_words(
            why_better(self.view, best, next_best(best, others)), Narrator(self.view.game, self._names)
        )
