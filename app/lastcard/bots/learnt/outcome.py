"""How things stand just after a move, as far as the seat that makes it can know."""

from dataclasses import dataclass

from lastcard.bots.learnt.reading import Reading, Situation
from lastcard.bots.learnt.variant import (
    DRAW_FOUR,
    DRAW_TWO,
    MOST_SEATS,
    NO_EFFECT,
    NONE,
    RANKS,
    REVERSE,
    ROTATE_HANDS,
    SKIP,
    SUITS,
    SWAP_HANDS,
    Variant,
    zeros,
)

# The kinds of move. FORGET is a play without the declaration that it needs, and WAIT lets a chance to jump in go by.
PLAY, FORGET, JUMP, DRAW, PASS, NAME_SUIT, ACCEPT, CHALLENGE, SWAP, WAIT = range(10)
KINDS = 10


@dataclass
class Outcome:
    # The table.
    counts: list[int] = zeros(MOST_SEATS)
    turn: int = 0
    direction: int = 0
    suit: int = 0
    rank: int = 0
    effect: int = 0
    owed: int = 0
    in_run: bool = False
    incoming: int = 0
    """The seat is about to get this many cards that it has not seen."""
    given_to: int = NONE
    """This seat gets the cards that are described below."""
    # The cards that are left.
    size: int = 0
    worth: int = 0
    wilds: int = 0
    draw_fours: int = 0
    fitting: int = 0
    fitting_words: int = 0
    lengths: list[int] = zeros(SUITS)
    points: list[int] = zeros(SUITS)
    dearest: list[int] = zeros(SUITS)
    stops: list[int] = zeros(SUITS)
    draw_twos: list[int] = zeros(SUITS)
    trades: list[int] = zeros(SUITS)
    links: list[int] = zeros(SUITS)
    """So many of the suit's plain cards share their rank with a held card of another suit."""
    word_links: list[int] = zeros(SUITS)
    ways_in: list[int] = zeros(SUITS)
    """On so many unseen cards of other suits could a held card of this suit be played."""
    ways_in_now: list[int] = zeros(SUITS)
    """So many of those are of the suit in force."""
    suits_of_rank: list[int] = zeros(RANKS)
    """Each has a bit for every suit in which that rank is held."""
    order: list[int] = zeros(SUITS)
    """The suit in force comes first and the rest follow by length, so that all four share what is learnt."""


def _holds_another(variant: Variant, situation: Situation, card: int) -> bool:
    of_that_rank = 0
    for place in range(situation.counts[situation.seat]):
        if variant.rank_of[situation.held[place]] == variant.rank_of[card]:
            of_that_rank += 1
    return variant.rank_of[card] != NONE and of_that_rank > 1


def _follow_card(outcome: Outcome, variant: Variant, situation: Situation, card: int) -> int:
    """Do what a played card does, and return how many seats along the turn moves."""
    seat, seats, effect = situation.seat, variant.seats, variant.effect[card]
    neighbour = (seat + outcome.direction) % seats
    if effect == SKIP:
        return 2
    if effect == REVERSE:
        outcome.direction = -outcome.direction
        return 2 if variant.reverse_skips else 1
    if effect in (DRAW_TWO, DRAW_FOUR):
        may_answer = variant.stacking or (variant.challenge and effect == DRAW_FOUR and situation.owed == 0)
        outcome.owed += 2 if effect == DRAW_TWO else 4
        if may_answer and outcome.counts[seat] > 0:
            return 1
        outcome.counts[neighbour] = min(variant.hand_limit, outcome.counts[neighbour] + outcome.owed)
        outcome.owed = 0
        return 2
    if effect == SWAP_HANDS and outcome.counts[seat] > 0:
        return 0
    if effect == ROTATE_HANDS and outcome.counts[seat] > 0:
        cards_given = outcome.counts[seat]
        for other in range(seats):
            outcome.counts[other] = situation.counts[(other - outcome.direction) % seats]
        outcome.counts[neighbour] = cards_given
        outcome.given_to = neighbour
    outcome.in_run = variant.multiples and _holds_another(variant, situation, card)
    return 0 if outcome.in_run else 1


