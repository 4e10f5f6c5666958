"""Judging one choice by what the player could know at the time."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random
from statistics import fmean

from lastcard.bots.habits import options_of
from lastcard.bots.search.expert import candidates, race
from lastcard.bots.search.inference import Checkpoint
from lastcard.bots.search.trials import Search, Trial, lead
from lastcard.bots.tuning import is_tuned
from lastcard.engine.moves import CHALLENGE, DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.view import View

SAMPLES = 300
RUNS = 25
"""Each guess of a search is much like the last, so the error is measured between separate searches."""
SURE = 3.0
"""Standard errors. By luck alone, about one equal choice in 300 falls this far behind."""
LEAST_COST = 1.0
"""Points. Anything less is not worth a word, however certain."""


@dataclass(frozen=True)
class Judgement:
    chance: float
    """Of winning the match, after the move that was made."""
    better: Move | None = None
    """Only if the move was a mistake."""
    points: float = 0
    chance_lost: float = 0
    """An unbiased estimate, so it may be below zero. Only sums of it mean much."""


def is_real_choice(view: View, move: Move) -> bool:
    """Not so a forced move, a draw or pass with nothing to play, a declaration, or a last card.

    Challenges, swaps and jumps are not judged, because the play-outs do not weigh them.
    """
    plays = options_of(view)
    if not is_tuned(view.game):
        return False
    if move == DRAW and not plays:
        return PASS in view.legal
    if move in (DECLARE, CHALLENGE) or not plays or (isinstance(move, Play) and len(view.hand) == 1):
        return False
    return plays != [move] or DECLARE in view.legal


def judge(view: View, move: Move, rng: Random, checkpoint: Checkpoint, samples: int = SAMPLES) -> Judgement:
    """The rival move is picked on one set of samples and measured on another, so that luck cannot flatter it."""
    moves: list[Move] = candidates(view) if options_of(view) else [PASS]
    forgot = isinstance(move, Play) and DECLARE in view.legal
    rival = DECLARE if forgot else moves[0]
    if len(moves) > 1 and not forgot:
        finalists = race(Search(view, rng, checkpoint), moves, samples)
        rival = max(finalists, key=lambda other: finalists[other].chance)
    trials: dict[Move, Trial] = defaultdict(Trial)
    runs = min(RUNS, samples)
    for _ in range(runs):
        run: dict[Move, Trial] = defaultdict(Trial)
        Search(view, rng, checkpoint).run(run, dict.fromkeys((move, rival)), samples // runs, declaring=not forgot)
        for tried, trial in run.items():
            trials[tried].chances.append(trial.chance)
            trials[tried].margins.append(fmean(trial.margins))
    made, other = trials[move], trials[rival]
    (gap, error), (points, points_error) = lead(other.chances, made.chances), lead(other.margins, made.margins)
    mistake = gap > SURE * error and points > max(LEAST_COST, SURE * points_error)
    return Judgement(made.chance, rival if mistake else None, points * mistake, gap)
