"""A sensible player: keeps to its longest suit, saves wilds, and sheds points when the end is near."""

from collections import Counter
from random import Random

from lastcard.bots.habits import plays_of, routine_move, way_out
from lastcard.bots.memory import suits_drawn_on
from lastcard.engine.moves import Move
from lastcard.engine.view import View


def choose(view: View, rng: Random) -> Move:
    if routine := routine_move(view) or way_out(view, rng):
        return routine
    cards = view.game.cards
    lengths = Counter(cards[card].suit for card in view.hand if not cards[card].wild)
    lacking = suits_drawn_on(view, view.next_seat)
    danger = min(count for seat, count in enumerate(view.counts) if seat != view.seat) <= 2

    def worth(move: Move) -> float:
        suit = move.suit or cards[move.card].suit
        value = lengths[suit] + 1.5 * (suit in lacking) + rng.random() / 2
        if move.card:
            facts = cards[move.card]
            value += facts.points / 4 if danger else -20 * facts.wild
        return value

    return max(plays_of(view), key=worth)
