"""A table as it stands when a hand starts: freshly dealt, or set up in a position file."""

from collections import Counter
from dataclasses import dataclass

from lastcard.engine.games import Game
from lastcard.engine.shuffle import shuffled


@dataclass(frozen=True)
class Position:
    hands: tuple[tuple[str, ...], ...]
    dealer: int
    scores: tuple[int, ...]
    draw: tuple[str, ...] = ()
    """Top card first."""
    discard: tuple[str, ...] = ()
    """Top card last. When empty, a card is turned up, and `suit` and `turn` follow from it."""
    suit: str = ""
    turn: int = 0
    direction: int = 1
    rest: str = "draw"
    """The pile under which the unnamed cards go."""

    def named(self) -> Counter[str]:
        return Counter(card for cards in (*self.hands, self.draw, self.discard) for card in cards)

    def unnamed(self, game: Game, seed: int) -> list[str]:
        return shuffled(game.sort((Counter(game.deck) - self.named()).elements()), seed, "rest")


def deal(game: Game, seed: int, dealer: int, scores: tuple[int, ...], size: int) -> Position:
    deck = shuffled(game.deck, seed, "deal")
    seats = len(scores)
    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(seats))
    return Position(hands, dealer, scores, draw=tuple(deck[seats * size :]))
