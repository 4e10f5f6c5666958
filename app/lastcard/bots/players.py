"""Who sits in a seat."""

from dataclasses import dataclass

from lastcard.bots.characters import CAST, STARS

HUMAN = "human"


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


def line_up(name: str, seats: int, level: str, seed: int = 0) -> tuple[Player, ...]:
    """A person in seat 0, and computers with other names in the rest. The stars take turns to sit first."""
    first = seed % len(STARS)
    order = (*STARS[first:], *STARS[:first], *CAST[len(STARS) :])
    others = [other for other in order if other.casefold() != name.casefold()]
    return (Player(name), *(Player(other, level) for other in others[: seats - 1]))
