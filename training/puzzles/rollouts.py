"""A position is played out here on the simulator, many times over, from only what its puzzle shows.

Every card but the player's own and the top one is dealt afresh, even the discards. An opponent that drew on a suit gets
none of it, and no wild. Each seat then plays the card that the evaluator likes best, and draws only when it must.

Drawing on purpose pays only if it is kept up. So where that is to be proved, a first draw goes on until a card leaves
the suit that it is after, and whatever the first move, the player later draws at will whenever the expert would.
"""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from lastcard.bots.learnt.evaluator import as_numbers
from lastcard.bots.learnt.memory import FIRST_RANK, WILD, Memory
from lastcard.bots.learnt.network import Array, Network
from lastcard.bots.learnt.outcome import DRAW
from lastcard.bots.learnt.reading import read_the_cards, read_the_match
from lastcard.bots.learnt.variant import NONE, Variant, variant_of
from lastcard.bots.memory import suits_drawn_on
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from training import learner
from training.legal_moves import list_moves
from training.records import as_records, compiled
from training.run import workbench
from training.selfplay import MOST_TURNS, evaluate, lead_gained, worth_of
from training.simulator import Table, make_move, points_for, show_to, shuffle_pile
from training.turn_rules import turn_rules_of

NEVER = 1e9
"""A seat that is this reluctant draws only when it must."""
MOST_TRIES = 2000
"""A seat that seems to lack too many suits for its hand is then dealt any cards."""


@compiled
def _take_from_pile(table: Table, place: int) -> int:
    card = table.pile[place]
    table.pile_count -= 1
    table.pile[place] = table.pile[table.pile_count]
    return card


@compiled
def _could_hold(variant: Variant, memory: Memory, seat: int, card: int, newer: int) -> bool:
    """Tell whether the seat could have had this card since before it took its `newer` latest ones."""
    suit, rank, could_be = variant.suit_of[card], variant.rank_of[card], memory.could_be[seat]
    return could_be[WILD if suit == NONE else suit] > newer and (rank == NONE or could_be[FIRST_RANK + rank] > newer)


@compiled
def _deal_hidden_cards(table: Table, variant: Variant, memory: Memory) -> None:
    """The table comes with every hidden card in its draw pile."""
    for seat in range(variant.seats):
        held = tries = 0
        while seat != table.turn and held < table.counts[seat]:
            place = random.randrange(table.pile_count)
            tries += 1
            newer = table.counts[seat] - 1 - held
            if _could_hold(variant, memory, seat, table.pile[place], newer) or tries > MOST_TRIES:
                table.hands[seat][held] = _take_from_pile(table, place)
                held += 1
    shuffle_pile(table)
    for _ in range(table.discard_count - sum(table.discarded)):
        table.discarded[_take_from_pile(table, table.pile_count - 1)] += 1


@compiled
def _choose(work: Any, weights: Array, variant: Variant, activations: Array, reluctance: float) -> int:
    """A draw at will must be better than every card by `reluctance`."""
    moves, seat = work.moves, work.table.turn
    if moves.plays == 0:
        return int(moves.count - 1)  # This is to pass if that is allowed, and otherwise to draw.
    may_draw = reluctance < NEVER and moves.count > moves.plays and moves.kinds[moves.plays] == DRAW
    if moves.plays == 1 and not may_draw:
        return 0
    show_to(work.situation, work.table, variant, seat)
    read_the_cards(work.readings[seat], variant, work.situation, work.memory)
    best, best_worth = 0, -1e9
    for move in range(moves.plays):
        evaluate(work, weights, variant, move, work.candidates[0], activations)
        if worth_of(activations) > best_worth:
            best, best_worth = move, worth_of(activations)
    if may_draw:
        evaluate(work, weights, variant, moves.plays, work.candidates[0], activations)
        if worth_of(activations) - reluctance > best_worth:
            return int(moves.plays)
    return best


@compiled
def _draw_for(work: Any, variant: Variant, rules: Any, suit: int) -> None:
    """Go on from a first draw, until the card just drawn can be played to leave `suit` in force."""
    table, moves, seat = work.table, work.moves, work.table.turn
    while True:
        list_moves(moves, table, variant, rules)
        drawn = table.hands[seat][table.counts[seat] - 1]
        for move in range(moves.plays):
            if moves.cards[move] == drawn and (variant.suit_of[drawn] == suit or moves.choices[move] == suit):
                make_move(table, variant, work.memory, seat, moves.kinds[move], drawn, moves.choices[move])
                return
        if moves.count == moves.plays or moves.kinds[moves.plays] != DRAW:
            return
        make_move(table, variant, work.memory, seat, DRAW, moves.cards[moves.plays], moves.choices[moves.plays])


