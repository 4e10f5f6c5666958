"""Who sits in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastcard.bots.characters.cast import CAST, STARS

HUMAN = "human"
STAND_IN = "normal"
"""The level that moves for a person who is not there."""


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    """ "human", or a computer's level."""
    script: str = ""
    """The path of the user's own bot. The level stands in if that fails."""

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


def line_up(names: Sequence[str], seats: int, level: str, seed: int = 0) -> tuple[Player, ...]:
    """People in the first seats, and computers with other names in the rest. The stars take turns to sit first."""
    first = seed % len(STARS)
    order = (*STARS[first:], *STARS[:first], *CAST[len(STARS) :])
    others = [other for other in order if other.casefold() not in map(str.casefold, names)]
    return (*map(Player, names), *(Player(other, level) for other in others[: seats - len(names)]))
