"""Whole matches of one network against itself, and what it learns from each hand."""

import random
from dataclasses import dataclass
from math import exp, log
from typing import Any

import numpy as np
from numba import njit

from lastcard.bots.learnt.inputs import Inputs, describe
from lastcard.bots.learnt.network import FOR_THE_MATCH, Array
from lastcard.bots.learnt.odds import match_chance, side_count
from lastcard.bots.learnt.outcome import DRAW, FORGET, PASS, PLAY, foresee
from lastcard.bots.learnt.reading import UNIT, read_the_cards, read_the_match
from lastcard.bots.learnt.variant import MOST_SEATS, NONE, TRAITS, Variant, are_partners, fractions, zeros
from training import learner
from training.learner import OUTPUT_LAYER, OUTPUTS
from training.legal_moves import MOST_MOVES, Moves, list_jump, list_moves
from training.records import compiled
from training.simulator import Table, deal, make_move, points_for, show_to, shuffle_deck

MOST_TURNS = 500
"""A hand that lasts longer is scored as it stands."""
MOST_HANDS = 60
TURNS_A_STEP = 1000
LOOK_AHEAD = 0.6
"""This much of what the next turn got wrong is passed back to the turn before. It is the lambda of Q(lambda)."""
LARGEST_ERROR = 3.0
VOLATILITY_RATE = 0.002

# Each hand, every seat takes one of these styles, so that the network meets players who are not like itself.
FREE, PLAIN, CARELESS = range(3)
"""A plain seat draws only when it must. A careless one is plain, plays almost any card, and slips now and then."""
SHARE_FREE = 0.5
SHARE_CARELESS = 0.08
CARELESS_NOISE = 0.15
CHANCE_OF_A_SLIP = 0.1
CHANCE_OF_ANY_MOVE = 0.004


@dataclass
class Lesson:
    """These are the settings for one stretch of training."""

    turns: int
    seed: int
    rate: float
    noise: float
    may_draw_at_will: bool
    reluctance: float


@dataclass
class Turn:
    seat: int = 0
    best: list[float] = fractions(OUTPUTS)
    """These are the values of the best move, whether or not it was the one made."""


@dataclass
class Seats:
    styles: list[int] = zeros(MOST_SEATS)
    gains: list[int] = zeros(MOST_SEATS)
    sampled_scores: list[int] = zeros(MOST_SEATS)
    """One of the match's hands, picked at random, began with these scores."""


@compiled
def _is_plain(moves: Moves, move: int) -> bool:
    """Tell whether a seat that draws only when it must, and then only once, might make this move."""
    kind = moves.kinds[move]
    if kind == DRAW:
        return moves.plays == 0 and moves.kinds[moves.count - 1] != PASS
    return kind != PASS or moves.plays == 0


@compiled
def worth_of(activations: Array) -> float:
    return float(FOR_THE_MATCH * activations[OUTPUT_LAYER + 1] + (1 - FOR_THE_MATCH) * activations[OUTPUT_LAYER])


@compiled
def evaluate(work: Any, weights: Array, variant: Variant, move: int, inputs: Inputs, activations: Array) -> None:
    moves, reading = work.moves, work.readings[work.situation.seat]
    foresee(work.outcome, variant, work.situation, reading, moves.kinds[move], moves.cards[move], moves.choices[move])
    describe(inputs, variant, work.situation, work.memory, reading, work.outcome, moves.kinds[move])
    learner.forward(weights, inputs, activations)


@compiled
def _choose(work: Any, weights: Array, variant: Variant, lesson: Lesson, activations: Array, turn: Turn) -> int:
    """Value the moves, note the best, and return the one that this seat's style makes."""
    moves, style = work.moves, work.seats.styles[turn.seat]
    noise = CARELESS_NOISE if style == CARELESS else lesson.noise
    if random.random() < (CHANCE_OF_A_SLIP / 4 if style == CARELESS else CHANCE_OF_ANY_MOVE):
        style, noise = FREE, 100.0
    best_worth = chosen_worth = -1e9
    chosen = 0
    for move in range(moves.count):
        is_needless = moves.plays > 0 and (moves.kinds[move] == DRAW or moves.kinds[move] == PASS)
        is_allowed = lesson.may_draw_at_will or not is_needless
        if not is_allowed and noise < 1:
            continue
        evaluate(work, weights, variant, move, work.candidates[move], activations[move])
        worth = worth_of(activations[move])
        if is_needless and moves.kinds[move] == DRAW:
            worth -= lesson.reluctance
        if is_allowed and worth > best_worth:
            best_worth = worth
            for output in range(OUTPUTS):
                turn.best[output] = activations[move][OUTPUT_LAYER + output]
        if style == FREE or _is_plain(moves, move):
            worth -= noise * log(1e-12 - log(1e-12 + random.random() * 0.999999))
            if worth > chosen_worth:
                chosen_worth, chosen = worth, move
    needs_declaring = variant.forgetting_costs > 0 and moves.kinds[chosen] == PLAY and work.table.counts[turn.seat] == 2
    if needs_declaring and style == CARELESS and random.random() < 2 * CHANCE_OF_A_SLIP:
        moves.kinds[chosen] = FORGET
        evaluate(work, weights, variant, chosen, work.candidates[chosen], activations[chosen])
    return chosen


