"""What a seat was seen to do, and how surprising that would be if it had been given certain cards."""

from collections.abc import Sequence
from math import inf

from lastcard.bots.search.bits import Deck
from lastcard.bots.search.playout import Picker
from lastcard.engine import events
from lastcard.engine.view import View

Clue = tuple[int, int, int, int, tuple[int, int, int, int, int]]
"""One move: how many cards the seat had been given by then, the cards that fitted (none, if that is not known),
the card played or NO_CARD, the suit that it left, and the last five arguments of a `Picker`."""
NO_CARD = -1

ODD_DRAW, ODD_PLAY = 5.0, 2.5
"""The surprise at a draw or pass, for each card held that fitted, and at a play that `hard` would not have made.
Each unit makes a guess e times less likely."""


def _taken(event: events.Event) -> int:
    return event.count if isinstance(event, events.TookCards) else isinstance(event, events.Drew)


def _suit_after(view: View, event: events.Event) -> str:
    """Empty if the event does not show it."""
    match event:
        case events.Dealt():
            return view.deck[event.turned_up].suit
        case events.Played():
            return event.named_suit or view.deck[event.card].suit
        case events.Drew():
            return event.suit_in_force
        case events.NamedSuit():
            return event.suit
    return ""


def read(view: View, deck: Deck) -> list[list[Clue]]:
    """Each seat's moves, since the last time that hands changed places or played cards came back into the pile."""
    history, seats = view.history, view.seats
    upheavals = events.Swapped | events.Rotated | events.Reshuffled
    start = max((at + 1 for at, event in enumerate(history) if isinstance(event, upheavals)), default=0)
    sizes, gone = list(view.counts), deck.pack(view.discards, deck.pack(view.hand))
    played: dict[int, int] = {}
    for at, event in enumerate(history[start:], start):
        sizes[event.seat] -= _taken(event)
        if isinstance(event, events.Played):
            played[at] = deck.number(event.card, gone)
            gone -= deck.bit[played[at]]
            sizes[event.seat] += 1
    clues: list[list[Clue]] = [[] for _ in seats]
    given, lacks = sizes[:], [0 for _ in seats]
    direction = view.direction * (-1) ** sum(isinstance(event, events.Reversed) for event in history)
    top, suit, drew = NO_CARD, 0, -1
    for at, event in enumerate(history):
        seat, is_play = event.seat, isinstance(event, events.Played)
        is_move = isinstance(event, events.Drew | events.Passed | events.Played)
        left = deck.suits.index(shown) if (shown := _suit_after(view, event)) else suit
        if at >= start:
            if is_move:
                fit = deck.fits[top][suit] if top != NO_CARD else 0 if is_play else deck.in_suit[left]
                after, near = (seat + direction) % len(seats), min(sizes[other] for other in seats if other != seat)
                table = suit, near, sizes[after], lacks[after], gone
                clues[seat].append((given[seat], fit, played.get(at, NO_CARD), left, table))
            given[seat] += _taken(event)
            sizes[seat] += _taken(event) - is_play
        if at in played:
            gone |= deck.bit[played[at]]
        match event:
            case events.Dealt(turned_up=card) | events.Played(card=card):
                top = deck.number(card)
            case events.Drew():
                lacks[seat] = 1 << left | (lacks[seat] if drew != seat else 0)
            case events.TookCards():
                lacks[seat] = 0
            case events.Reversed():
                direction = -direction
        if is_move:
            drew = seat if isinstance(event, events.Drew) else -1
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