@compiled
def _play_to_the_end(
    work: Any, weights: Array, variant: Variant, rules: Any, activations: Array, player: int, reluctance: float
) -> None:
    table, moves = work.table, work.moves
    for _ in range(MOST_TURNS):
        if table.over:
            break
        list_moves(moves, table, variant, rules)
        move = _choose(work, weights, variant, activations, reluctance if table.turn == player else NEVER)
        make_move(table, variant, work.memory, table.turn, moves.kinds[move], moves.cards[move], moves.choices[move])
    for seat in range(variant.seats):
        work.seats.gains[seat] = points_for(table, variant, seat)


@njit(fastmath=True, error_model="numpy")
def _leads(
    work: Any,
    weights: Array,
    variant: Variant,
    rules: Any,
    table: Any,
    memory: Any,
    first_moves: Any,
    seeds: Any,
    reluctance: float,
) -> Array:
    leads = np.zeros((len(first_moves), len(seeds)), np.float32)
    activations = np.zeros(learner.ACTIVATIONS, np.float32)
    for seat in range(variant.seats):
        show_to(work.situation, table, variant, seat)
        read_the_match(work.readings[seat], variant, work.situation)
    for deal in range(len(seeds)):
        for number in range(len(first_moves)):
            random.seed(seeds[deal])
            work.table, work.memory = table, memory
            _deal_hidden_cards(work.table, variant, work.memory)
            kind, card, choice, drawing_for = first_moves[number]
            make_move(work.table, variant, work.memory, table.turn, kind, card, choice)
            if kind == DRAW and drawing_for != NONE:
                _draw_for(work, variant, rules, drawing_for)
            _play_to_the_end(work, weights, variant, rules, activations, table.turn, reluctance)
            leads[number, deal] = lead_gained(variant, work.seats.gains, table.turn)
    return leads


def _table_as_shown(view: View) -> Table:
    place = view.deck.place
    hidden = list((Counter(view.deck.every_copy) - Counter(view.hand) - Counter([view.top])).elements())
    table = Table(
        pile_count=len(hidden),
        discard_count=view.discard_count,
        top=place(view.top),
        suit=list(view.deck.suits).index(view.suit),
        turn=view.seat,
        direction=view.direction,
        drawn=view.drawn,
        target=view.target,
    )
    table.hands[view.seat][: len(view.hand)] = map(place, view.hand)
    table.counts[: len(view.counts)] = view.counts
    table.pile[: len(hidden)] = map(place, hidden)
    table.discarded[table.top] = 1
    return table


def _memory_as_shown(view: View) -> Memory:
    memory = Memory()
    for seat in view.other_seats:
        for suit in suits_drawn_on(view, seat):
            memory.could_be[seat][list(view.deck.suits).index(suit)] = memory.could_be[seat][WILD] = 0
    return memory


class RollOuts:
    """The roll-outs of one view, in which a suit is in force and no cards are owed."""

    def __init__(self, view: View, network: Network, drawing_for: str = "") -> None:
        self._drawing_for = list(view.deck.suits).index(drawing_for) if drawing_for else NONE
        self._reluctance = float(network.reluctance) if drawing_for else NEVER
        variant = variant_of(view.game, view.rules, len(view.counts))
        self._view = view
        self._weights = learner.as_weights(network)
        self._work = workbench()[0]
        self._work["situation"]["volatility"] = network.volatility_of(variant)
        parts = (variant, turn_rules_of(view.game, view.rules), _table_as_shown(view), _memory_as_shown(view))
        self._variant, self._rules, self._table, self._memory = (as_records([part])[0] for part in parts)

    def leads(self, moves: Sequence[Move], seeds: NDArray[np.int64], forgets: bool = False) -> Array:
        """Return the lead that the hand brings, with a row for each move and a column for each seed's deal."""
        numbers = np.array([(*as_numbers(self._view, move, forgets), self._drawing_for) for move in moves])
        return _leads(
            self._work,
            self._weights,
            self._variant,
            self._rules,
            self._table,
            self._memory,
            numbers,
            seeds,
            self._reluctance,
        )
