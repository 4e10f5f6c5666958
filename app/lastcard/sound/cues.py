"""The effects that go with what has just happened are chosen here."""

from collections.abc import Sequence

from lastcard.engine import events
from lastcard.engine.view import View

MOST_AT_ONCE = 3


def _cues_for(view: View, event: events.Event) -> list[str]:
    match event:
        case events.Dealt():
            return ["shuffle", "deal"]
        case events.Played():
            sound = "wild" if view.deck[event.card].wild else "play"
            return [sound, "last_card"] if view.counts[event.seat] == 1 else [sound]
        case events.Reshuffled():
            return ["shuffle"]
        case events.Drew():
            return ["draw"]
        case events.TookCards():
            return ["penalty"]
    return []


def cues(view: View, happened: Sequence[events.Event]) -> list[str]:
    """Return the effects to play one after another. A long turn is heard by its last few."""
    if happened and view.winners:
        return ["match_won" if view.seat in view.winners else "match_lost"]
    if happened and view.hand_over:
        return ["hand_won" if view.seat == view.results[-1].went_out else "hand_lost"]
    names = [name for event in happened for name in _cues_for(view, event)]
    return list(dict.fromkeys(names))[-MOST_AT_ONCE:]
