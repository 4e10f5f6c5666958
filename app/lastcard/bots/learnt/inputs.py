"""A network's inputs, which describe the outcome of one move. Changing any of them means training again."""

from dataclasses import dataclass

from lastcard.bots.learnt.memory import FIRST_RANK, WILD, Memory
from lastcard.bots.learnt.outcome import CHALLENGE, DRAW, KINDS, Outcome
from lastcard.bots.learnt.reading import Reading, Situation
from lastcard.bots.learnt.variant import NO_EFFECT, NONE, RANKS, SUITS, TRAITS, Variant, are_partners, fractions, zeros

INPUTS = 272
MOST_IN_USE = 192


@dataclass
class Inputs:
    """Most inputs are zero, so only the others are kept, each with its place."""

    places: list[int] = zeros(MOST_IN_USE)
    values: list[float] = fractions(MOST_IN_USE)
    in_use: int = 0
    next_place: int = 0


def _put(inputs: Inputs, value: float) -> None:
    if value:
        inputs.places[inputs.in_use] = inputs.next_place
        inputs.values[inputs.in_use] = value
        inputs.in_use += 1
    inputs.next_place += 1


def _put_count(inputs: Inputs, count: int, most: int) -> None:
    """Give each count from 1 to `most` an input of its own. The last also stands for anything higher."""
    if count > 0:
        inputs.places[inputs.in_use] = inputs.next_place + min(count, most) - 1
        inputs.values[inputs.in_use] = 1.0
        inputs.in_use += 1
    inputs.next_place += most


def next_rival(variant: Variant, situation: Situation, outcome: Outcome) -> int:
    """Return the next seat to move that is not this one."""
    if outcome.turn != situation.seat:
        return outcome.turn
    return (situation.seat + outcome.direction) % variant.seats


def _chance_of_lacking(situation: Situation, reading: Reading, outcome: Outcome, seat: int, suit: int) -> float:
    cards_added = outcome.counts[seat] - situation.counts[seat]
    if cards_added <= 0:
        return reading.lacks[seat][suit]
    return reading.lacks[seat][suit] * (1 - reading.unseen_in_suit[suit] / (reading.unseen_count + 1)) ** cards_added


def _chance_of_changing_to(
    situation: Situation, memory: Memory, reading: Reading, outcome: Outcome, seat: int, suit: int
) -> float:
    """Return the chance that a seat holds the top card's rank in another suit."""
    if outcome.rank == NONE or suit == outcome.suit:
        return 0.0
    card = suit * RANKS + outcome.rank
    if reading.certain[card] > 0:
        return 1.0
    untested = min(1.0, memory.could_be[seat][FIRST_RANK + outcome.rank] / max(1, situation.counts[seat]))
    return min(1.0, reading.unseen[card] * reading.holds[seat][suit] * untested)


def _put_held_suits(inputs: Inputs, outcome: Outcome) -> None:
    for place in range(SUITS):
        suit = outcome.order[place]
        if outcome.lengths[suit] == 0 or outcome.given_to != NONE:
            inputs.next_place += 20
            continue
        _put_count(inputs, outcome.lengths[suit], 6)
        _put(inputs, outcome.lengths[suit] / 4)
        _put(inputs, outcome.points[suit] / 40)
        _put(inputs, outcome.dearest[suit] / 20)
        _put_count(inputs, outcome.stops[suit], 2)
        _put_count(inputs, outcome.draw_twos[suit], 2)
        _put_count(inputs, outcome.trades[suit], 1)
        _put_count(inputs, outcome.links[suit], 2)
        _put_count(inputs, outcome.word_links[suit], 2)
        _put(inputs, outcome.ways_in[suit] / 12)
        _put(inputs, outcome.ways_in_now[suit] / 3)


