"""A word for what has just happened to a seat. It stays until the seat next does something, so it needs no motion."""

from dataclasses import dataclass

from lastcard.engine import events
from lastcard.engine.view import View

LOOKS_BACK = 12
"""A badge goes once this many more things have happened."""


@dataclass(frozen=True)
class Badge:
    text: str
    brief: str
    """A narrow seat says this instead."""
    is_bad_news: bool = False


def _last_card_badge(view: View) -> Badge:
    word = view.game.words.declaration or "LAST"
    return Badge(f"{word}!", word)


def _badge_for(view: View, event: events.Event) -> Badge | None:
    match event:
        case events.ForgotToDeclare():
            return Badge(f"FORGOT +{event.count}", f"+{event.count}", is_bad_news=True)
        case events.CaughtBluffing():
            return Badge(f"CAUGHT +{event.count}", f"+{event.count}", is_bad_news=True)
        case events.Forced():
            return Badge(f"+{event.count}", f"+{event.count}", is_bad_news=True)
        case events.Skipped():
            return Badge("SKIPPED", "SKIP", is_bad_news=True)
        case events.Reversed():
            return Badge("REVERSE", "TURN")
        case events.Swapped() | events.Rotated():
            return Badge("SWAP", "SWAP")
        case events.Declared():
            return _last_card_badge(view)
    return None


def badge(view: View, seat: int) -> Badge | None:
    if view.turn == seat and view.owed:
        return Badge(f"+{view.owed}?", f"+{view.owed}?", is_bad_news=True)
    if view.counts[seat] == 1:
        return _last_card_badge(view)
    recent = view.history[-LOOKS_BACK:]
    latest = next((event for event in reversed(recent) if event.seat == seat), None)
    return _badge_for(view, latest) if latest else None
