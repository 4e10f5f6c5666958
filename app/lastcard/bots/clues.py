"""What a seat was seen to do, and how surprising that would be if it had been given certain cards."""

from collections.abc import Sequence
from math import inf

from lastcard.bots.bits import Deck
from lastcard.bots.playout import Picker
from lastcard.engine.view import TAKING, View

Clue = tuple[int, int, int, int, tuple[int, int, int, int, int]]
"""One move: how many cards the seat had been given by then, the cards that fitted (none, if that is not known),
the card played or NO_CARD, the suit that it left, and the last five arguments of a `Picker`."""
NO_CARD = -1

ODD_DRAW, ODD_PLAY = 5.0, 2.5
"""The surprise at a draw or pass, for each card held that fitted, and at a play that `hard` would not have made.
Each unit makes a guess e times less likely."""


def read(view: View, deck: Deck) -> list[list[Clue]]:
    """Each seat's moves, since the last time that hands changed places or played cards came back into the pile."""
    history, seats = view.history, range(len(view.counts))
    start = max((at + 1 for at, event in enumerate(history) if event.kind in ("swap", "rotate", "shuffle")), default=0)
    sizes, gone = list(view.counts), deck.pack(view.discards, deck.pack(view.hand))
    played: dict[int, int] = {}
    for at, event in enumerate(history[start:], start):
        sizes[event.seat] -= (event.kind == "draw") + event.cards * (event.kind in TAKING)
        if event.kind == "play":
            played[at] = deck.number(event.card, gone)
            gone -= deck.bit[played[at]]
            sizes[event.seat] += 1
    clues: list[list[Clue]] = [[] for _ in seats]
    given, lacks = sizes[:], [0 for _ in seats]
    direction = view.direction * (-1) ** sum(event.kind == "reverse" for event in history)
    top, suit, drew = NO_CARD, 0, -1
    for at, (kind, seat, card, suit_name, count) in enumerate(history):
        left = deck.suits.index(suit_name) if suit_name else 0
        if at >= start:
            if kind in ("draw", "pass", "play"):
                fit = deck.fits[top][suit] if top != NO_CARD else deck.in_suit[left] * (kind != "play")
                after, near = (seat + direction) % len(seats), min(sizes[other] for other in seats if other != seat)
                table = suit, near, sizes[after], lacks[after], gone
                clues[seat].append((given[seat], fit, played.get(at, NO_CARD), left, table))
            taken = (kind == "draw") + count * (kind in TAKING)
            given[seat] += taken
            sizes[seat] += taken - (kind == "play")
        if at in played:
            gone |= deck.bit[played[at]]
        if kind in ("deal", "play"):
            top = deck.number(card)
        elif kind == "draw":
            lacks[seat] = 1 << left | lacks[seat] * (drew != seat)
        elif kind in TAKING:
            lacks[seat] = 0
        elif kind == "reverse":
            direction = -direction
        if kind in ("draw", "pass", "play"):
            drew = seat if kind == "draw" else -1
        suit = left
    return clues


def surprise(deck: Deck, pick: Picker, clues: Sequence[Clue], cards: Sequence[int], limit: float = inf) -> float:
    """`cards` are all that the seat was given, in order. Infinite if that cannot be, or once `limit` is passed."""
    bit, wilds, fours = deck.bit, deck.wilds, deck.fours
    hand, count, total = 0, 0, 0.0
    for given, fit, card, left, table in clues:
        while count < given:
            hand |= bit[cards[count]]
            count += 1
        fits = hand & fit
        if card == NO_CARD:
            total += ODD_DRAW * fits.bit_count()
        elif not hand & bit[card]:
            return inf
        else:
            if fits & fours and hand & deck.in_suit[table[0]]:
                fits &= ~fours
                total += ODD_DRAW if bit[card] & fours else 0
            if fits & wilds or fits & ~bit[card]:
                usual, named = pick(hand, fits, *table)
                total += ODD_PLAY if named != left or deck.names[usual] != deck.names[card] else 0
            hand ^= bit[card]
        if total > limit:
            return inf
    return total
