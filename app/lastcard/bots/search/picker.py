"""The choice that `hard` makes, worked out on bits for the play-outs. A test holds the two together."""

from functools import cache

from lastcard.bots.hard import FAR
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.search.bits import DRAW_FOUR, DRAW_TWO, REVERSE, ROTATE, SKIP, SWAP, Deck
from lastcard.bots.search.playout import Picker
from lastcard.bots.tuning import Weights, weights_for
from lastcard.engine.view import View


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
                value += w.trade * (kept.bit_count() - fewest)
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
    return make_picker(deck, seats, weights_for(deck.game, seats))


def lack_bits(view: View, seat: int) -> int:
    lacking = suits_drawn_on(view, seat)
    return sum(1 << index for index, suit in enumerate(view.deck.suits) if suit in lacking)
