"""What a seat can remember of the others from the history of the hand."""

from lastcard.engine.view import TAKING, View


def suits_drawn_on(view: View, seat: int) -> set[str]:
    """Suits that `seat` probably lacks: it drew on them, and has not since taken a handful of new cards."""
    lacking: set[str] = set()
    later_draw = False
    for kind, actor, _, suit, _ in reversed(view.history):
        if kind in ("swap", "rotate"):
            break
        if actor != seat or kind == "shuffle":
            continue
        if kind in TAKING or (kind == "draw" and later_draw):
            break
        later_draw = kind == "draw"
        if later_draw:
            lacking.add(suit)
    return lacking
