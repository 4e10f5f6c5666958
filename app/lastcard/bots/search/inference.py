"""Guessing the hidden cards from what has been seen.

A guess is, for each other seat, every card that it was given, in order. Each comes from the last by small
random changes, kept or undone by the Metropolis rule, so that a guess turns up as often as it explains that
seat's moves. People make odd moves, so those only count against a guess, and some guesses ignore the moves.
"""

from collections.abc import Callable, Iterator
from math import log
from random import Random

from lastcard.bots.search.bits import Deck, unpack
from lastcard.bots.search.clues import NO_CARD, Clue, read, surprise
from lastcard.bots.search.picker import picker_for
from lastcard.bots.search.playout import Picker
from lastcard.engine.view import View

Checkpoint = Callable[[], None]
"""Called between samples. It may let other threads run, or raise to stop the search."""

DOUBT = 0.03
"""The share of guesses that are dealt blind."""
SETTLE = 40
"""The first guesses are thrown away, as they still show where they started from."""
REPLACE = 0.75
"""The share of changes that bring in a new card. The others alter the order."""


class _Guess:
    """At one seat's cards. All seats share `pool`, the unseen cards that no guess has."""

    def __init__(self, deck: Deck, pick: Picker, clues: list[Clue], size: int, pool: list[int]) -> None:
        self._deck, self._pick, self._clues, self._pool = deck, pick, clues, pool
        plays = [(given, card) for given, _, card, _, _ in clues if card != NO_CARD]
        cards = [NO_CARD] * (size + len(plays))
        for given, card in plays:
            cards[max(at for at in range(given) if cards[at] == NO_CARD)] = card
        self._hidden = [at for at, card in enumerate(cards) if card == NO_CARD]
        self._cards = [pool.pop() if card == NO_CARD else card for card in cards]
        self._surprise = surprise(deck, pick, clues, self._cards)

    def next_hand(self, rng: Random) -> int:
        cards, hidden, uniform = self._cards, self._hidden, rng.random
        for _ in range(len(hidden)):
            which = int(uniform() * len(hidden))
            other = self._pool if self._pool and uniform() < REPLACE else cards
            here, there = hidden[which], int(uniform() * len(other))
            cards[here], other[there] = other[there], cards[here]
            limit = self._surprise - log(1 - uniform())
            if (now := surprise(self._deck, self._pick, self._clues, cards, limit)) > limit:
                cards[here], other[there] = other[there], cards[here]
                continue
            self._surprise = now
            if other is cards and there not in hidden:
                hidden[which] = there
        return sum([self._deck.bit[cards[at]] for at in hidden])


def samples(
    view: View, deck: Deck, rng: Random, checkpoint: Checkpoint = lambda: None
) -> Iterator[tuple[list[int], list[int]]]:
    """Endless guesses at (every hand, the draw pile)."""
    mine, pick = deck.pack(view.hand), picker_for(deck, len(view.counts))
    unseen = unpack(deck.everything - mine - deck.pack(view.discards, mine))
    pool = rng.sample(unseen, len(unseen))
    guesses = {
        seat: _Guess(deck, pick, clues, view.counts[seat], pool)
        for seat, clues in enumerate(read(view, deck))
        if seat != view.seat
    }
    for guess in [*guesses.values()] * SETTLE:
        checkpoint()
        guess.next_hand(rng)
    while True:
        checkpoint()
        hands = [mine] * len(view.counts)
        if rng.random() < DOUBT:
            pile = sorted(unseen, key=lambda _: rng.random())
            for seat in guesses:
                hands[seat] = sum(deck.bit[pile.pop()] for _ in range(view.counts[seat]))
        else:
            for seat, guess in guesses.items():
                hands[seat] = guess.next_hand(rng)
            pile = sorted(pool, key=lambda _: rng.random())
        yield hands, pile[: view.draw_count]
