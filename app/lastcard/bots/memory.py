"""A seat can tell some things about the others from the history of the hand."""

from lastcard.engine.events import Drew, Reshuffled, Rotated, Swapped, TookCards
from lastcard.engine.view import View


def suits_drawn_on(view: View, seat: int) -> set[str]:
    """Return the suits that `seat` probably lacks: it drew on them, and has not taken a handful of cards since."""
    lacking: set[str] = set()
    drew_again = False
    for event in reversed(view.history):
        if isinstance(event, Swapped | Rotated):
            break
        if event.seat != seat or isinstance(event, Reshuffled):
            continue
        if isinstance(event, TookCards) or (isinstance(event, Drew) and drew_again):
            break
        drew_again = isinstance(event, Drew)
        if isinstance(event, Drew):
            lacking.add(event.suit_in_force)
    return lacking
