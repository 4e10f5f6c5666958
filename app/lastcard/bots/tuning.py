"""`hard`'s weights are found by a game's key in tuning.toml. They never change, so that a seed keeps its moves."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lastcard.engine.game import Game

TUNING = Path(__file__).with_name("tuning.toml")


class Weights(NamedTuple):
    """The weights say what each of `hard`'s features is worth. The defaults serve a game that has not been tuned.

    A weight that ends in `_near` is divided by the size of the smallest other hand, and one that ends in
    `_short` by the number of cards kept.
    """

    points: float = 2
    points_near: float = 2
    points_short: float = 0
    length: float = 2
    length_short: float = 3
    gone: float = 0.5
    rank_gone: float = 0.5
    words: float = 0
    lack: float = 2
    lack_near: float = 1
    stay: float = 0
    link: float = 0
    link_short: float = 1
    skip: float = 1
    reverse: float = 0
    draw_two: float = 2
    follow: float = 1
    attack: float = 2
    wild: float = -9
    wild_near: float = 9
    wild_short: float = 0
    wild_crowded: float = 5
    wild_spare: float = 0
    draw_four: float = 2
    trade: float = 6


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(TUNING.read_text("utf-8"))


def table_name(game: Game, seats: int) -> str:
    return f"{game.key}-two" if seats == 2 else f"{game.key}-more"


@cache
def weights_for(game: Game, seats: int) -> Weights:
    table = _tables().get(table_name(game, seats), {})
    return Weights(**table.get("weights", {}))
