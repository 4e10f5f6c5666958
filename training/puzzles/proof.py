"""A move is proved best here, against every other move, on the same deals."""

from collections.abc import Sequence

import numpy as np

from lastcard.bots.learnt.network import Array
from lastcard.engine.moves import Move
from training.puzzles.rollouts import RollOuts

TRIAL_DEALS = 250
BATCH_DEALS = 1000
MOST_BATCHES = 4
MOST_BATCHES_OF_A_CHECK = 16
LEAST_GAP = 3.0
"""Every other move must give away this many points."""
SURE = 4.0
"""Each gap must also be this many standard errors from nothing."""


def _is_clear(gaps: Array, deals: int) -> bool:
    """Tell whether gaps like these would be a proof, if they came from so many deals."""
    return bool(gaps.mean() >= max(LEAST_GAP, SURE * gaps.std(ddof=1) / deals**0.5))


def _passes_the_trial(rollouts: RollOuts, best: Move, others: Sequence[Move], rng: np.random.Generator) -> bool:
    deals = rng.integers(2**32, size=TRIAL_DEALS)
    [leads] = rollouts.leads([best], deals)
    return all(_is_clear(leads - rollouts.leads([move], deals)[0], MOST_BATCHES * BATCH_DEALS) for move in others)


def _prove(
    rollouts: RollOuts, best: Move, others: Sequence[Move], rng: np.random.Generator, most_batches: int
) -> dict[Move, float] | None:
    """Play batches of deals until every gap is clear, and give up as soon as one is not on course for that."""
    costs: dict[Move, float] = {}
    in_doubt = {move: np.zeros(0, np.float32) for move in others}
    while in_doubt:
        deals = rng.integers(2**32, size=BATCH_DEALS)
        [leads] = rollouts.leads([best], deals)
        for move in list(in_doubt):
            gaps = in_doubt[move] = np.append(in_doubt[move], leads - rollouts.leads([move], deals)[0])
            if not _is_clear(gaps, most_batches * BATCH_DEALS):
                return None
            if _is_clear(gaps, len(gaps)):
                costs[move] = float(gaps.mean())
                del in_doubt[move]
    return costs


def costs_if_best(rollouts: RollOuts, best: Move, others: Sequence[Move], seed: int) -> dict[Move, float] | None:
    """Return what each other move gives away, or None if one is not clearly worse. Put the likeliest rival first.

    A short trial turns most positions down. Its deals count for nothing afterwards, so its luck cannot carry over.
    """
    rng = np.random.default_rng(seed)
    if not _passes_the_trial(rollouts, best, others, rng):
        return None
    return _prove(rollouts, best, others, rng, MOST_BATCHES)


def is_still_best(rollouts: RollOuts, best: Move, others: Sequence[Move], seed: int) -> bool:
    """Prove it again, with more patience, on deals that `costs_if_best` did not use."""
    return _prove(rollouts, best, others, np.random.default_rng([seed, 1]), MOST_BATCHES_OF_A_CHECK) is not None
