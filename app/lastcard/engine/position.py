"""A position is a table as it stands when a hand starts: freshly dealt, or set up in a position file."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from lastcard.engine.cards import Deck
from lastcard.engine.shuffle import shuffled


@dataclass(frozen=True)
class CutCard:
    """A seat shows this card when cutting for dealer."""

    seat: int
    card: str


Cut = tuple[CutCard, ...]


@dataclass(frozen=True)
class ShownHand:
    """A seat held these cards when it had to show them to one other seat."""

    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Position:
    hands: tuple[tuple[str, ...], ...]
    dealer: int
    scores: tuple[int, ...]
    draw: tuple[str, ...] = ()
    """The top card comes first."""
    discard: tuple[str, ...] = ()
    """The top card comes last. If there is none, one is turned up, and `suit` and `turn` follow from it."""
    suit: str = ""
    turn: int = 0
    direction: int = 1
    rest: str = "draw"
    """The cards that the position does not name go under this pile."""

    def named_cards(self) -> Counter[str]:
        return Counter(chain(*self.hands, self.draw, self.discard))

    def unnamed_cards(self, deck: Deck, seed: int) -> list[str]:
        return shuffled(deck.without(chain(*self.hands, self.draw, self.discard)).elements(), seed, "rest")


def deal(deck: Deck, seed: int, dealer: int, scores: tuple[int, ...], hand_size: int) -> Position:
    cards = shuffled(deck.every_copy, seed, "deal")
    seats = len(scores)
    hands = tuple(tuple(cards[seat * hand_size : (seat + 1) * hand_size]) for seat in range(seats))
    return Position(hands, dealer, scores, draw=tuple(cards[seats * hand_size :]))