def _put_unseen_suits(
    inputs: Inputs, variant: Variant, situation: Situation, memory: Memory, reading: Reading, outcome: Outcome
) -> None:
    rival = next_rival(variant, situation, outcome)
    before = (situation.seat - outcome.direction) % variant.seats
    cannot_follow = _chance_of_lacking(situation, reading, outcome, rival, outcome.suit)
    fitting_unseen = reading.unseen_in_suit[outcome.suit] + reading.unseen_in_suit[WILD]
    for place in range(SUITS):
        suit = outcome.order[place]
        changing = _chance_of_changing_to(situation, memory, reading, outcome, rival, suit)
        cannot_follow *= 1 - changing
        if place > 0 and outcome.rank != NONE:
            fitting_unseen += reading.unseen[suit * RANKS + outcome.rank]
        _put(inputs, 4 * reading.unseen_in_suit[suit] / (reading.unseen_count + 1) - 0.9)
        _put(inputs, _chance_of_lacking(situation, reading, outcome, rival, suit))
        _put(inputs, (reading.holds[rival][suit] * reading.unseen_in_suit[suit] + reading.certain_in_suit[suit]) / 3)
        _put(inputs, reading.holds[rival][suit] * reading.words_in_suit[suit])
        _put(inputs, 2 * changing)
        _put(inputs, memory.liking[rival][suit])
        _put(inputs, memory.leaving[rival][suit])
        _put(inputs, reading.lacks[before][suit] if variant.seats > 2 else 0.0)
        _put(inputs, memory.liking[before][suit] if variant.seats > 2 else 0.0)
    has_no_wild = _chance_of_lacking(situation, reading, outcome, rival, WILD)
    draws_to_fit = (reading.unseen_count + 1) / (fitting_unseen + 1)
    _put(inputs, cannot_follow)
    _put(inputs, 1 - has_no_wild)
    _put(inputs, cannot_follow * has_no_wild)
    _put(inputs, cannot_follow * has_no_wild * min(12.0, draws_to_fit) / 4)
    _put(inputs, 1 - cannot_follow * has_no_wild if outcome.counts[rival] == 1 else 0.0)
    _put(inputs, 2 / draws_to_fit)


def _put_hand(inputs: Inputs, variant: Variant, situation: Situation, outcome: Outcome) -> None:
    size = outcome.counts[situation.seat]
    _put_count(inputs, size + 1, 14)
    _put(inputs, min(size, 30) / 8)
    _put(inputs, 1.0 if size >= variant.hand_limit else 0.0)
    _put_count(inputs, outcome.incoming, 4)
    if outcome.given_to != NONE:
        inputs.next_place += 22
        _put(inputs, 1.0)
        _put(inputs, 1.0 if are_partners(variant, situation.seat, outcome.given_to) else 0.0)
        _put(inputs, outcome.worth / 100)
        _put(inputs, (outcome.wilds + outcome.draw_fours) / 2)
        return
    suits_held = 0
    for suit in range(SUITS):
        if outcome.lengths[suit] > 0:
            suits_held += 1
    _put(inputs, outcome.worth / 100)
    _put_count(inputs, outcome.wilds, 4)
    _put_count(inputs, outcome.draw_fours, 3)
    _put_count(inputs, outcome.size - outcome.wilds - outcome.draw_fours + 1, 5)
    _put_count(inputs, suits_held, 4)
    _put_count(inputs, outcome.fitting, 3)
    _put_count(inputs, outcome.fitting_words, 2)
    inputs.next_place += 4


def _put_move(
    inputs: Inputs,
    variant: Variant,
    situation: Situation,
    memory: Memory,
    reading: Reading,
    outcome: Outcome,
    kind: int,
) -> None:
    moves_again = outcome.turn == situation.seat
    _put_count(inputs, kind + 1, KINDS)
    _put_count(inputs, outcome.effect - NO_EFFECT, 6)
    _put(inputs, 1.0 if moves_again else 0.0)
    _put(inputs, 1.0 if moves_again and outcome.fitting > 0 else 0.0)
    _put(inputs, 1.0 if outcome.in_run else 0.0)
    _put(inputs, 1.0 if outcome.rank == NONE else 0.0)
    _put_count(inputs, situation.drawn if kind == DRAW else 0, 2)
    _put(inputs, outcome.owed / 4)
    bluffer = (situation.seat - situation.direction) % variant.seats
    is_challenge = kind == CHALLENGE and memory.suit_before != NONE
    _put(inputs, reading.lacks[bluffer][memory.suit_before] if is_challenge else 0.0)
    has_suit_in_force = situation.suit != NONE and outcome.lengths[situation.suit] > 0
    _put(inputs, 1.0 if outcome.owed > 0 and variant.challenge and has_suit_in_force else 0.0)


