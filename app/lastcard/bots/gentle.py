"""A lesson's teacher plays like this, so that the pupil is spared penalties and is the one to go out."""

from random import Random

from lastcard.bots.habits import options_of
from lastcard.engine.cards import Effect
from lastcard.engine.moves import DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.view import View


def choose(view: View, rng: Random) -> Move:
    """Play the first card that fits. Keep the last card, and any with an effect, while there is another move."""
    plays = [move for move in view.legal if isinstance(move, Play)]
    harmless = [play for play in plays if view.effect_of(play.card) is Effect.NONE]
    if harmless and len(view.hand) > 1:
        return DECLARE if DECLARE in view.legal else harmless[0]
    if PASS in view.legal:
        return PASS
    if DRAW in view.legal:
        return DRAW
    return rng.choice(options_of(view))
