"""Which effects go with what has just happened."""

from collections.abc import Sequence

from lastcard.engine.view import Event, View

_PLAIN = {"shuffle": "shuffle", "draw": "draw", "forced": "penalty", "caught": "penalty"}


def cues(view: View, events: Sequence[Event]) -> list[str]:
    """To be played one after another. A long turn is heard by its last few."""
    if events and view.hand_over:
        won = view.seat in view.winners if view.winners else view.sheet[-1].out == view.seat
        return [f"{'match' if view.winners else 'hand'}_{'won' if won else 'lost'}"]
    names = []
    for event in events:
        if event.kind == "deal":
            names += ["shuffle", "deal"]
        elif event.kind == "play":
            names.append("wild" if view.game.cards[event.card].wild else "play")
            names += ["last_card"] * (view.counts[event.seat] == 1)
        elif event.kind in _PLAIN:
            names.append(_PLAIN[event.kind])
    return list(dict.fromkeys(names))[-3:]
