"""How far the player has climbed the circuit is worked out afresh from the saved matches."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lastcard.bots.characters.cast import character
from lastcard.bots.characters.ladder import HOST_SEAT, Rung, ladder, rung_hosted_by
from lastcard.profile.counting import counted
from lastcard.profile.rivals import Meeting, Rival, rivals
from lastcard.storage.modes import CIRCUIT
from lastcard.storage.summary import Summary


class Progress(NamedTuple):
    """The rungs that the player has beaten, and their record against each host."""

    beaten: frozenset[Rung]
    tries: int
    """It took this many matches to beat them. Playing a beaten rung again adds nothing."""
    rivals: Mapping[str, Rival]

    @property
    def height(self) -> int:
        """Return the number of the highest rung beaten. Losing the save of a lower one does not bring it down."""
        return max((rung.number for rung in self.beaten), default=0)

    @property
    def next_rung(self) -> Rung | None:
        """Return None for a champion."""
        return next((rung for rung in ladder() if rung.number > self.height), None)

    @property
    def tally(self) -> str:
        return f"{len(self.beaten)} of {len(ladder())} won"

    def is_open(self, rung: Rung) -> bool:
        return rung.number <= self.height + 1

    def record_against(self, rung: Rung) -> str:
        if rival := self.rivals.get(rung.host.name):
            return f"Against {rival.name}: won {rival.wins}, lost {rival.losses}"
        return f"You have never played {rung.host.name}"

    def greeting(self, rung: Rung) -> str:
        """Return the host's first words, which take turns to recall the last match and the whole record."""
        rival, host = self.rivals.get(rung.host.name), character(rung.host.name)
        if not rival or not host:
            return rung.greeting
        return host.memories[_memory_of(rival)].format(mine=rival.losses, yours=rival.wins)


def _memory_of(rival: Rival) -> str:
    last = rival.meetings[-1]
    if len(rival.meetings) % 2 and last is not Meeting.TIED:
        return "you_won_last" if last is Meeting.WON else "i_won_last"
    if rival.wins == rival.losses:
        return "level"
    return "you_lead" if rival.wins > rival.losses else "i_lead"


def rung_finished_in(match: Summary) -> Rung | None:
    return rung_hosted_by(match.finishers[HOST_SEAT].name) if match.mode == CIRCUIT and match.finishers else None


def progress(saved: Sequence[Summary]) -> Progress:
    beaten: set[Rung] = set()
    tries = 0
    for match in counted(saved):
        rung = rung_finished_in(match)
        if rung and rung not in beaten:
            tries += 1
            if match.won:
                beaten.add(rung)
    return Progress(frozenset(beaten), tries, rivals(saved))
