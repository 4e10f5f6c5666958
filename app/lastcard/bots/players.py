"""Each seat is taken by a player, who is a person or a computer."""

from collections.abc import Sequence
from dataclasses import dataclass

STARS = ("Mabel", "Otto", "Juno")
CAST = (*STARS, "Rex", "Pixel", "Gus", "Vera", "Baron", "Nell", "Ziggy")
NAME_LENGTH = 10
HUMAN = "human"
STAND_IN = "normal"
"""This level moves for a person who is not there."""


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    """This is HUMAN, or a computer's level."""
    script: str = ""
    """This is the path of the user's own bot. The level stands in if that fails."""
    style: str = ""
    """This is a habit that narrows the level's choices. Only a host on the circuit has one."""

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


def unused_name(wanted: str, others: list[str]) -> str:
    """A name that is taken gets a number: "Ann 2"."""
    taken = {other.casefold() for other in others}
    name = wanted
    number = 2
    while name.casefold() in taken:
        suffix = f" {number}"
        name = wanted[: NAME_LENGTH - len(suffix)] + suffix
        number += 1
    return name


def line_up(people: Sequence[str], seats: int, level: str, seed: int = 0) -> tuple[Player, ...]:
    """Put people in the first seats, and computers with other names in the rest. The stars take turns to sit first."""
    first = seed % len(STARS)
    order = (*STARS[first:], *STARS[:first], *CAST[len(STARS) :])
    taken = {name.casefold() for name in people}
    computers = [Player(name, level) for name in order if name.casefold() not in taken]
    players = [Player(name) for name in people] + computers
    return tuple(players[:seats])
