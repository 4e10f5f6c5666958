"""The rules again, as numbers, at about a hundred times the engine's speed. A test holds the two together."""

import random
from dataclasses import dataclass, field

from lastcard.bots.learnt import memory as remember
from lastcard.bots.learnt.memory import Memory
from lastcard.bots.learnt.outcome import ACCEPT, CHALLENGE, DRAW, FORGET, JUMP, NAME_SUIT, PASS, SWAP, WAIT
from lastcard.bots.learnt.reading import Situation
from lastcard.bots.learnt.variant import (
    CARDS,
    DRAW_FOUR,
    DRAW_TWO,
    MOST_CARDS,
    MOST_SEATS,
    NONE,
    REVERSE,
    ROTATE_HANDS,
    SKIP,
    SWAP_HANDS,
    Variant,
    are_partners,
    zeros,
)
from training.records import compiled
from training.turn_rules import TurnRules


@dataclass
class Table:
    hands: list[list[int]] = field(default_factory=lambda: [[0] * MOST_CARDS for _ in range(MOST_SEATS + 1)])
    """The last row is spare, for passing hands round."""
    counts: list[int] = zeros(MOST_SEATS + 1)
    pile: list[int] = zeros(MOST_CARDS)
    """Its top card comes last."""
    pile_count: int = 0
    discarded: list[int] = zeros(CARDS)
    discard_count: int = 0
    top: int = 0
    suit: int = 0
    turn: int = 0
    direction: int = 1
    drawn: int = 0
    owed: int = 0
    idle_passes: int = 0
    in_run: bool = False
    swapping: bool = False
    open_to_challenge: bool = False
    open_to_jump: bool = False
    bluffed: bool = False
    over: bool = False
    went_out: int = NONE
    scores: list[int] = zeros(MOST_SEATS)
    target: int = 0


@compiled
def shuffle_pile(table: Table) -> None:
    for place in range(table.pile_count - 1, 0, -1):
        other = int(random.random() * (place + 1))
        table.pile[place], table.pile[other] = table.pile[other], table.pile[place]


@compiled
def _add_to_pile(table: Table, card: int, copies: int) -> None:
    for _ in range(copies):
        table.pile[table.pile_count] = card
        table.pile_count += 1


@compiled
def shuffle_deck(table: Table, variant: Variant) -> None:
    table.pile_count = 0
    for card in range(CARDS):
        _add_to_pile(table, card, variant.copies[card])
    shuffle_pile(table)


@compiled
def _take(table: Table, variant: Variant, memory: Memory, seat: int, count: int) -> int:
    taken = 0
    while taken < count and table.counts[seat] < variant.hand_limit:
        if table.pile_count == 0 and table.discard_count > 1:
            table.discarded[table.top] -= 1
            for card in range(CARDS):
                _add_to_pile(table, card, table.discarded[card])
                table.discarded[card] = 0
            table.discarded[table.top] = table.discard_count = 1
            shuffle_pile(table)
            remember.note_shuffle(memory, variant)
        if table.pile_count == 0:
            break
        table.pile_count -= 1
        table.hands[seat][table.counts[seat]] = table.pile[table.pile_count]
        table.counts[seat] += 1
        taken += 1
    return taken


@compiled
def _give(table: Table, variant: Variant, memory: Memory, seat: int, count: int) -> None:
    remember.note_cards_taken(memory, seat, _take(table, variant, memory, seat, count))


@compiled
def _advance(table: Table, variant: Variant, steps: int) -> None:
    table.turn = (table.turn + steps * table.direction) % variant.seats
    table.drawn = 0
    table.in_run = False


@compiled
def _clear_debt(table: Table) -> None:
    table.owed = 0
    table.open_to_challenge = table.bluffed = False


@compiled
def _take_what_is_owed(table: Table, variant: Variant, memory: Memory) -> None:
    _give(table, variant, memory, table.turn, table.owed)
    _advance(table, variant, 1)
    _clear_debt(table)


@compiled
def deal(table: Table, variant: Variant, rules: TurnRules, memory: Memory, dealer: int) -> None:
    """Deal from the pile as it lies."""
    for seat in range(variant.seats):
        table.counts[seat] = 0
        _take(table, variant, memory, seat, rules.hand_size)
    while rules.never_turned_up[table.pile[table.pile_count - 1]]:
        buried = table.pile[table.pile_count - 1]
        for place in range(table.pile_count - 1, 0, -1):
            table.pile[place] = table.pile[place - 1]
        table.pile[0] = buried
    table.pile_count -= 1
    table.top = table.pile[table.pile_count]
    for card in range(CARDS):
        table.discarded[card] = 0
    table.discarded[table.top] = table.discard_count = 1
    table.suit, table.turn, table.direction = variant.suit_of[table.top], dealer, 1
    table.drawn = table.idle_passes = 0
    table.in_run = table.swapping = table.over = False
    table.open_to_jump, table.went_out = True, NONE
    _clear_debt(table)
    remember.note_deal(memory, variant, table.top)
    effect = variant.effect[table.top] if rules.turned_up_card_acts else NONE
    if effect == REVERSE:
        table.direction = -1
    else:
        _advance(table, variant, 2 if effect == SKIP else 1)
    if effect == DRAW_TWO:
        table.owed = 2
        _take_what_is_owed(table, variant, memory)


@compiled
def holds_suit_in_force(table: Table, variant: Variant) -> bool:
    for place in range(table.counts[table.turn]):
        if variant.suit_of[table.hands[table.turn][place]] == table.suit:
            return True
    return False


