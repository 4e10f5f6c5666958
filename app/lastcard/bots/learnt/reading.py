"""What a seat knows as it comes to move, and what it can guess from that about the other hands and the match."""

from dataclasses import dataclass, field

from lastcard.bots.learnt.memory import WILD, Memory
from lastcard.bots.learnt.odds import match_chance
from lastcard.bots.learnt.variant import (
    CARDS,
    DRAW_FOUR,
    MOST_CARDS,
    MOST_SEATS,
    NO_EFFECT,
    NONE,
    RANKS,
    Variant,
    fractions,
    zeros,
)

UNIT = 50
"""A network's values are in units of this many points."""
DOUBT = 0.02
WILD_DOUBT = 0.1
"""A card that seemed not to fit keeps this much of its chance of fitting, for people do draw when they need not."""
SMALL_SWING = 25
LARGE_SWING = 100
LEAST_STAKE = 0.02


@dataclass
class Situation:
    """This is a seat's view, as numbers."""

    seat: int = 0
    held: list[int] = zeros(MOST_CARDS)
    discarded: list[int] = zeros(CARDS)
    """So many of each card are known to be in the discard pile."""
    counts: list[int] = zeros(MOST_SEATS)
    top: int = 0
    suit: int = 0
    turn: int = 0
    direction: int = 1
    drawn: int = 0
    owed: int = 0
    pile: int = 0
    scores: list[int] = zeros(MOST_SEATS)
    target: int = 0
    volatility: float = 0.0


def _for_each_seat_and_suit() -> list[list[float]]:
    return field(default_factory=lambda: [[0.0] * (WILD + 1) for _ in range(MOST_SEATS)])


@dataclass
class Reading:
    """Where a list is by suit, the wilds come last, as one more suit."""

    unseen: list[int] = zeros(CARDS)
    """These cards could be anywhere."""
    certain: list[int] = zeros(CARDS)
    """At a table of two, these are known to be in the other hand."""
    unseen_in_suit: list[int] = zeros(WILD + 1)
    certain_in_suit: list[int] = zeros(WILD + 1)
    points_in_suit: list[int] = zeros(WILD + 1)
    words_in_suit: list[int] = zeros(WILD + 1)
    unseen_of_rank: list[int] = zeros(RANKS)
    unseen_count: int = 0
    unseen_points: int = 0
    unseen_draw_fours: int = 0
    certain_count: int = 0
    certain_points: int = 0
    holds: list[list[float]] = _for_each_seat_and_suit()
    """This is the chance that one particular unseen card of the suit is in the seat's hand."""
    lacks: list[list[float]] = _for_each_seat_and_suit()
    worth: list[float] = fractions(MOST_SEATS)
    """The seat's cards are likely to be worth this many points."""
    chance: float = 0.0
    """This was the chance of winning the match when the hand began."""
    stake: float = 0.0
    """One unit of value in this hand is worth this much of that chance."""
    swings: list[float] = fractions(4)
    """These are the values of a small win, a small loss, a large win and a large loss."""


