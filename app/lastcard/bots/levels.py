"""The levels and the baselines are found here by name."""

from collections.abc import Callable
from random import Random

from lastcard.bots import hard, normal, simple
from lastcard.engine.moves import Move
from lastcard.engine.view import View

Bot = Callable[[View, Random], Move]

LEVELS = ("easy", "normal", "hard", "expert")
BASELINES = ("random", "rule")
QUICK_BOTS: dict[str, Bot] = {
    "random": simple.random,
    "rule": simple.rule,
    "easy": simple.easy,
    "normal": normal.choose,
    "hard": hard.choose,
}


def bot_named(name: str, samples: int | None = None, checkpoint: Callable[[], None] = lambda: None) -> Bot:
    if name in QUICK_BOTS:
        return QUICK_BOTS[name]
    from lastcard.bots.search.expert import decide  # A launch need not wait for the search to be imported.

    return lambda view, rng: decide(view, rng, samples, checkpoint).move
