"""A side's chance of winning the match, from the scores alone. A lead is worth more the nearer the end is."""

from math import exp, log, sqrt

from lastcard.bots.learnt.variant import Variant, are_partners

LAST_HAND = 25
"""However near the end is, a hand is still to be played, and it counts for about this many points."""
LEAST_CHANCE = 0.005


def side_count(variant: Variant) -> int:
    """Partners share a score, so the first seats stand for all the sides."""
    return 2 if variant.teams else variant.seats


def match_chance(
    variant: Variant, volatility: float, scores: list[int], target: int, seat: int, own_gain: int, their_gain: int
) -> float:
    """Return the chance at the start of a hand, once the gains are added to the seat's score and to all the others.

    The volatility is how widely the scores swing in this variant. Training measures it.
    """
    sides = side_count(variant)
    own_score = scores[seat] + own_gain
    highest = own_score
    total = own_score
    for side in range(sides):
        if not are_partners(variant, seat, side):
            highest = max(highest, scores[side] + their_gain)
            total += scores[side] + their_gain
    end = target + variant.overshoot
    is_over = highest >= end
    spread = sqrt(volatility * (max(0.0, end - (highest + total / sides) / 2) + LAST_HAND))
    weight = 1.0
    for side in range(sides):
        if not are_partners(variant, seat, side):
            their_lead = own_score - scores[side] - their_gain
            if variant.highest_wins:
                their_lead = -their_lead
            if not is_over:
                weight += exp(min(30.0, their_lead / spread))
            elif their_lead > 0:
                return 0.0
            elif their_lead == 0:
                weight += 1.0
    return 1 / weight


def log_odds(chance: float) -> float:
    chance = min(1 - LEAST_CHANCE, max(LEAST_CHANCE, chance))
    return log(chance / (1 - chance))


def calibrated(from_scores: float, from_network: float, slope: float, offset: float) -> float:
    """Return the chance against good players. A network is too hopeful, since it also met careless ones.

    This is Platt scaling of what the network adds to the scores.
    """
    added = log_odds(from_network) - log_odds(from_scores)
    return 1 / (1 + exp(-log_odds(from_scores) - slope * added - offset))
