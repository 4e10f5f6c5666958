"""A puzzle's line is played out here, in the same way for the player and for the finder."""

from collections.abc import Sequence
from random import Random

from lastcard.bots import hard
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.way_out import way_out
from lastcard.coach.puzzles.collection import SEAT, Step
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.view import View


def make_and_answer(match: Match, move: Move) -> None:
    """Make the player's move, with any declaration that it needs, and let the others move until their next turn.

    The others play as `hard`, whose moves never change, so the stored steps always meet the same positions.
    """
    if isinstance(move, Play) and not match.round.refusal(DECLARE):
        match.apply(DECLARE)
    match.apply(move)
    rng = Random(match.setup.seed)
    while match.turn is not None and match.turn != SEAT:
        match.apply(hard.choose(match.view(match.turn), rng))


def best_line(match: Match, steps: Sequence[Step]) -> tuple[tuple[Move, ...], bool]:
    """Return the player's moves in these steps and in any way out that follows, and tell whether one does."""
    match = match.copy()
    for step in steps:
        make_and_answer(match, step.best)
    ending = [move for move in way_out(match.view(SEAT)) if move != DECLARE]
    return (*(step.best for step in steps), *ending), bool(ending)


def suit_to_draw_for(view: View) -> str:
    """Return the suit that would stop the only opponent's last card, if their draws have shown one."""
    if len(view.counts) > 2 or view.counts[view.next_seat] > 1:
        return ""
    lacking = suits_drawn_on(view, view.next_seat)
    return lacking.pop() if len(lacking) == 1 else ""
