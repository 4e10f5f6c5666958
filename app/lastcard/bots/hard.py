"""The hard level adds up named features of each move, and takes the move with the most."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from lastcard.bots.habits import Option, options_of, routine_move, stalemate_breaker
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.tuning import Weights, weights_for
from lastcard.engine.cards import Effect
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View

FAR = 6
"""A hand of this size or more is no threat."""
WORD_EFFECTS = (Effect.SKIP, Effect.REVERSE, Effect.DRAW_TWO)


@dataclass(frozen=True)
class Outlook:
    """An outlook is what the seat can see of the table once it has made one play."""

    view: View
    play: Play

    @cached_property
    def effect(self) -> Effect:
        return self.view.effect_of(self.play.card)

    @cached_property
    def suit(self) -> str:
        return self.play.named_suit or self.view.deck[self.play.card].suit

    @cached_property
    def kept(self) -> list[str]:
        kept = list(self.view.hand)
        kept.remove(self.play.card)
        return kept

    @cached_property
    def kept_in_suit(self) -> list[str]:
        return [card for card in self.kept if self.follows_suit(card)]

    @cached_property
    def fewest_held(self) -> int:
        return min(self.view.counts[seat] for seat in self.view.other_seats)

    @property
    def smallest_hand(self) -> int:
        """Return the size of the smallest other hand, from 1 to FAR. It divides the `_near` weights."""
        return max(1, min(FAR, self.fewest_held))

    @property
    def cards_kept(self) -> int:
        """Return the number of cards kept, from 1 to FAR. It divides the `_short` weights."""
        return max(1, min(FAR, len(self.kept)))

    @property
    def moves_again(self) -> bool:
        return self.effect in WORD_EFFECTS and len(self.view.counts) == 2

    def follows_suit(self, card: str) -> bool:
        facts = self.view.deck[card]
        return facts.suit == self.suit and not facts.wild

    def follows_rank(self, card: str) -> bool:
        return self.view.deck[card].rank == self.view.deck[self.play.card].rank


def has_an_effect(after: Outlook, weights: Weights) -> float:
    by_effect = {
        Effect.SKIP: weights.skip,
        Effect.REVERSE: weights.reverse,
        Effect.DRAW_TWO: weights.draw_two,
        Effect.DRAW_FOUR: weights.draw_four,
    }
    return by_effect.get(after.effect, 0)


def stops_a_seat_that_is_nearly_out(after: Outlook, weights: Weights) -> float:
    stops = after.effect in (*WORD_EFFECTS, Effect.DRAW_FOUR)
    if stops and after.view.counts[after.view.next_seat] <= 2:
        return weights.attack
    return 0


def sheds_points(after: Outlook, weights: Weights) -> float:
    tens = after.view.deck[after.play.card].points / 10
    return tens * (weights.points + weights.points_near / after.smallest_hand + weights.points_short / after.cards_kept)


def next_seat_drew_on_the_suit(after: Outlook, weights: Weights) -> float:
    if after.suit in suits_drawn_on(after.view, after.view.next_seat):
        return weights.lack + weights.lack_near / after.smallest_hand
    return 0


def much_of_the_suit_is_gone(after: Outlook, weights: Weights) -> float:
    return weights.gone * sum(after.follows_suit(card) for card in after.view.discards)


def suit_is_hard_to_follow(after: Outlook, weights: Weights) -> float:
    if after.moves_again:
        return 0
    return next_seat_drew_on_the_suit(after, weights) + much_of_the_suit_is_gone(after, weights)


def rank_is_hard_to_follow(after: Outlook, weights: Weights) -> float:
    if after.moves_again:
        return 0
    return weights.rank_gone * sum(after.follows_rank(card) for card in after.view.discards)


def keeps_a_long_suit(after: Outlook, weights: Weights) -> float:
    length: float = len(after.kept_in_suit) ** 0.5
    return (weights.length + weights.length_short / after.cards_kept) * length


def keeps_word_cards_in_the_suit(after: Outlook, weights: Weights) -> float:
    return weights.words * sum(after.view.effect_of(card) in WORD_EFFECTS for card in after.kept_in_suit)


def can_follow_its_own_word_card(after: Outlook, weights: Weights) -> float:
    if after.effect in WORD_EFFECTS and after.kept_in_suit:
        return weights.follow
    return 0


def trades_for_a_smaller_hand(after: Outlook, weights: Weights) -> float:
    two_seats = len(after.view.counts) == 2
    if after.effect is Effect.SWAP_HANDS or (after.effect is Effect.ROTATE_HANDS and two_seats):
        return weights.trade * (len(after.kept) - after.fewest_held)
    return 0


def stays_in_the_suit(after: Outlook, weights: Weights) -> float:
    return weights.stay if after.suit == after.view.suit else 0


def keeps_the_rank_in_another_suit(after: Outlook, weights: Weights) -> float:
    if any(after.follows_rank(card) and card != after.play.card for card in after.kept):
        return weights.link + weights.link_short / after.cards_kept
    return 0


def spends_a_wild(after: Outlook, weights: Weights) -> float:
    return weights.wild


def spends_it_before_somebody_goes_out(after: Outlook, weights: Weights) -> float:
    return weights.wild_near / after.smallest_hand


def spends_it_from_a_short_hand(after: Outlook, weights: Weights) -> float:
    return weights.wild_short / after.cards_kept


def might_be_caught_holding_it(after: Outlook, weights: Weights) -> float:
    return weights.wild_crowded / after.smallest_hand if len(after.kept) > 2 else 0


def keeps_another_wild(after: Outlook, weights: Weights) -> float:
    return weights.wild_spare if any(after.view.deck[card].wild for card in after.kept) else 0


def names_a_strong_suit(after: Outlook, weights: Weights) -> float:
    return keeps_a_long_suit(after, weights) + keeps_word_cards_in_the_suit(after, weights)


Feature = Callable[[Outlook, Weights], float]

# Rounding settles some ties, so the order of these lists is part of the moves that a seed gives.
PLAIN_CARD_FEATURES: tuple[Feature, ...] = (
    has_an_effect,
    stops_a_seat_that_is_nearly_out,
    sheds_points,
    suit_is_hard_to_follow,
    rank_is_hard_to_follow,
    keeps_a_long_suit,
    keeps_word_cards_in_the_suit,
    can_follow_its_own_word_card,
    trades_for_a_smaller_hand,
    stays_in_the_suit,
    keeps_the_rank_in_another_suit,
)
WILD_FEATURES: tuple[Feature, ...] = (
    has_an_effect,
    stops_a_seat_that_is_nearly_out,
    spends_a_wild,
    spends_it_before_somebody_goes_out,
    spends_it_from_a_short_hand,
    might_be_caught_holding_it,
    keeps_another_wild,
    next_seat_drew_on_the_suit,
    much_of_the_suit_is_gone,
    names_a_strong_suit,
)


def worth(view: View, play: Play) -> float:
    after = Outlook(view, play)
    weights = weights_for(view.game, len(view.counts))
    total = 0.0  # `sum` rounds differently from Python 3.12 on.
    for feature in WILD_FEATURES if view.deck[play.card].wild else PLAIN_CARD_FEATURES:
        total += feature(after, weights)
    return total


def best_option(view: View, options: list[Option]) -> Option:
    plays = [option for option in options if isinstance(option, Play)]
    if not plays:
        held = [view.deck[card].suit for card in view.hand]
        return max(options, key=lambda naming: held.count(naming.named_suit))
    # Of two equal plays, the card that sorts last is played.
    return max(plays, key=lambda play: (worth(view, play), view.deck.place(play.card)))


def choose(view: View, rng: Random) -> Move:
    return routine_move(view) or stalemate_breaker(view, rng) or best_option(view, options_of(view))
