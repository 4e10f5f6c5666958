"""What one seat may know. Screens and bots get this and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from lastcard.engine.games import Game
from lastcard.engine.moves import Move

ONLOOKER = -1
"""The seat of somebody who holds no cards."""


class Event(NamedTuple):
    """Something that the whole table saw.

    `kind` is a move's verb (a play leaves `cards` in the hand), or one of:
    deal (the dealer turned up `card`), forced and caught
    (`cards` drawn for another's card, or for not declaring), skip, reverse, shuffle
    (`cards` discards became the pile), out, blocked.
    """

    kind: str
    seat: int
    card: str = ""
    suit: str = ""
    """The suit in force just afterwards."""
    cards: int = 0


@dataclass(frozen=True)
class HandResult:
    out: int | None
    """Who played their last card; nobody, in a blocked hand."""
    left: tuple[tuple[str, ...], ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class View:
    game: Game
    seat: int
    hand: tuple[str, ...]
    """In the order that the cards arrived."""
    fresh: int
    """How many cards at the end of `hand` were drawn since this seat last played or passed."""
    top: str
    suit: str
    """Empty while a turned-up Wild awaits its colour."""
    discards: tuple[str, ...]
    """The cards that were seen going onto the present discard pile."""
    discard_count: int
    draw_count: int
    counts: tuple[int, ...]
    turn: int | None
    direction: int
    dealer: int
    drawn: int
    """Cards that the seat to move has drawn in this turn."""
    declared: bool
    legal: tuple[Move, ...]
    history: tuple[Event, ...]
    hand_number: int
    scores: tuple[int, ...]
    target: int
    sheet: tuple[HandResult, ...]
    winners: tuple[int, ...]

    @property
    def hand_over(self) -> bool:
        return self.turn is None

    @property
    def next_seat(self) -> int:
        return (self.seat + self.direction) % len(self.counts)
