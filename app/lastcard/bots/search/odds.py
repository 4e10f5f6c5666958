"""A seat's chance of winning the match, from the scores between hands."""

from collections.abc import Sequence
from math import exp, sqrt


def chance(scores: Sequence[int], seat: int, to_go: int, spread: float, floor: float) -> float:
    """`to_go` is how far the match is from its end, in points. A lead is worth more as that shrinks.

    `spread` and `floor` are fitted to simulated matches by `python -m benchmarks.tune`.
    """
    best = min(scores)
    if to_go <= 0:
        return (scores[seat] == best) / scores.count(best)
    scale = spread * sqrt(to_go + floor)
    return exp((best - scores[seat]) / scale) / sum([exp((best - score) / scale) for score in scores])
