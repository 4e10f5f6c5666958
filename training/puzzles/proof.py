"""A move is proved best here, against every other move, on the same deals."""

from collections.abc import Sequence

import numpy as np

from lastcard.engine.moves import Move
from training.puzzles.rollouts import RollOuts

TRIAL_DEALS = 250
BATCH_DEALS = 1000
MOST_BATCHES = 8
LEAST_GAP = 3.0
"""Every other move must give away this many points."""
SURE = 4.0
"""Each gap must also be this many standard errors from nothing."""


def _gaps(rollouts: RollOuts, best: Move, others: Sequence[Move], deals: int, rng: np.random.Generator) -> np.ndarray:
    """Return a row for each other move, with what it gives away on each of some new deals."""
    leads = rollouts.leads([best, *others], rng.integers(2**32, size=deals))
    return np.asarray(leads[0] - leads[1:])


def costs_if_best(rollouts: RollOuts, best: Move, others: Sequence[Move], seed: int) -> dict[Move, float] | None:
    """Return what each other move gives away, or None if one of them is not clearly worse.

    A short trial turns most positions down. Its deals count for nothing afterwards, so its luck cannot carry over.
    """
    rng = np.random.default_rng(seed)
    if _gaps(rollouts, best, others, TRIAL_DEALS, rng).mean(axis=1).min() < LEAST_GAP:
        return None
    costs: dict[Move, float] = {}
    in_doubt = {move: np.zeros(0) for move in others}
    for _ in range(MOST_BATCHES):
        rivals = list(in_doubt)
        for move, row in zip(rivals, _gaps(rollouts, best, rivals, BATCH_DEALS, rng), strict=True):
            gaps = in_doubt[move] = np.append(in_doubt[move], row)
            if gaps.mean() < LEAST_GAP:
                return None
            if gaps.mean() >= SURE * gaps.std(ddof=1) / len(gaps) ** 0.5:
                costs[move] = float(gaps.mean())
                del in_doubt[move]
        if not in_doubt:
            return costs
    return None
