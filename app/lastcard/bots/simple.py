"""These are the two baselines, which never change, and the easy level."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from lastcard.bots.habits import Option, options_of, routine_move
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.view import View

CHANCE_OF_FORGETTING = 0.15


def _ways_to_play_any_card(view: View, options: Sequence[Option], rng: Random) -> Sequence[Option]:
    """Pick a card from the hand at random, and return the options that play it."""
    plays = [option for option in options if isinstance(option, Play)]
    if not plays:
        rng.choice([None])  # This uses up a random number, on which the later moves of a seed depend.
        return options
    playable = {play.card for play in plays}
    card = rng.choice([card for card in view.hand if card in playable])
    return [play for play in plays if play.card == card]


def random(view: View, rng: Random) -> Move:
    return routine_move(view) or rng.choice(_ways_to_play_any_card(view, options_of(view), rng))


def rule(view: View, rng: Random) -> Move:
    """Play any card but a wild if there is one, and name the longest suit."""
    if move := routine_move(view):
        return move
    deck = view.deck
    options = options_of(view)
    not_wild = [option for option in options if isinstance(option, Play) and not deck[option.card].wild]
    suit_lengths = Counter(deck[card].suit for card in view.hand if not deck[card].wild)
    ways = _ways_to_play_any_card(view, not_wild or options, rng)
    return max(ways, key=lambda option: (suit_lengths[option.named_suit], rng.random()))


def easy(view: View, rng: Random) -> Move:
    """Play anything that fits, and now and then forget to declare."""
    move = random(view, rng)
    if move == DECLARE and rng.random() < CHANCE_OF_FORGETTING:
        return rng.choice(options_of(view))
    return move
