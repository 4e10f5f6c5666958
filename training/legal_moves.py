"""Which moves the simulator allows."""

from dataclasses import dataclass

from lastcard.bots.learnt.outcome import ACCEPT, CHALLENGE, DRAW, JUMP, NAME_SUIT, PASS, PLAY, SWAP, WAIT
from lastcard.bots.learnt.variant import DRAW_FOUR, NONE, SUITS, Variant, zeros
from training.records import compiled
from training.simulator import Table, holds_suit_in_force
from training.turn_rules import TurnRules

MOST_MOVES = 40


@dataclass
class Moves:
    kinds: list[int] = zeros(MOST_MOVES)
    cards: list[int] = zeros(MOST_MOVES)
    choices: list[int] = zeros(MOST_MOVES)
    count: int = 0
    plays: int = 0
    """This many of them put down a card, and they come first."""


@compiled
def _add(moves: Moves, kind: int, card: int, choice: int) -> None:
    moves.kinds[moves.count], moves.cards[moves.count], moves.choices[moves.count] = kind, card, choice
    moves.count += 1


@compiled
def _fits(table: Table, variant: Variant, rules: TurnRules, card: int) -> bool:
    if table.in_run:
        return variant.rank_of[card] == variant.rank_of[table.top]
    if table.owed > 0:
        if rules.stack_four and variant.effect[card] == DRAW_FOUR:
            return True
        return variant.stacking and variant.effect[card] == variant.effect[table.top]
    if variant.effect[card] == DRAW_FOUR:
        return variant.challenge or not holds_suit_in_force(table, variant)
    suit = variant.suit_of[card]
    return suit == NONE or suit == table.suit or variant.rank_of[card] == variant.rank_of[table.top]


@compiled
def _add_plays(moves: Moves, table: Table, variant: Variant, rules: TurnRules) -> None:
    count = table.counts[table.turn]
    listed = 0
    for place in range(count - 1 if rules.only_drawn_card and table.drawn > 0 else 0, count):
        card = table.hands[table.turn][place]
        if not listed & (1 << card) and _fits(table, variant, rules, card):
            listed |= 1 << card
            if variant.suit_of[card] == NONE and (count > 1 or rules.last_wild_names_suit):
                for suit in range(SUITS):
                    _add(moves, PLAY, card, suit)
            else:
                _add(moves, PLAY, card, NONE)
    moves.plays = moves.count


@compiled
def _add_draw_and_pass(moves: Moves, table: Table, variant: Variant, rules: TurnRules) -> None:
    if rules.force_play and moves.plays > 0:
        return
    if table.in_run:
        _add(moves, PASS, NONE, NONE)
        return
    has_had_all_draws = rules.most_draws > 0 and table.drawn >= rules.most_draws
    has_room = table.counts[table.turn] < variant.hand_limit
    may_draw = has_room and not has_had_all_draws and (table.pile_count > 0 or table.discard_count > 1)
    if may_draw:
        _add(moves, DRAW, NONE, NONE)
    has_drawn_enough = 0 < rules.draws_before_passing <= table.drawn
    drew_all_it_could = rules.passes_after_last_draw and table.drawn > 0
    if has_drawn_enough or (not may_draw and (moves.plays == 0 or drew_all_it_could)):
        _add(moves, PASS, NONE, NONE)


@compiled
def list_moves(moves: Moves, table: Table, variant: Variant, rules: TurnRules) -> None:
    moves.count = moves.plays = 0
    if table.suit == NONE:
        for suit in range(SUITS):
            _add(moves, NAME_SUIT, NONE, suit)
    elif table.swapping:
        for seat in range(variant.seats):
            if seat != table.turn:
                _add(moves, SWAP, NONE, seat)
    else:
        _add_plays(moves, table, variant, rules)
        if table.owed == 0:
            _add_draw_and_pass(moves, table, variant, rules)
            return
        _add(moves, ACCEPT, NONE, NONE)
        if table.open_to_challenge:
            _add(moves, CHALLENGE, NONE, NONE)


@compiled
def list_jump(moves: Moves, table: Table, variant: Variant, rules: TurnRules) -> int:
    """If a seat may jump in, list its two choices and return it. Otherwise return NONE."""
    if not rules.jump_in or not table.open_to_jump or table.swapping or variant.suit_of[table.top] == NONE:
        return NONE
    for seat in range(variant.seats):
        for place in range(table.counts[seat]):
            if seat != table.turn and table.hands[seat][place] == table.top:
                moves.count, moves.plays = 0, 1
                _add(moves, JUMP, table.top, NONE)
                _add(moves, WAIT, NONE, NONE)
                return seat
    return NONE
