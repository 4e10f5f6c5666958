"""What every computer does without thinking."""

from random import Random

from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move
from lastcard.engine.view import View

STALE_HAND = 1000
"""Events."""
SUSPICIOUS_HAND, SUSPICION = 6, 0.3


def plays_of(view: View) -> list[Move]:
    """The cards and colours to choose from. A computer never bluffs with a Wild Draw Four."""
    plays = [move for move in view.legal if move.verb in ("play", "colour")]
    if "challenge" in view.rules and not view.owed and any(view.game.cards[c].suit == view.suit for c in view.hand):
        return [move for move in plays if move.card != "W4"]
    return plays


def jump_in(view: View) -> Move | None:
    """Out of turn. Nobody can declare ONE then, so with two cards it would cost more than it sheds."""
    return view.legal[0] if view.legal and view.turn != view.seat and len(view.hand) != 2 else None


def _doubts(view: View) -> bool:
    """A large hand probably held the colour. The doubt comes and goes, so that it cannot be counted on."""
    player = (view.seat - view.direction) % len(view.counts)
    return view.counts[player] >= SUSPICIOUS_HAND and Random(str(view.hand)).random() < SUSPICION


def way_out(view: View, rng: Random) -> Move | None:
    """With the deck used up, best play can go round in a circle for ever. Any play at all breaks it."""
    return rng.choice(plays_of(view)) if len(view.history) > STALE_HAND else None


def routine_move(view: View) -> Move | None:
    """The move, unless there is a choice of cards or suits to make."""
    if view.legal[0].verb == "swap":
        return min(view.legal, key=lambda move: view.counts[move.seat])
    plays = plays_of(view)
    if not plays and view.owed:
        return CHALLENGE if CHALLENGE in view.legal and _doubts(view) else ACCEPT
    if not plays:
        return PASS if PASS in view.legal else DRAW if DRAW in view.legal else view.legal[0]
    if DECLARE in view.legal:
        return DECLARE
    return plays[0] if len(plays) == 1 else None
