"""The player's record against each character is worked out afresh from the saved matches."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from lastcard.bots.levels import LEVELS
from lastcard.bots.players import CAST
from lastcard.profile.counting import counted
from lastcard.storage.summary import Summary


class Meeting(Enum):
    """The result of one match against a character. Finishing ahead of them is a win, whoever wins the match."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"


class Rival(NamedTuple):
    """A character, and how the player has done against them."""

    name: str
    meetings: tuple[Meeting, ...]
    """There is at least one, and the latest is last."""

    @property
    def wins(self) -> int:
        return self.meetings.count(Meeting.WON)

    @property
    def losses(self) -> int:
        return self.meetings.count(Meeting.LOST)

    @property
    def ties(self) -> int:
        return self.meetings.count(Meeting.TIED)

    @property
    def score_line(self) -> str:
        if self.wins == self.losses:
            return f"You are level at {self.wins:,}"
        return f"You {'lead' if self.wins > self.losses else 'trail'} {self.wins:,} to {self.losses:,}"

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "matches": len(self.meetings),
            "wins": self.wins,
            "losses": self.losses,
            "ties": self.ties,
            "last": self.meetings[-1].value,
        }


def _meeting(own_place: int, their_place: int) -> Meeting:
    if own_place == their_place:
        return Meeting.TIED
    return Meeting.WON if own_place < their_place else Meeting.LOST


def rivals(saved: Iterable[Summary]) -> dict[str, Rival]:
    """Return the characters whom the player has opposed, by name and in the cast's order. Practice never counts."""
    meetings = defaultdict(list)
    for match in counted(saved):
        own = match.finishers[match.seat]
        for other in match.finishers:
            if other.kind in LEVELS and other.side != own.side:
                meetings[other.name].append(_meeting(own.place, other.place))
    return {name: Rival(name, tuple(meetings[name])) for name in CAST if name in meetings}
