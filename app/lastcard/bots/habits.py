"""What every computer does without thinking."""

from lastcard.engine.moves import DECLARE, DRAW, PASS, Move
from lastcard.engine.view import View


def plays_of(view: View) -> list[Move]:
    return [move for move in view.legal if move.verb in ("play", "colour")]


def routine_move(view: View) -> Move | None:
    """The move, unless there is a choice of cards or suits to make."""
    plays = plays_of(view)
    if not plays:
        return PASS if PASS in view.legal else DRAW
    if DECLARE in view.legal:
        return DECLARE
    return plays[0] if len(plays) == 1 else None
