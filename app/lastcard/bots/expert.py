"""The expert goes out when it can, and otherwise makes the evaluator's move, or `hard`'s where there is no network."""

from random import Random

from lastcard.bots import habits, hard
from lastcard.bots.learnt.evaluator import evaluator_for
from lastcard.bots.way_out import way_out
from lastcard.engine.moves import DECLARE, Jump, Move, Play
from lastcard.engine.view import View


def choose(view: View, rng: Random) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if line := way_out(view):
        return line[0]
    evaluator = evaluator_for(view)
    if evaluator is None or len(view.history) > habits.STALEMATE_EVENTS:
        return hard.choose(view, rng)
    move = evaluator.ranked()[0].move
    assert move is not None  # Only a seat that is out of turn can do nothing.
    if isinstance(move, Play) and DECLARE in view.legal:
        return DECLARE
    return move


def jump_in(view: View) -> Jump | None:
    if (line := way_out(view)) and isinstance(line[0], Jump):
        return line[0]
    evaluator = evaluator_for(view)
    if evaluator is None:
        return habits.jump_in(view)
    move = evaluator.ranked()[0].move
    return move if isinstance(move, Jump) else None
