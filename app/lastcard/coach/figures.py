"""The figures that come with a hint. Screens import these, so nothing here loads the evaluator."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastcard.engine.moves import Move, Play


@dataclass(frozen=True)
class Figure:
    move: Move
    points: float
    """This is the lead that the hand should bring after the move."""
    chance: float
    """This is the chance of winning the match."""
    behind: int
    """The move trails the best by this many whole points. At 0 it is as good."""


def one_for_each_card(figures: Sequence[Figure]) -> list[Figure]:
    """Take figures with the best first, and keep only the best suit for each wild."""
    kept: dict[Move, Figure] = {}
    for figure in figures:
        choice = Play(figure.move.card) if isinstance(figure.move, Play) else figure.move
        kept.setdefault(choice, figure)
    return list(kept.values())
