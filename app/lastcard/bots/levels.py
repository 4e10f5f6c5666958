"""Computer players by name."""

from collections.abc import Callable
from importlib import import_module
from random import Random

from lastcard.engine.moves import Move
from lastcard.engine.view import View

Bot = Callable[[View, Random], Move]

LEVELS = ("easy", "normal", "hard", "expert")
BASELINES = ("random", "rule")


def bot_named(name: str, samples: int | None = None, breathe: Callable[[], None] = lambda: None) -> Bot:
    """Each is imported when first wanted, so that the search costs a launch nothing."""
    if name == "expert":
        from lastcard.bots.expert import decide

        return lambda view, rng: decide(view, rng, samples, breathe).move
    module, function = (name, "choose") if name in ("normal", "hard") else ("simple", name)
    bot: Bot = getattr(import_module(f"lastcard.bots.{module}"), function)
    return bot
