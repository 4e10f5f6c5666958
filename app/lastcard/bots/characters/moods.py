"""How each seat feels about what has just happened to it. This goes by the public view alone."""

from lastcard.bots.characters.occasions import openings
from lastcard.engine import events
from lastcard.engine.view import View

CALM = "calm"
MOODS = (CALM, "happy", "smug", "worried", "cross")
FEW_CARDS = 2
MANY_CARDS = 10


def feelings(view: View, index: int) -> dict[int, str]:
    """Return the mood that one event of the hand brings on in each seat that it touches."""
    felt: dict[int, str] = {}
    for opening in openings(view, index, people=[]):
        if opening.occasion.about_the_speaker:
            felt.setdefault(opening.about, opening.occasion.mood)
    event = view.history[index]
    match event:
        case events.TookCards() if event.count:
            felt.setdefault(event.seat, "cross")
        case events.Skipped():
            felt.setdefault(event.seat, "cross")
        case events.JumpedIn() | events.Swapped():
            felt.setdefault(event.seat, "smug")
        case events.WentOut():
            for seat in range(len(view.counts)):
                felt.setdefault(seat, "worried" if view.counts[seat] > FEW_CARDS else CALM)
    return felt


def resting_mood(card_count: int) -> str:
    """Return the mood of a seat to which nothing has happened lately."""
    if card_count <= FEW_CARDS:
        return "smug"
    if card_count >= MANY_CARDS:
        return "worried"
    return CALM