@compiled
def _holds_top_rank(table: Table, variant: Variant) -> bool:
    rank = variant.rank_of[table.top]
    for place in range(table.counts[table.turn]):
        if variant.rank_of[table.hands[table.turn][place]] == rank:
            return rank != NONE
    return False


@compiled
def _move_hand(table: Table, source: int, destination: int) -> None:
    table.counts[destination] = table.counts[source]
    for place in range(table.counts[source]):
        table.hands[destination][place] = table.hands[source][place]


@compiled
def _rotate_hands(table: Table, variant: Variant) -> None:
    seat = 0
    _move_hand(table, seat, MOST_SEATS)
    for _ in range(variant.seats - 1):
        giver = (seat - table.direction) % variant.seats
        _move_hand(table, giver, seat)
        seat = giver
    _move_hand(table, MOST_SEATS, seat)


@compiled
def _take_effect(table: Table, variant: Variant, memory: Memory, effect: int) -> None:
    has_cards = table.counts[table.turn] > 0
    if effect == SKIP:
        _advance(table, variant, 2)
    elif effect == REVERSE:
        table.direction = -table.direction
        _advance(table, variant, 2 if variant.reverse_skips else 1)
    elif effect in (DRAW_TWO, DRAW_FOUR):
        _advance(table, variant, 1)
        table.owed += 2 if effect == DRAW_TWO else 4
        if not (has_cards and (variant.stacking or table.open_to_challenge)):
            _take_what_is_owed(table, variant, memory)
    elif effect == SWAP_HANDS and has_cards:
        table.swapping = True
    elif variant.multiples and _holds_top_rank(table, variant):
        table.drawn, table.in_run = 0, True
    else:
        if effect == ROTATE_HANDS and has_cards:
            _rotate_hands(table, variant)
            remember.forget_hands(memory)
        _advance(table, variant, 1)


@compiled
def _play(table: Table, variant: Variant, memory: Memory, card: int, named_suit: int, declares: bool) -> None:
    seat = table.turn
    table.open_to_challenge = variant.effect[card] == DRAW_FOUR and variant.challenge and table.owed == 0
    table.bluffed = table.open_to_challenge and holds_suit_in_force(table, variant)
    hand, found = table.hands[seat], False
    table.counts[seat] -= 1
    for place in range(table.counts[seat]):
        found = found or hand[place] == card
        if found:
            hand[place] = hand[place + 1]
    table.top = card
    table.discarded[card] += 1
    table.discard_count += 1
    table.suit = named_suit if variant.suit_of[card] == NONE else variant.suit_of[card]
    table.idle_passes = 0
    remember.note_play(memory, variant, seat, card, named_suit, table.counts[seat])
    if table.counts[seat] == 1 and not declares:
        _give(table, variant, memory, seat, variant.forgetting_costs)
    if table.counts[seat] == 0:
        table.over, table.went_out = True, seat
    _take_effect(table, variant, memory, variant.effect[card])


@compiled
def _challenge(table: Table, variant: Variant, memory: Memory) -> None:
    if table.bluffed:
        _give(table, variant, memory, (table.turn - table.direction) % variant.seats, table.owed)
        _clear_debt(table)
    else:
        table.owed += 2
        _take_what_is_owed(table, variant, memory)


@compiled
def make_move(table: Table, variant: Variant, memory: Memory, seat: int, kind: int, card: int, choice: int) -> None:
    table.open_to_jump = card != NONE or kind == SWAP or (table.in_run and kind != WAIT)
    if card != NONE:
        table.turn = seat
        _play(table, variant, memory, card, choice, kind != FORGET and kind != JUMP)
    elif kind == DRAW:
        _take(table, variant, memory, seat, 1)
        remember.note_draw(memory, seat, table.suit)
        table.drawn += 1
        table.idle_passes = 0
    elif kind == PASS and table.in_run:
        _advance(table, variant, 1)
    elif kind == PASS:
        remember.note_pass(memory, seat)
        if table.drawn == 0:
            table.idle_passes += 1
        _advance(table, variant, 1)
        table.over = table.idle_passes == variant.seats
    elif kind == NAME_SUIT:
        table.suit = choice
        remember.note_suit_named(memory, seat, choice)
    elif kind == ACCEPT:
        _take_what_is_owed(table, variant, memory)
    elif kind == CHALLENGE:
        _challenge(table, variant, memory)
    elif kind == SWAP:
        _move_hand(table, seat, MOST_SEATS)
        _move_hand(table, choice, seat)
        _move_hand(table, MOST_SEATS, choice)
        remember.forget_hands(memory)
        table.swapping = False
        _advance(table, variant, 1)


@compiled
def points_for(table: Table, variant: Variant, seat: int) -> int:
    """Return what a seat scores for the hand that has just ended."""
    has_won = table.went_out != NONE and are_partners(variant, seat, table.went_out)
    if has_won != variant.highest_wins:
        return 0
    points = 0
    for other in range(variant.seats):
        if are_partners(variant, seat, other) != variant.highest_wins:
            for place in range(table.counts[other]):
                points += variant.points[table.hands[other][place]]
    return points


@compiled
def show_to(situation: Situation, table: Table, variant: Variant, seat: int) -> None:
    situation.seat = seat
    for place in range(table.counts[seat]):
        situation.held[place] = table.hands[seat][place]
    for card in range(CARDS):
        situation.discarded[card] = table.discarded[card]
    for other in range(variant.seats):
        situation.counts[other] = table.counts[other]
        situation.scores[other] = table.scores[other]
    situation.top, situation.suit, situation.turn = table.top, table.suit, table.turn
    situation.direction, situation.drawn, situation.owed = table.direction, table.drawn, table.owed
    situation.pile, situation.target = table.pile_count, table.target
