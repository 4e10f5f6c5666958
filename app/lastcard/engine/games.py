"""The fixed facts of each game. A card is its notation: "R7", "W4", "10H"."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class CardFacts:
    suit: str
    """A ONE colour counts as a suit. Empty for a card that has none."""
    rank: str
    points: int
    wild: bool
    face: str
    """What its corner shows."""
    name: str
    """What a sentence calls it."""
    spoken: str
    """Its name in whole words."""
    copies: int = 1


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    title: str
    suit_word: str
    suits: Mapping[str, str]
    cards: Mapping[str, CardFacts]
    """In the order that a hand is sorted. Every deal starts from this order, so it never changes."""
    hand_size: int
    max_seats: int
    target: int
    overshoot: int = 0
    """How far past the target a score must be to end the match."""

    def __reduce__(self) -> str:
        """Games are compared by identity, so a pickled one is just the name of its constant."""
        return self.key.upper()

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return tuple(card for card, facts in self.cards.items() for _ in range(facts.copies))

    @cached_property
    def order(self) -> Mapping[str, int]:
        return {card: index for index, card in enumerate(self.cards)}

    def sort(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=self.order.__getitem__)

    def points(self, cards: Iterable[str]) -> int:
        return sum(self.cards[card].points for card in cards)


COLOURS = {"B": "blue", "G": "green", "R": "red", "Y": "yellow"}
WORDS = {"D": ("+2", "Draw Two"), "R": ("⇄", "Reverse"), "S": ("⊘", "Skip")}
SUITS = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}
SYMBOLS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}
COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def _one_cards() -> dict[str, CardFacts]:
    cards = {}
    for suit, colour in COLOURS.items():
        for number in range(10):
            card = f"{suit}{number}"
            copies = 2 if number else 1
            cards[card] = CardFacts(suit, str(number), number, False, card, card, f"{colour} {number}", copies)
        for rank, (sign, word) in WORDS.items():
            name = f"{colour} {word}"
            cards[suit + rank] = CardFacts(suit, rank, 20, False, suit + sign, name, name, 2)
    cards["W"] = CardFacts("", "W", 50, True, "W", "Wild", "Wild", 4)
    cards["W4"] = CardFacts("", "W4", 50, True, "W+4", "Wild Draw Four", "Wild Draw Four", 4)
    return cards


def _eights_cards() -> dict[str, CardFacts]:
    cards = {}
    for suit, name in SUITS.items():
        for rank in ("A", *map(str, range(2, 11)), "J", "Q", "K"):
            points = 50 if rank == "8" else 20 if rank == "A" else 10 if rank in COURT else int(rank)
            face = rank + SYMBOLS[suit]
            cards[rank + suit] = CardFacts(
                suit, rank, points, rank == "8", face, face, f"{COURT.get(rank, rank)} of {name}"
            )
    return cards


ONE = Game("one", "ONE", "colour", COLOURS, _one_cards(), hand_size=7, max_seats=10, target=500)
EIGHTS = Game(
    "eights", "Crazy Eights", "suit", SUITS, _eights_cards(), hand_size=5, max_seats=5, target=200, overshoot=1
)
GAMES = {game.key: game for game in (ONE, EIGHTS)}