def _put_others(
    inputs: Inputs, variant: Variant, situation: Situation, memory: Memory, reading: Reading, outcome: Outcome
) -> None:
    seat, seats = situation.seat, variant.seats
    rival = next_rival(variant, situation, outcome)
    _put_count(inputs, outcome.counts[rival], 12)
    _put(inputs, min(outcome.counts[rival], 30) / 8)
    _put(inputs, min(memory.could_be[rival][WILD], outcome.counts[rival]) / outcome.counts[rival])
    _put_count(inputs, memory.surprises[rival], 2)
    _put(inputs, reading.certain_count / 8)
    if seats == 2:
        inputs.next_place += 29
        return
    fewest = nearest_out = 0
    for other in range(seats):
        if not are_partners(variant, seat, other) and (fewest == 0 or outcome.counts[other] < fewest):
            fewest, nearest_out = outcome.counts[other], other
    _put_count(inputs, outcome.counts[(seat + outcome.direction) % seats], 6)
    _put_count(inputs, outcome.counts[(seat + 2 * outcome.direction) % seats], 6)
    _put_count(inputs, outcome.counts[(seat - outcome.direction) % seats], 6)
    _put_count(inputs, fewest, 6)
    _put(inputs, reading.lacks[nearest_out][outcome.suit] / fewest)
    _put(inputs, (1 - reading.lacks[nearest_out][WILD]) / fewest)
    _put(inputs, (nearest_out - outcome.turn) * outcome.direction % seats / seats)
    _put(inputs, (seat - outcome.turn) * outcome.direction % seats / seats)
    _put(inputs, 1.0 if are_partners(variant, seat, rival) else 0.0)


def _put_points(inputs: Inputs, variant: Variant, situation: Situation, reading: Reading, outcome: Outcome) -> None:
    """Describe what is at stake: what the hands are worth, and how near each side is to ending the match."""
    seat, end = situation.seat, situation.target + variant.overshoot
    mean_card = reading.unseen_points / (reading.unseen_count + 1)
    their_worth = their_nearness = 0.0
    opponents = 0
    for other in range(variant.seats):
        if not are_partners(variant, seat, other):
            worth = max(0.0, reading.worth[other] + mean_card * (outcome.counts[other] - situation.counts[other]))
            points = outcome.worth if variant.highest_wins else worth
            their_nearness = max(their_nearness, points / max(1, end - situation.scores[other]))
            their_worth += worth
            opponents += 1
    own_points = their_worth if variant.highest_wins else outcome.worth
    own_nearness = own_points / max(1, end - situation.scores[seat])
    _put(inputs, their_worth / opponents / 100)
    _put(inputs, mean_card / 10 - 1)
    _put(inputs, min(2.0, their_nearness))
    _put(inputs, min(2.0, own_nearness))
    _put(inputs, 1.0 if own_nearness >= 1 else 0.0)
    _put(inputs, 2 * reading.chance - 1)
    for swing in range(4):
        _put(inputs, reading.swings[swing] / 2)


def describe(
    inputs: Inputs,
    variant: Variant,
    situation: Situation,
    memory: Memory,
    reading: Reading,
    outcome: Outcome,
    kind: int,
) -> None:
    inputs.in_use = inputs.next_place = 0
    _put_held_suits(inputs, outcome)
    _put_unseen_suits(inputs, variant, situation, memory, reading, outcome)
    _put_hand(inputs, variant, situation, outcome)
    _put_move(inputs, variant, situation, memory, reading, outcome, kind)
    _put_others(inputs, variant, situation, memory, reading, outcome)
    _put_points(inputs, variant, situation, reading, outcome)
    _put(inputs, situation.pile / 50)
    _put(inputs, 1 / (situation.pile + 1))
    _put(inputs, 10 * reading.unseen_in_suit[WILD] / (reading.unseen_count + 1))
    _put(inputs, 10 * reading.unseen_draw_fours / (reading.unseen_count + 1))
    for trait in range(TRAITS):
        _put(inputs, variant.traits[trait])