@compiled
def _play_hand(work: Any, weights: Array, variant: Variant, rules: Any, lesson: Lesson, activations: Array) -> int:
    """Play a hand that has been dealt, keep each turn's inputs and activations, and return how many turns it had."""
    table, moves = work.table, work.moves
    for seat in range(variant.seats):
        luck = random.random()
        work.seats.styles[seat] = FREE if luck < SHARE_FREE else CARELESS if luck > 1 - SHARE_CARELESS else PLAIN
        show_to(work.situation, table, variant, seat)
        read_the_match(work.readings[seat], variant, work.situation)
    count = 0
    while not table.over and count < MOST_TURNS:
        seat = list_jump(moves, table, variant, rules)
        if seat == NONE:
            seat = table.turn
            list_moves(moves, table, variant, rules)
        show_to(work.situation, table, variant, seat)
        read_the_cards(work.readings[seat], variant, work.situation, work.memory)
        work.turns[count].seat = seat
        chosen = _choose(work, weights, variant, lesson, activations, work.turns[count])
        work.chosen[count] = work.candidates[chosen]
        for unit in range(learner.ACTIVATIONS):
            activations[MOST_MOVES + count][unit] = activations[chosen][unit]
        make_move(table, variant, work.memory, seat, moves.kinds[chosen], moves.cards[chosen], moves.choices[chosen])
        count += 1
    return count


@compiled
def lead_gained(variant: Variant, gains: list[int], seat: int) -> float:
    theirs = 0
    for side in range(side_count(variant)):
        if not are_partners(variant, seat, side):
            theirs += gains[side]
    lead = theirs / (side_count(variant) - 1) - gains[seat]
    return -lead if variant.highest_wins else lead


@compiled
def _learn_from_hand(
    work: Any, weights: Array, gradient: Array, variant: Variant, activations: Array, turns: int
) -> None:
    """Go back through each seat's turns. A turn's target is the next turn's best value, plus part of its error."""
    table, errors = work.table, activations[MOST_MOVES + MOST_TURNS]
    for seat in range(variant.seats):
        reading = work.readings[seat]
        chance = match_chance(variant, work.situation.volatility, table.scores, table.target, seat, 0, 0)
        for_the_hand = lead_gained(variant, work.seats.gains, seat) / UNIT
        for_the_match = (chance - reading.chance) / reading.stake
        for number in range(turns - 1, -1, -1):
            turn, made = work.turns[number], activations[MOST_MOVES + number]
            if turn.seat == seat:
                hand_error = made[OUTPUT_LAYER] - for_the_hand
                match_error = made[OUTPUT_LAYER + 1] - for_the_match
                errors[OUTPUT_LAYER] = 0.5 * max(-LARGEST_ERROR, min(LARGEST_ERROR, hand_error))
                errors[OUTPUT_LAYER + 1] = max(-LARGEST_ERROR, min(LARGEST_ERROR, match_error))
                learner.backward(weights, gradient, work.chosen[number], made, errors)
                for_the_hand = turn.best[0] - LOOK_AHEAD * hand_error
                for_the_match = turn.best[1] - LOOK_AHEAD * match_error


@compiled
def _fit_volatility(volatility: Array, now: float, variant: Variant, table: Table, earlier_scores: list[int]) -> None:
    """Move the volatility a little toward whichever value would have made this match's result likelier."""
    slope = 0.0
    for side in range(side_count(variant)):
        share_won = match_chance(variant, now, table.scores, table.target, side, 0, 0)
        wilder = match_chance(variant, now * exp(0.05), earlier_scores, table.target, side, 0, 0)
        calmer = match_chance(variant, now * exp(-0.05), earlier_scores, table.target, side, 0, 0)
        slope += share_won * (log(wilder) - log(calmer)) / 0.1
    for trait in range(TRAITS):
        volatility[trait] += VOLATILITY_RATE * min(3.0, slope) * variant.traits[trait]


@compiled
def _score_hand(table: Table, variant: Variant, gains: list[int]) -> bool:
    """Add up the hand, and tell whether the match is over."""
    is_over = False
    for seat in range(variant.seats):
        gains[seat] = points_for(table, variant, seat)
        table.scores[seat] += gains[seat]
        is_over = is_over or table.scores[seat] >= table.target + variant.overshoot
    return is_over


@njit(fastmath=True, error_model="numpy")
def practise(
    work: Any, state: Array, volatility: Array, variants: Any, turn_rules: Any, targets: Any, lesson: Lesson
) -> int:
    """Play and learn for about `lesson.turns` turns, and return how many hands that was.

    The rows of `state` are the weights, their gradient, and Adam's momentum and variance.
    """
    random.seed(lesson.seed)
    weights, gradient = state[0], state[1]
    activations = np.zeros((MOST_MOVES + MOST_TURNS + 1, learner.ACTIVATIONS), np.float32)
    table = work.table
    hands = turns = turns_at_last_step = 0
    while turns < lesson.turns:
        picked = random.randrange(len(variants))
        variant, rules = variants[picked], turn_rules[picked]
        table.target = targets[random.randrange(len(targets))]
        table.scores[:] = 0
        work.situation.volatility = exp(np.sum(variant.traits * volatility))
        for hand in range(MOST_HANDS):
            if random.random() * (hand + 1) < 1:
                for seat in range(len(table.scores)):  # Assigning a whole slice takes numba seconds to compile.
                    work.seats.sampled_scores[seat] = table.scores[seat]
            shuffle_deck(table, variant)
            deal(table, variant, rules, work.memory, hand % variant.seats)
            count = _play_hand(work, weights, variant, rules, lesson, activations)
            is_over = _score_hand(table, variant, work.seats.gains)
            _learn_from_hand(work, weights, gradient, variant, activations, count)
            hands += 1
            turns += count
            if turns - turns_at_last_step >= TURNS_A_STEP:
                learner.adam_step(weights, gradient, state[2], state[3], lesson.rate)
                turns_at_last_step = turns
            if is_over:
                _fit_volatility(volatility, work.situation.volatility, variant, table, work.seats.sampled_scores)
                break
    return hands
