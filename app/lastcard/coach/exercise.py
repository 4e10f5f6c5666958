"""An exercise shows a position, asks for a move, and says how good that was. Both front ends use it."""

from collections.abc import Sequence

from lastcard.bots.players import Player
from lastcard.coach.advice import count_cards
from lastcard.coach.judge import judge, ranked_moves
from lastcard.coach.reasons import Reason, next_best, rivals, why_better
from lastcard.coach.verdict import Finding, Verdict
from lastcard.engine.errors import Illegal
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, Move
from lastcard.engine.view import Moment, View
from lastcard.storage.record import Record


class Exercise:
    """A choice to make again. No move but a declaration is really made, so no hidden card is shown."""

    def __init__(self, match: Match, seat: int, players: Sequence[Player], title: str, mode: str = "") -> None:
        self.players = tuple(players)
        self.title = title
        self.mode = mode
        """The table behaves as it does in a match that was begun in this way."""
        self.finished = False
        """The player has made the best move, or the last of a line."""
        self.shown = False
        """Before that, the player was shown an answer."""
        self.missed = False
        """Before that, the player made a mistake or was shown an answer."""
        self._match = match
        self._seat = seat
        self._now = match.copy()

    @property
    def solved(self) -> bool:
        return self.finished and not self.shown

    @property
    def takes_moves(self) -> bool:
        """Tell whether there is still a choice to make. Other moves may be tried after the best one."""
        return True

    @property
    def view(self) -> View:
        return self._now.view(self._seat)

    @property
    def drawn_on(self) -> dict[str, list[str]]:
        """Return the suits that each of the others has lately drawn on, which the player did not see happen."""
        return {self.players[seat].name: suits for seat, suits in count_cards(self.view).lacking.items()}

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
        self.finished = self.finished or verdict.is_right
        self.missed = self.missed or (verdict.is_mistake and not self.finished)
        return verdict

    def answer(self) -> Verdict:
        if not self.finished:
            self.shown = self.missed = True
        return self._answer()

    def _answer(self) -> Verdict:
        best = ranked_moves(self.view)[0]
        return Verdict(Finding.SHOWN, best, marked=best, reasons=self._why_best())

    def _verdict_on(self, move: Move | None) -> Verdict:
        judgement = judge(self.view, move)
        if judgement.is_best:
            best = ranked_moves(self.view)[0]
            if move == best:
                return Verdict(Finding.BEST, move, marked=move, reasons=self._why_best())
            return Verdict(Finding.AS_GOOD, best, marked=move)
        if judgement.better == DECLARE:
            return Verdict(Finding.FORGOT)
        finding = Finding.WRONG if judgement.is_mistake else Finding.CLOSE
        return Verdict(finding, points=max(1, round(judgement.points)))

    def _why_best(self) -> tuple[Reason, ...]:
        best, *others = ranked_moves(self.view)
        return (why_better(self.view, best, next_best(best, rivals(self.view, others))),) if others else ()


def try_again(record: Record, moment: Moment) -> Exercise:
    """Return the choice that the player had at this moment of their match."""
    return Exercise(record.match.as_it_was(moment), record.seat, record.players, "Try again", record.mode)
