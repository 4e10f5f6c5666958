"""Weighs each move. The weights come from `python -m benchmarks.tune`."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from lastcard.bots.bits import DRAW_FOUR, DRAW_TWO, REVERSE, ROTATE, SKIP, SWAP, Deck, deck_of
from lastcard.bots.habits import plays_of, routine_move, way_out
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.playout import Picker
from lastcard.engine.games import Game
from lastcard.engine.moves import Move
from lastcard.engine.view import View

TUNING = Path(__file__).with_name("tuning.toml")
FAR = 6
"""A hand of this size or more is no threat."""
TRADE = 6
"""The worth of each card gained by swapping hands. The tuned weights come from the classic rules."""


class Weights(NamedTuple):
    """What each feature of a move is worth. Those "near" are divided by the size of the smallest other hand."""

    points: float
    """For each ten points shed."""
    points_near: float
    points_short: float
    """Those "short" are divided by the number of cards kept."""
    length: float
    """For the square root of the number of cards kept in the suit that it leaves."""
    length_short: float
    gone: float
    """For each card of that suit among the discards."""
    rank_gone: float
    """For each card of its rank there."""
    words: float
    """For each word card kept in that suit."""
    lack: float
    """The next seat drew on that suit."""
    lack_near: float
    stay: float
    """The suit does not change."""
    link: float
    """Another card of its rank is kept."""
    link_short: float
    skip: float
    reverse: float
    draw_two: float
    follow: float
    """It is a word card, and more of its suit are kept."""
    attack: float
    """It stops a next seat that holds one or two cards."""
    wild: float
    wild_near: float
    wild_short: float
    wild_crowded: float
    """It is a wild, and three or more other cards are kept; near."""
    wild_spare: float
    """It is a wild, and another wild is kept."""
    draw_four: float


@cache
def _tuning() -> dict[str, Any]:
    return tomllib.loads(TUNING.read_text("utf-8"))


def table_name(game: Game, seats: int) -> str:
    return f"{game.key}-{'two' if seats == 2 else 'more'}"


@cache
def tuning_for(game: Game, seats: int) -> dict[str, Any]:
    return dict(_tuning()[table_name(game, seats)])


def make_picker(deck: Deck, seats: int, w: Weights) -> Picker:
    """Everything that does not depend on the hand is worked out here, once."""
    cards, sizes = range(len(deck.names)), range(FAR + 1)
    extra = {SKIP: w.skip, REVERSE: w.reverse, DRAW_TWO: w.draw_two, DRAW_FOUR: w.draw_four}

    def alone(card: int, near: int, size: int, threat: bool) -> float:
        effect = deck.effect[card]
        stops = effect in (SKIP, DRAW_TWO, DRAW_FOUR, REVERSE)
        value = extra.get(effect, 0) + w.attack * (threat and stops)
        if deck.bit[card] & deck.wilds:
            return value + w.wild + w.wild_near / near + w.wild_short / size + w.wild_crowded / near * (size > 2)
        return value + deck.points[card] / 10 * (w.points + w.points_near / near + w.points_short / size)

    @cache
    def base(near: int, size: int, threat: bool) -> list[float]:
        return [alone(card, max(near, 1), max(size, 1), threat) for card in cards]

    lacking = [
        [[(w.lack + w.lack_near / max(near, 1)) * (lack >> suit & 1) for suit in range(4)] for lack in range(16)]
        for near in sizes
    ]
    lengths = [[(w.length + w.length_short / max(1, size)) * kept**0.5 for kept in range(30)] for size in sizes]
    linking = [w.link + w.link_short / max(1, size) for size in sizes]
    is_word = [effect in (SKIP, REVERSE, DRAW_TWO) for effect in deck.effect]
    goes_again = [word and seats == 2 for word in is_word]
    trades = [effect == SWAP or (effect == ROTATE and seats == 2) for effect in deck.effect]
    in_suit, suit_of, wilds, bit = deck.in_suit, deck.suit_of, deck.wilds, deck.bit
    words_in = [deck.where(is_word) & suit for suit in in_suit]
    without = [~deck.copies[name] for name in deck.names]
    links = [deck.same_rank[card] & without[card] for card in cards]
    words, stay, follow, suit_gone, rank_gone, ranks = w.words, w.stay, w.follow, w.gone, w.rank_gone, deck.same_rank

    def pick(hand: int, fits: int, suit: int, near: int, following: int, lack: int, gone: int) -> tuple[int, int]:
        fewest = near
        if near > FAR:
            near = FAR
        if (size := hand.bit_count() - 1) > FAR:
            size = FAR
        by_length = lengths[size]
        values, pull = base(near, size, following <= 2), lacking[near][lack]
        best, choice, named = -1e9, 0, 0
        while fits:
            card = fits.bit_length() - 1
            fits &= without[card]
            kept = hand ^ bit[card]
            if bit[card] & wilds:
                value = values[card] + (w.wild_spare if kept & wilds else 0)
                for left in (0, 1, 2, 3):
                    total = value + pull[left] + suit_gone * (gone & in_suit[left]).bit_count()
                    if rest := kept & in_suit[left]:
                        total += by_length[rest.bit_count()] + words * (rest & words_in[left]).bit_count()
                    if total > best:
                        best, choice, named = total, card, left
                continue
            left = suit_of[card]
            value = values[card]
            if not goes_again[card]:
                value += pull[left] + suit_gone * (gone & in_suit[left]).bit_count()
                value += rank_gone * (gone & ranks[card]).bit_count()
            if rest := kept & in_suit[left]:
                value += by_length[rest.bit_count()]
                if rest & words_in[left]:
                    value += words * (rest & words_in[left]).bit_count()
                if is_word[card]:
                    value += follow
            if trades[card]:
                value += TRADE * (kept.bit_count() - fewest)
            if left == suit:
                value += stay
            if kept & links[card]:
                value += linking[size]
            if value > best:
                best, choice, named = value, card, left
        return choice, named

    return pick


@cache
def picker_for(deck: Deck, seats: int) -> Picker:
    return make_picker(deck, seats, Weights(**tuning_for(deck.game, seats)["weights"]))


def lack_bits(view: View, seat: int) -> int:
    lacking = suits_drawn_on(view, seat)
    return sum(1 << index for index, suit in enumerate(view.game.suits) if suit in lacking)


def best_play(view: View, options: list[Move]) -> Move:
    deck = deck_of(view.game, view.rules)
    hand = deck.pack(view.hand)
    if options[0].verb == "colour":
        return max(options, key=lambda move: (hand & deck.in_suit[deck.suits.index(move.suit)]).bit_count())
    fits = hand & sum({deck.copies[move.card] for move in options})
    near = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    following, lack = view.counts[view.next_seat], lack_bits(view, view.next_seat)
    pick, gone = picker_for(deck, len(view.counts)), deck.pack(view.discards, hand)
    card, suit = pick(hand, fits, deck.suits.index(view.suit), near, following, lack, gone)
    plays = [move for move in options if move.card == deck.names[card]]
    return next((move for move in plays if move.suit == deck.suits[suit]), plays[0])


def choose(view: View, rng: Random) -> Move:
    return routine_move(view) or way_out(view, rng) or best_play(view, plays_of(view))
