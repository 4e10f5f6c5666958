"""What anybody at the table could remember of the hand so far.

A seat that draws probably holds nothing that fits. That says nothing of the cards that it takes afterwards, so for each
suit, each rank and the wilds, the memory counts how many of the seat's newest cards could still be one.
"""

from dataclasses import dataclass, field

from lastcard.bots.learnt.variant import (
    CARDS,
    DRAW_FOUR,
    MOST_CARDS,
    MOST_SEATS,
    NONE,
    RANKS,
    SUITS,
    Variant,
    zeros,
)

WILD = SUITS
FIRST_RANK = WILD + 1
SORTS = FIRST_RANK + RANKS
"""The sorts of card are the suits, then the wilds, and then the ranks."""


@dataclass
class Memory:
    could_be: list[list[int]] = field(default_factory=lambda: [[MOST_CARDS] * SORTS for _ in range(MOST_SEATS)])
    """This many of a seat's newest cards could be of each sort."""
    liking: list[list[float]] = field(default_factory=lambda: [[0.0] * SUITS for _ in range(MOST_SEATS)])
    """The seat has lately named this suit, or changed to it."""
    leaving: list[list[float]] = field(default_factory=lambda: [[0.0] * SUITS for _ in range(MOST_SEATS)])
    """The seat has lately changed away from this suit."""
    surprises: list[int] = zeros(MOST_SEATS)
    """So often has the seat played a card that it had seemed not to hold."""
    drawer: int = NONE
    """This seat has just drawn."""
    suit: int = NONE
    suit_before: int = NONE
    rank: int = NONE
    saw_deal: bool = False
    discarded: list[int] = zeros(CARDS)
    held_at_shuffle: list[int] = zeros(CARDS)
    """These were in somebody's hand when the discards were last shuffled, and have not been played since."""
    top: int = NONE


def forget_hands(memory: Memory) -> None:
    for seat in range(MOST_SEATS):
        for sort in range(SORTS):
            memory.could_be[seat][sort] = MOST_CARDS
        for suit in range(SUITS):
            memory.liking[seat][suit] = 0.0
            memory.leaving[seat][suit] = 0.0


def note_deal(memory: Memory, variant: Variant, turned_up: int) -> None:
    forget_hands(memory)
    for seat in range(MOST_SEATS):
        memory.surprises[seat] = 0
    for card in range(CARDS):
        memory.discarded[card] = 0
        memory.held_at_shuffle[card] = 0
    memory.saw_deal = True
    memory.drawer = NONE
    memory.suit = NONE
    _note_top(memory, variant, turned_up, variant.suit_of[turned_up])


def _note_top(memory: Memory, variant: Variant, card: int, suit: int) -> None:
    memory.top = card
    memory.discarded[card] += 1
    memory.suit_before = memory.suit
    memory.suit = suit
    memory.rank = variant.rank_of[card]


def note_shuffle(memory: Memory, variant: Variant) -> None:
    if memory.saw_deal:
        for card in range(CARDS):
            memory.held_at_shuffle[card] = variant.copies[card] - memory.discarded[card]
            memory.discarded[card] = 0
        memory.discarded[memory.top] = 1


def note_cards_taken(memory: Memory, seat: int, count: int) -> None:
    could_be = memory.could_be[seat]
    for sort in range(SORTS):
        could_be[sort] += count
    for suit in range(SUITS):
        memory.leaving[seat][suit] *= 0.8**count


def _note_nothing_fits(memory: Memory, seat: int) -> None:
    memory.could_be[seat][WILD] = 0
    if memory.suit != NONE:
        memory.could_be[seat][memory.suit] = 0
        memory.liking[seat][memory.suit] = 0.0
    if memory.rank != NONE:
        memory.could_be[seat][FIRST_RANK + memory.rank] = 0


def note_draw(memory: Memory, seat: int, suit_in_force: int) -> None:
    memory.suit = suit_in_force
    _note_nothing_fits(memory, seat)
    note_cards_taken(memory, seat, 1)
    memory.drawer = seat


def note_pass(memory: Memory, seat: int) -> None:
    _note_nothing_fits(memory, seat)
    memory.drawer = NONE


def note_suit_named(memory: Memory, seat: int, suit: int) -> None:
    memory.suit = suit
    memory.liking[seat][suit] = 1.0


def _note_card_gone(memory: Memory, variant: Variant, seat: int, card: int, held_before: int) -> None:
    """Take it to be the card just drawn, or else the oldest that it could have been."""
    could_be = memory.could_be[seat]
    suit_sort = WILD if variant.suit_of[card] == NONE else variant.suit_of[card]
    rank_sort = WILD if variant.rank_of[card] == NONE else FIRST_RANK + variant.rank_of[card]
    age = min(could_be[suit_sort], could_be[rank_sort], held_before) - 1
    if memory.drawer == seat:
        age = 0
    elif age < 0:
        memory.surprises[seat] += 1
        age = held_before - 1
        if could_be[suit_sort] == 0:
            could_be[suit_sort] = held_before
    for sort in range(SORTS):
        if could_be[sort] > age:
            could_be[sort] = min(could_be[sort], held_before) - 1


def note_play(memory: Memory, variant: Variant, seat: int, card: int, named_suit: int, cards_left: int) -> None:
    _note_card_gone(memory, variant, seat, card, cards_left + 1)
    is_wild = variant.suit_of[card] == NONE
    suit = named_suit if is_wild else variant.suit_of[card]
    chose_freely = memory.drawer != seat
    if suit != NONE:
        memory.liking[seat][suit] *= 0.5
        memory.leaving[seat][suit] = 0.0
        if is_wild:
            memory.liking[seat][suit] = 1.0
    if memory.suit != NONE and memory.suit != suit and chose_freely:
        memory.leaving[seat][memory.suit] = 1.0 if is_wild else 0.5
        if not is_wild:
            memory.liking[seat][suit] = 0.5
    must_lack_the_suit = variant.effect[card] == DRAW_FOUR and not variant.challenge and not variant.stacking
    if must_lack_the_suit and memory.suit != NONE:
        memory.could_be[seat][memory.suit] = 0
    memory.held_at_shuffle[card] = max(0, memory.held_at_shuffle[card] - 1)
    memory.drawer = NONE
    _note_top(memory, variant, card, suit)
