"""The normal level keeps to its longest suit, saves wilds, and sheds points when the end is near."""

from collections import Counter
from random import Random

from lastcard.bots.habits import Option, options_of, routine_move, stalemate_breaker
from lastcard.bots.memory import suits_drawn_on
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View


def choose(view: View, rng: Random) -> Move:
    if routine := routine_move(view) or stalemate_breaker(view, rng):
        return routine
    deck = view.deck
    suit_lengths = Counter(deck[card].suit for card in view.hand if not deck[card].wild)
    next_seat_lacks = suits_drawn_on(view, view.next_seat)
    somebody_nearly_out = any(view.counts[seat] <= 2 for seat in view.other_seats)

    def worth(option: Option) -> float:
        suit = option.named_suit
        if isinstance(option, Play) and not suit:
            suit = deck[option.card].suit
        value = float(suit_lengths[suit])
        if suit in next_seat_lacks:
            value += 1.5
        value += rng.random() / 2
        if isinstance(option, Play):
            if somebody_nearly_out:
                value += deck[option.card].points / 4
            elif deck[option.card].wild:
                value -= 20
        return value

    return max(options_of(view), key=worth)
