"""Searches: it plays `hard`'s move unless another does better by a standard error."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from lastcard.bots import hard
from lastcard.bots.habits import options_of, routine_move, stalemate_breaker
from lastcard.bots.search.inference import Checkpoint
from lastcard.bots.search.trials import Search, Trial, lead
from lastcard.bots.tuning import is_tuned
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View

BATCH = 25
HOPELESS = 2.0
"""A move that trails the leader by this many standard errors gets no more samples."""
WIDTH = 3
"""Whatever their number, the moves together get no more play-outs than this many would."""


def default_samples(seats: int) -> int:
    """Fewer at a fuller table, where hands are longer, so that a move takes under a second."""
    return 6000 // (seats + 4)


@dataclass(frozen=True)
class Verdict:
    move: Move
    samples: int = 0
    """How many it was tried on; none if there was no choice."""
    beat_hard: bool = False


def candidates(view: View) -> list[Move]:
    """Every play, except to name a suit that is not held when another is. `hard`'s choice comes first."""
    cards, plays = view.game.deck.cards, options_of(view)
    held = {cards[card].suit for card in view.hand if not cards[card].wild}
    unheld = {move for move in plays if move.named_suit and held and move.named_suit not in held}
    usual = hard.best_option(view, plays)
    return [usual, *(move for move in plays if move != usual and move not in unheld)]


def race(search: Search, moves: list[Move], samples: int) -> dict[Move, Trial]:
    """The trials of the moves that are still in the running at the end."""
    trials: dict[Move, Trial] = defaultdict(Trial)
    running, done, budget = moves, 0, WIDTH * samples
    while done < samples and len(running) > 1 and budget > 0:
        count = min(max(BATCH, done // 2), samples - done, -(-budget // len(running)))
        search.run(trials, running, count)
        done, budget = done + count, budget - count * len(running)
        best = max(running, key=lambda move: trials[move].chance)
        gaps = {move: lead(trials[best].chances, trials[move].chances) for move in running}
        running = [move for move, (gap, error) in gaps.items() if gap <= HOPELESS * error or done < 2 * BATCH]
    return {move: trials[move] for move in running}


def decide(view: View, rng: Random, samples: int | None = None, checkpoint: Checkpoint = lambda: None) -> Verdict:
    if move := routine_move(view) or stalemate_breaker(view, rng):
        return Verdict(move)
    if not is_tuned(view.game):
        return Verdict(hard.choose(view, rng))
    usual, *others = moves = candidates(view)
    if not others or (len(view.hand) == 1 and isinstance(usual, Play)):
        return Verdict(usual)
    trials = race(Search(view, rng, checkpoint), moves, samples or default_samples(len(view.counts)))
    best = max(trials, key=lambda move: trials[move].chance)
    if usual in trials:
        gap, error = lead(trials[best].chances, trials[usual].chances)
        best = best if gap > error else usual
    return Verdict(best, len(trials[best].chances), best != usual)
