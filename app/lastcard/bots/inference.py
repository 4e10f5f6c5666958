"""Guessing the hidden cards from what has been seen.

For each card that another seat holds we keep what it probably is not. These are only leanings: a
person may draw with a card that fits, so a sample sometimes ignores them, and one that a later play
disproves is dropped.
"""

from collections.abc import Iterator
from random import Random

from lastcard.bots.bits import Deck, unpack
from lastcard.engine.view import TAKING, View

Slot = tuple[int, int]
"""For one hidden card, two sets that it is unlikely to be in: those that fitted when its holder drew,
and, more weakly, those that a sensible player would have preferred to what was played."""

TRUST_DRAWS, TRUST_CHOICES = 0.97, 0.75
TRIES = 12


def _preferred(deck: Deck, card: int, fitting: int) -> int:
    """Wilds are kept until nothing else fits, and of two cards in a suit the dearer goes first."""
    if deck.bit[card] & deck.wilds:
        return fitting & ~deck.wilds
    return fitting & deck.in_suit[deck.suit_of[card]] & deck.dearer[card]


def leanings(view: View, deck: Deck) -> list[list[Slot]]:
    """Each seat's slots, oldest first."""
    sizes = list(view.counts)
    swaps = [at for at, event in enumerate(view.history) if event.kind in ("swap", "rotate")]
    history = view.history[swaps[-1] if swaps else 0 :]
    for event in history:
        sizes[event.seat] += (event.kind == "play") - (event.kind == "draw")
        sizes[event.seat] -= event.cards * (event.kind in TAKING)
    slots = [[(0, 0)] * size for size in sizes]
    fitting, top, drew = 0, -1, -1
    for event in history:
        held = slots[event.seat]
        if event.kind == "draw":
            fitting = fitting or deck.in_suit[deck.suits.index(event.suit)]
            held[:] = [*((firm | fitting, weak) for firm, weak in held), (0, 0)]
        elif event.kind in TAKING:
            held += [(0, 0)] * event.cards
        elif event.kind == "play" and held:
            card = deck.number(event.card)
            bit = deck.bit[card]
            place = min(range(len(held)), key=lambda at: (bool(held[at][0] & bit), bool(held[at][1] & bit)))
            firm, weak = held.pop(place)
            if (firm | weak) & bit:
                held[:] = [(0 if firm & bit else kept, 0) for kept, _ in held]
            elif drew != event.seat:
                held[:] = [(firm, weak | _preferred(deck, card, fitting)) for firm, weak in held]
        if event.kind in ("draw", "play", "pass"):
            drew = event.seat if event.kind == "draw" else -1
        if event.kind in ("deal", "play", "colour"):
            top = deck.number(event.card) if event.card else top
            fitting = deck.fits[top][deck.suits.index(event.suit)] if event.suit else 0
    return slots


def samples(view: View, deck: Deck, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    """Endless guesses at (every hand, the draw pile)."""
    mine = deck.pack(view.hand)
    top = deck.pack([view.top], mine)
    unseen = unpack(deck.everything - mine - top - deck.pack(view.discards[:-1], mine | top))
    others = [(seat, slots) for seat, slots in enumerate(leanings(view, deck)) if seat != view.seat]
    uniform, bit = rng.random, deck.bit
    while True:
        pool, hands = unseen[:], [mine] * len(view.counts)
        for seat, slots in others:
            hand, draws, choices = 0, uniform() < TRUST_DRAWS, uniform() < TRUST_CHOICES
            for firm, weak in slots:
                barred = firm * draws | weak * choices
                for tries in range(2 * TRIES):
                    place = int(uniform() * len(pool))
                    if not bit[pool[place]] & (barred if tries < TRIES else firm * draws):
                        break
                hand |= bit[pool[place]]
                pool[place] = pool[-1]
                pool.pop()
            hands[seat] = hand
        pool.sort(key=lambda _: uniform())
        yield hands, pool[: view.draw_count]
