"""Who sits in a seat."""

from dataclasses import dataclass

HUMAN = "human"
NAMES = ("Mabel", "Otto", "Juno", "Rex", "Pixel", "Gus", "Vera", "Baron", "Nell", "Ziggy")


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    """ "human", or a computer's level."""

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


def line_up(name: str, seats: int, level: str) -> tuple[Player, ...]:
    """A person in seat 0, and computers with other names in the rest."""
    others = [other for other in NAMES if other.casefold() != name.casefold()]
    return (Player(name), *(Player(other, level) for other in others[: seats - 1]))
