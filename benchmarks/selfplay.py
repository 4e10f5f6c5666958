"""Whole hands on the fast path, for tuning and for timing."""

from collections.abc import Sequence
from random import Random

from lastcard.bots.search.bits import Deck
from lastcard.bots.search.playout import Picker, State, play_out
from lastcard.engine.house_rules import CLASSIC


def baseline_picker(deck: Deck, rng: Random, saves_wilds: bool) -> Picker:
    """`random`, or with `saves_wilds`, `rule`."""
    uniform, wilds, bit, suit_of = rng.random, deck.wilds, deck.bit, deck.suit_of

    def pick(hand: int, fits: int, suit: int, near: int, following: int, lack: int, gone: int) -> tuple[int, int]:
        if saves_wilds:
            fits = fits & ~wilds or fits
        for _ in range(int(uniform() * fits.bit_count())):
            fits &= fits - 1
        card = (fits & -fits).bit_length() - 1
        if not bit[card] & wilds:
            return card, suit_of[card]
        if saves_wilds:
            return card, max(range(4), key=lambda left: (hand & deck.in_suit[left]).bit_count() + uniform())
        return card, int(uniform() * 4)

    return pick


class Dealer:
    def __init__(self, deck: Deck, seats: int, seed: object) -> None:
        self.deck, self.seats, self.uniform = deck, seats, Random(str(seed)).random

    def shuffle(self, cards: list[int]) -> list[int]:
        uniform = self.uniform
        return sorted(cards, key=lambda _: uniform())

    def deal(self) -> tuple[list[int], list[int], State]:
        """Play starts at a random seat, on a card with no effect."""
        deck = self.deck
        pile = self.shuffle(list(range(len(deck.names))))
        hands = [
            sum([deck.bit[pile.pop()] for _ in range(deck.game.round.hand_size(CLASSIC))]) for _ in range(self.seats)
        ]
        while deck.effect[top := pile.pop()]:
            pile.insert(0, top)
        return hands, pile, (top, deck.suit_of[top], int(self.uniform() * self.seats), 1, 0, deck.bit[top], 0)

    def play(self, pickers: Sequence[Picker], dealt: tuple | None = None, log: list | None = None) -> list[int]:
        """Each seat's points."""
        hands, pile, state = dealt or self.deal()
        hands = hands[:]
        play_out(self.deck, pickers, hands, pile[:], [0] * self.seats, state, self.shuffle, log=log)
        return [self.deck.score(hand) for hand in hands]
