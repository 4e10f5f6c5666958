"""The levels and the baselines are found here by name."""

from collections.abc import Callable
from random import Random

from lastcard.bots import habits, hard, normal, simple
from lastcard.engine.moves import Jump, Move
from lastcard.engine.view import View

Bot = Callable[[View, Random], Move]

EXPERT = "expert"
LEVELS = ("easy", "normal", "hard", EXPERT)
BASELINES = ("random", "rule")
QUICK_BOTS: dict[str, Bot] = {
    "random": simple.random,
    "rule": simple.rule,
    "easy": simple.easy,
    "normal": normal.choose,
    "hard": hard.choose,
}


def bot_named(name: str) -> Bot:
    if name != EXPERT:
        return QUICK_BOTS[name]
    from lastcard.bots import expert  # A launch need not wait for numpy.

    return expert.choose


def jump_in(name: str, view: View) -> Jump | None:
    """Return the jump that this level, baseline or script makes out of turn, if it wants to."""
    if name != EXPERT:
        return habits.jump_in(view)
    from lastcard.bots import expert

    return expert.jump_in(view)
