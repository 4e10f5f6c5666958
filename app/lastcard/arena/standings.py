"""The results of an arena's matches are added up here, with a measure of how far they can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from lastcard.arena.match import MatchResult

Z_95 = 1.96
"""Of a normal distribution, 95% lies within this many standard deviations of the mean."""


@dataclass(frozen=True)
class Interval:
    low: float
    high: float


@dataclass(frozen=True)
class Standing:
    player: str
    wins: float
    win_rate: float
    interval: Interval


def wilson_interval(wins: float, matches: int) -> Interval:
    """Return Wilson's 95% interval for a win rate, which stays sensible near 0% and 100%."""
    if matches == 0:
        return Interval(0.0, 1.0)
    rate = wins / matches
    weight = Z_95**2 / matches
    centre = rate + weight / 2
    margin = sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    low = (centre - margin) / (1 + weight)
    high = (centre + margin) / (1 + weight)
    return Interval(max(0.0, low), min(1.0, high))


def standings(players: Sequence[str], results: Sequence[MatchResult]) -> list[Standing]:
    """Return each player's standing, in the order in which the players were given."""
    rows = []
    for index, player in enumerate(players):
        wins = sum(result.win_shares[index] for result in results)
        win_rate = 0.0
        if results:
            win_rate = wins / len(results)
        rows.append(Standing(player, wins, win_rate, wilson_interval(wins, len(results))))
    return rows
