"""The two baselines, which never change, and the easy level."""

from collections import Counter
from random import Random

from lastcard.bots.habits import plays_of, routine_move
from lastcard.engine.moves import DECLARE, Move
from lastcard.engine.view import View

FORGETS = 0.15


def _any_card(view: View, plays: list[Move], rng: Random) -> list[Move]:
    """The ways to play one card, picked from the hand at random."""
    playable = {move.card for move in plays}
    card = rng.choice([card for card in view.hand if card in playable] or [""])
    return [move for move in plays if move.card == card]


def random(view: View, rng: Random) -> Move:
    return routine_move(view) or rng.choice(_any_card(view, plays_of(view), rng))


def rule(view: View, rng: Random) -> Move:
    if move := routine_move(view):
        return move
    cards, plays = view.game.cards, plays_of(view)
    tame = [move for move in plays if move.card and not cards[move.card].wild]
    lengths = Counter(cards[card].suit for card in view.hand if not cards[card].wild)
    return max(_any_card(view, tame or plays, rng), key=lambda move: (lengths[move.suit], rng.random()))


def easy(view: View, rng: Random) -> Move:
    """Plays anything that fits, and now and then forgets to declare."""
    move = random(view, rng)
    return rng.choice(plays_of(view)) if move == DECLARE and rng.random() < FORGETS else move