def _count_unseen(reading: Reading, variant: Variant, situation: Situation, memory: Memory) -> None:
    unseen, certain = reading.unseen, reading.certain
    for card in range(CARDS):
        unseen[card] = variant.copies[card] - situation.discarded[card]
        certain[card] = memory.held_at_shuffle[card] if variant.seats == 2 else 0
    for place in range(situation.counts[situation.seat]):
        unseen[situation.held[place]] -= 1
        certain[situation.held[place]] -= 1
    for suit in range(WILD + 1):
        reading.unseen_in_suit[suit] = reading.certain_in_suit[suit] = 0
        reading.points_in_suit[suit] = reading.words_in_suit[suit] = 0
    for rank in range(RANKS):
        reading.unseen_of_rank[rank] = 0
    reading.unseen_draw_fours = reading.certain_count = reading.certain_points = 0
    for card in range(CARDS):
        suit = WILD if variant.suit_of[card] == NONE else variant.suit_of[card]
        if certain[card] > 0:
            certain[card] = min(certain[card], unseen[card])
            unseen[card] -= certain[card]
            reading.certain_in_suit[suit] += certain[card]
            reading.certain_count += certain[card]
            reading.certain_points += certain[card] * variant.points[card]
        else:
            certain[card] = 0
        copies = unseen[card]
        reading.unseen_in_suit[suit] += copies
        reading.points_in_suit[suit] += copies * variant.points[card]
        if suit != WILD:
            reading.unseen_of_rank[variant.rank_of[card]] += copies + certain[card]
        if variant.effect[card] == DRAW_FOUR:
            reading.unseen_draw_fours += copies
        elif variant.effect[card] != NO_EFFECT:
            reading.words_in_suit[suit] += copies
    reading.unseen_count = reading.unseen_points = 0
    for suit in range(WILD + 1):
        reading.unseen_count += reading.unseen_in_suit[suit]
        reading.unseen_points += reading.points_in_suit[suit]


def _weight(memory: Memory, seat: int, suit: int, age: int) -> float:
    if age < memory.could_be[seat][suit]:
        return 1.0
    return WILD_DOUBT if suit == WILD else DOUBT


def _guess_hand(reading: Reading, situation: Situation, memory: Memory, seat: int) -> None:
    holds, unseen_in_suit = reading.holds[seat], reading.unseen_in_suit
    for suit in range(WILD + 1):
        holds[suit] = 0.0
    unknown = situation.counts[seat] - reading.certain_count
    age = 0
    while age < unknown:
        # The cards from this age up to the next change are all alike, so they are guessed together.
        next_change = unknown
        total = 1e-9
        for suit in range(WILD + 1):
            total += _weight(memory, seat, suit, age) * unseen_in_suit[suit]
            if memory.could_be[seat][suit] > age:
                next_change = min(next_change, memory.could_be[seat][suit])
        for suit in range(WILD + 1):
            holds[suit] += (next_change - age) * _weight(memory, seat, suit, age) / total
        age = next_change
    reading.worth[seat] = reading.certain_points
    for suit in range(WILD + 1):
        holds[suit] = 1.0 if unknown >= reading.unseen_count else min(1.0, holds[suit])
        reading.worth[seat] += holds[suit] * reading.points_in_suit[suit]
        is_certain = reading.certain_in_suit[suit] > 0
        reading.lacks[seat][suit] = 0.0 if is_certain else (1 - holds[suit]) ** unseen_in_suit[suit]


def chance_after(variant: Variant, situation: Situation, lead_gained: int) -> float:
    """Return the chance of winning the match if this hand goes the seat's way by so many points, or against it."""
    points = abs(lead_gained)
    scores_itself = (lead_gained > 0) == variant.highest_wins
    own_gain, their_gain = (points, 0) if scores_itself else (0, points)
    return match_chance(
        variant, situation.volatility, situation.scores, situation.target, situation.seat, own_gain, their_gain
    )


def read_the_match(reading: Reading, variant: Variant, situation: Situation) -> None:
    swings = reading.swings
    reading.chance = chance_after(variant, situation, 0)
    swings[0] = chance_after(variant, situation, SMALL_SWING)
    swings[1] = chance_after(variant, situation, -SMALL_SWING)
    swings[2] = chance_after(variant, situation, LARGE_SWING)
    swings[3] = chance_after(variant, situation, -LARGE_SWING)
    units = 2 * (SMALL_SWING + LARGE_SWING) / UNIT
    reading.stake = max(LEAST_STAKE, (swings[0] - swings[1] + swings[2] - swings[3]) / units)
    for swing in range(4):
        swings[swing] = (swings[swing] - reading.chance) / reading.stake


def read_the_cards(reading: Reading, variant: Variant, situation: Situation, memory: Memory) -> None:
    _count_unseen(reading, variant, situation, memory)
    for seat in range(variant.seats):
        if seat != situation.seat:
            _guess_hand(reading, situation, memory, seat)