def _follow_move(outcome: Outcome, variant: Variant, situation: Situation, kind: int, card: int, choice: int) -> None:
    seat = situation.seat
    for other in range(variant.seats):
        outcome.counts[other] = situation.counts[other]
    outcome.direction, outcome.owed, outcome.suit = situation.direction, situation.owed, situation.suit
    outcome.rank = variant.rank_of[situation.top]
    outcome.effect, outcome.incoming, outcome.given_to = NO_EFFECT, 0, NONE
    outcome.in_run = False
    steps = 0
    if card != NONE:
        outcome.counts[seat] -= 1
        if kind == FORGET or (kind == JUMP and outcome.counts[seat] == 1):
            outcome.incoming = variant.forgetting_costs
        outcome.counts[seat] += outcome.incoming
        outcome.suit = choice if variant.suit_of[card] == NONE else variant.suit_of[card]
        outcome.rank, outcome.effect = variant.rank_of[card], variant.effect[card]
        steps = _follow_card(outcome, variant, situation, card)
    elif kind == NAME_SUIT:
        outcome.suit = choice
    elif kind == PASS:
        steps = 1
    elif kind in (DRAW, ACCEPT):
        outcome.incoming = min(max(1, situation.owed), variant.hand_limit - situation.counts[seat])
        outcome.counts[seat] += outcome.incoming
        outcome.owed = 0
        steps = 0 if kind == DRAW else 1
    elif kind == SWAP:
        outcome.counts[seat], outcome.counts[choice] = situation.counts[choice], situation.counts[seat]
        outcome.given_to = choice
        steps = 1
    outcome.turn = situation.turn if kind == WAIT else (seat + steps * outcome.direction) % variant.seats
    outcome.suit = max(0, outcome.suit)  # A last card need not name a suit.


def _clear_hand(outcome: Outcome) -> None:
    outcome.size = outcome.worth = outcome.wilds = outcome.draw_fours = outcome.fitting = outcome.fitting_words = 0
    for suit in range(SUITS):
        outcome.lengths[suit] = outcome.points[suit] = outcome.dearest[suit] = 0
        outcome.stops[suit] = outcome.draw_twos[suit] = outcome.trades[suit] = 0
        outcome.links[suit] = outcome.word_links[suit] = outcome.ways_in[suit] = outcome.ways_in_now[suit] = 0
    for rank in range(RANKS):
        outcome.suits_of_rank[rank] = 0


def _add_card(outcome: Outcome, variant: Variant, reading: Reading, card: int) -> None:
    suit, rank, effect, points = (
        variant.suit_of[card],
        variant.rank_of[card],
        variant.effect[card],
        variant.points[card],
    )
    outcome.size += 1
    outcome.worth += points
    if effect == DRAW_FOUR:
        outcome.draw_fours += 1
        return
    if suit == NONE:
        outcome.wilds += 1
        return
    outcome.lengths[suit] += 1
    outcome.points[suit] += points
    outcome.dearest[suit] = max(outcome.dearest[suit], points)
    if effect in (SKIP, REVERSE):
        outcome.stops[suit] += 1
    elif effect == DRAW_TWO:
        outcome.draw_twos[suit] += 1
    elif effect != NO_EFFECT:
        outcome.trades[suit] += 1
    if rank == outcome.rank or (suit == outcome.suit and not outcome.in_run):
        outcome.fitting += 1
        if effect != NO_EFFECT:
            outcome.fitting_words += 1
    if not outcome.suits_of_rank[rank] & (1 << suit):
        outcome.suits_of_rank[rank] |= 1 << suit
        outcome.ways_in[suit] += reading.unseen_of_rank[rank] - reading.unseen[card] - reading.certain[card]
        if suit != outcome.suit:
            twin = outcome.suit * RANKS + rank
            outcome.ways_in_now[suit] += reading.unseen[twin] + reading.certain[twin]


def _count_links(outcome: Outcome, variant: Variant) -> None:
    for rank in range(RANKS):
        suits = outcome.suits_of_rank[rank]
        is_in_several_suits = suits & (suits - 1)
        if is_in_several_suits:
            for suit in range(SUITS):
                if suits & (1 << suit) and variant.effect[rank] == NO_EFFECT:
                    outcome.links[suit] += 1
                elif suits & (1 << suit):
                    outcome.word_links[suit] += 1


def _strength(outcome: Outcome, reading: Reading, suit: int) -> int:
    if suit == outcome.suit:
        return 1 << 30
    return (outcome.lengths[suit] << 20) + (outcome.points[suit] << 8) + reading.unseen_in_suit[suit]


def _put_suits_in_order(outcome: Outcome, reading: Reading) -> None:
    order = outcome.order
    for suit in range(SUITS):
        strength = _strength(outcome, reading, suit)
        place = suit
        while place > 0 and _strength(outcome, reading, order[place - 1]) < strength:
            order[place] = order[place - 1]
            place -= 1
        order[place] = suit


def foresee(
    outcome: Outcome, variant: Variant, situation: Situation, reading: Reading, kind: int, card: int, choice: int
) -> None:
    """Fill in the outcome of a move. `choice` is the suit that it names, or the seat that it swaps with."""
    _follow_move(outcome, variant, situation, kind, card, choice)
    _clear_hand(outcome)
    to_leave_out = card
    for place in range(situation.counts[situation.seat]):
        if situation.held[place] == to_leave_out:
            to_leave_out = NONE
        else:
            _add_card(outcome, variant, reading, situation.held[place])
    _count_links(outcome, variant)
    _put_suits_in_order(outcome, reading)
