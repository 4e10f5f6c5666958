"""What one seat may know. Screens and bots get this and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from lastcard.engine.games import Game
from lastcard.engine.house import Rules
from lastcard.engine.moves import Move

TAKING = ("forced", "caught", "bluff")
"""The kinds of event in which a seat is made to draw."""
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

    def as_move(self, game: Game) -> Move | None:
        if self.kind == "play":
            named = game.cards[self.card].wild and (self.cards or game.key == "one")
            return Move("play", self.card, self.suit if named else "")
        if self.kind in ("swap", "jump"):
            return Move(self.kind, self.card, seat=self.cards if self.kind == "swap" else self.seat)
        if self.kind == "colour":
            return Move("colour", suit=self.suit)
        return Move(self.kind) if self.kind in ("draw", "pass", "one", "accept", "challenge") else None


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
    owed: int
    """Cards that the seat to move must take, unless it has an answer."""
    legal: tuple[Move, ...]
    """This seat's own moves: out of turn, at most a jump."""
    rules: Rules
    history: tuple[Event, ...]
    hand_number: int
    scores: tuple[int, ...]
    target: int
    sheet: tuple[HandResult, ...]
    winners: tuple[int, ...]

    @property
    def hand_over(self) -> bool:
        return self.turn is None

    def arranged(self, sorted_draws: int = 0) -> list[int]:
        """Indexes into `hand`, in the order to show it. In Crazy Eights, this turn's draws stay last until sorted."""
        loose = min(self.fresh, self.drawn - sorted_draws) if self.game.key == "eights" and self.legal else 0
        tidy = len(self.hand) - max(0, loose)
        return [*sorted(range(tidy), key=lambda at: self.game.order[self.hand[at]]), *range(tidy, len(self.hand))]

    @property
    def next_seat(self) -> int:
        return (self.seat + self.direction) % len(self.counts)
