"""Every computer makes these routine moves in the same way, whatever its level."""

from random import Random

from lastcard.engine.cards import Effect
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Jump, Move, NameSuit, Play, Swap
from lastcard.engine.scoring import same_side
from lastcard.engine.view import View

Option = Play | NameSuit
"""These are the moves over which the levels differ."""

STALEMATE_EVENTS = 1000
SUSPICIOUS_HAND_SIZE = 6
CHANCE_OF_CHALLENGING = 0.3


def is_bluff(view: View, play: Play) -> bool:
    if view.owed or view.effect_of(play.card) is not Effect.DRAW_FOUR:
        return False
    return any(view.deck[card].suit == view.suit for card in view.hand)


def options_of(view: View) -> list[Option]:
    """Return the cards and suits to choose from. A computer never bluffs."""
    options: list[Option] = []
    for move in view.legal:
        if isinstance(move, NameSuit) or (isinstance(move, Play) and not is_bluff(view, move)):
            options.append(move)
    return options


def jump_in(view: View) -> Jump | None:
    """Return the seat's jump, if it is worth making. With two cards it is not, as nobody can declare out of turn."""
    if len(view.hand) == 2:
        return None
    return next((move for move in view.legal if isinstance(move, Jump)), None)


def stalemate_breaker(view: View, rng: Random) -> Move | None:
    """Return any play at all in a very long hand: with the deck used up, best play can go in a circle for ever."""
    if len(view.history) > STALEMATE_EVENTS:
        return rng.choice(options_of(view))
    return None


def _wants_to_challenge(view: View) -> bool:
    """A large hand probably held the colour. The doubt comes and goes, so that it cannot be counted on."""
    if CHALLENGE not in view.legal or view.counts[view.previous_seat] < SUSPICIOUS_HAND_SIZE:
        return False
    return Random(str(view.hand)).random() < CHANCE_OF_CHALLENGING


def _best_swap(view: View, swaps: list[Swap]) -> Swap:
    with_opponents = [swap for swap in swaps if not same_side(view.rules, view.seat, swap.other_seat)]
    return min(with_opponents, key=lambda swap: view.counts[swap.other_seat])


def _move_with_nothing_to_play(view: View) -> Move:
    if view.owed:
        return CHALLENGE if _wants_to_challenge(view) else ACCEPT
    if PASS in view.legal:
        return PASS
    if DRAW in view.legal:
        return DRAW
    return view.legal[0]  # All that is left is a bluff.


def routine_move(view: View) -> Move | None:
    """Return the move, unless there is a choice of cards or suits to make."""
    if swaps := [move for move in view.legal if isinstance(move, Swap)]:
        return _best_swap(view, swaps)
    options = options_of(view)
    if not options:
        return _move_with_nothing_to_play(view)
    if DECLARE in view.legal:
        return DECLARE
    if len(options) == 1:
        return options[0]
    return None
