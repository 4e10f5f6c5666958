"""What a seat can remember of the others from the history of the hand."""

from lastcard.engine.view import View

MEMORY = 60
"""Events that a player keeps in mind."""


def suits_drawn_on(view: View, seat: int) -> set[str]:
    """Suits that `seat` probably lacks: it drew on them, and has shown none since."""
    lacking: set[str] = set()
    for event in view.history[-MEMORY:]:
        if event.seat != seat:
            continue
        if event.kind == "draw":
            lacking.add(event.suit)
        elif event.kind == "play":
            lacking.discard(event.suit)
        elif event.kind in ("forced", "caught"):
            lacking.clear()
    return lacking
