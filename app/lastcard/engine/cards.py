"""A card is its notation, such as "R7", "W4" or "10H", and its deck knows the rest."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Effect(Enum):
    """An effect is what a card does when it is played, beyond setting the suit."""

    NONE = auto()
    SKIP = auto()
    REVERSE = auto()
    DRAW_TWO = auto()
    DRAW_FOUR = auto()
    SWAP_HANDS = auto()
    ROTATE_HANDS = auto()


@dataclass(frozen=True)
class Suit:
    """The colours of a colour-matching game are its suits."""

    name: str
    colour: str
    """This is the name of any CSS colour. The themes have shades of their own for the commonest."""
    symbol: str = ""
    """Its cards show this pip. Without one, they are filled with the colour."""


@dataclass(frozen=True)
class CardFacts:
    suit: str
    """This is the suit's letter, and is empty for a card that has no suit."""
    rank: str
    points: int
    corner: str
    """The card's corner shows this."""
    name: str
    """A sentence calls the card this."""
    spoken: str
    """This is its name in whole words, for a screen reader."""
    wild: bool = False
    copies: int = 1


class Deck:
    """A deck holds the cards of one game. `deck["R7"]` gives the facts of a card."""

    def __init__(self, suit_word: str, suits: Mapping[str, Suit], cards: Mapping[str, CardFacts]) -> None:
        """Take `cards` in the order that a hand is sorted. Every deal starts from it, so it must never change."""
        self.suit_word = suit_word
        self.suits = suits
        self.cards = cards
        self.every_copy = tuple(card for card, facts in cards.items() for _ in range(facts.copies))
        self._copies = {card: facts.copies for card, facts in cards.items()}
        self._places = {card: place for place, card in enumerate(cards)}

    def __getitem__(self, card: str) -> CardFacts:
        return self.cards[card]

    def place(self, card: str) -> int:
        """Return where the card comes in a sorted hand."""
        return self._places[card]

    def sort(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=self.place)

    def without(self, cards: Iterable[str]) -> Counter[str]:
        """Return what is left of the deck when these cards are taken out, in the order of a sorted hand."""
        left = self._copies.copy()
        for card in cards:
            if left.get(card, 0) > 1:
                left[card] -= 1
            else:
                left.pop(card, None)
        return Counter(left)

    def points(self, cards: Iterable[str]) -> int:
        return sum(self.cards[card].points for card in cards)
