"""Says why one move is better than another, with a fact that is true of the first and not of the second."""

from collections.abc import Sequence

from lastcard.engine.cards import Effect
from lastcard.engine.moves import DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.narration import plural
from lastcard.engine.view import View

STOPS = (Effect.SKIP, Effect.DRAW_TWO, Effect.DRAW_FOUR)


def why_better(view: View, better: Move | None, worse: Move | None, names: Sequence[str]) -> str:
    """Return a sentence without its full stop, in which "it" is the better move.

    None is to let a chance of jumping in go by. To explain a forgotten declaration, give `DECLARE` as the better move.
    """
    if better == DECLARE:
        return f"Going down to one card without calling it costs {plural(view.game.forgetting_costs, 'card')}"
    if isinstance(better, Play) and worse in (DRAW, PASS):
        return "It gets rid of a card"
    if isinstance(better, Play) and isinstance(worse, Play):
        if view.effect_of(better.card) in STOPS and view.effect_of(worse.card) not in STOPS:
            return f"It stops {names[view.next_seat]}, who has {plural(view.counts[view.next_seat], 'card')}"
        if view.deck[worse.card].wild and not view.deck[better.card].wild:
            return f"It saves your {view.game.words.wild} for later"
        if view.deck[better.card].points > view.deck[worse.card].points:
            return f"It gets rid of {plural(view.deck[better.card].points, 'point')}"
    return "It tends to work out better from here"
