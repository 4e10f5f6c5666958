"""Cards as bits, for speed. Each physical card has a number, and a hand is the integer with those bits set."""

from collections.abc import Iterable
from functools import cache

from lastcard.engine.cards import Effect
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC, Rules, in_teams

PLAIN, SKIP, REVERSE, DRAW_TWO, WILD, DRAW_FOUR, SWAP, ROTATE = range(8)
_EFFECTS = {
    Effect.SKIP: SKIP,
    Effect.REVERSE: REVERSE,
    Effect.DRAW_TWO: DRAW_TWO,
    Effect.DRAW_FOUR: DRAW_FOUR,
    Effect.SWAP_HANDS: SWAP,
    Effect.ROTATE_HANDS: ROTATE,
}
UNLIMITED = 999


class Deck:
    """Tables indexed by a card's number. Suits are numbered too, in the game's order."""

    def __init__(self, game: Game, rules: Rules) -> None:
        self.game, self.names, self.suits = game, game.deck.every_copy, list(game.deck.suits)
        facts = [game.deck[name] for name in self.names]
        self.bit = [1 << card for card in range(len(facts))]
        self.everything = sum(self.bit)
        self.copies = {name: self.where(name == other for other in self.names) for name in game.deck.cards}
        self.points = [card.points for card in facts]
        self.effect = [
            _EFFECTS.get(game.round.effect_of(name, rules), WILD if game.deck[name].wild else PLAIN)
            for name in self.names
        ]
        self.stacking, self.reverse_skips = "stacking" in rules, game.round.reverse_skips_with_two
        self.teams = in_teams(rules)
        self.suit_of = [self.suits.index(card.suit) if card.suit else 0 for card in facts]
        self.wilds = self.where(card.wild for card in facts)
        self.fours = self.where(effect == DRAW_FOUR for effect in self.effect)
        self.in_suit = [self.where(card.suit == suit and not card.wild for card in facts) for suit in self.suits]
        ranks = {card.rank: self.where(card.rank == other.rank for other in facts) & ~self.wilds for card in facts}
        self.same_rank = [ranks[card.rank] for card in facts]
        self.fits = [[suit | rank | self.wilds for suit in self.in_suit] for rank in self.same_rank]
        """By top card, then by the suit in force."""
        self.limit = game.round.hand_limit(rules)
        self.draws = game.round.draws_before_passing(rules) or UNLIMITED
        """How many cards a sensible player draws before passing."""

    def where(self, flags: Iterable[bool]) -> int:
        return sum(bit for bit, flag in zip(self.bit, flags, strict=True) if flag)

    def number(self, name: str, among: int = -1) -> int:
        return (self.copies[name] & among).bit_length() - 1

    def pack(self, names: Iterable[str], taken: int = 0) -> int:
        """A hand of these cards, using no copy that is in `taken`."""
        hand = 0
        for name in names:
            hand |= self.bit[self.number(name, ~(hand | taken))]
        return hand

    def score(self, hand: int) -> int:
        total = 0
        while hand:
            card = hand.bit_length() - 1
            total += self.points[card]
            hand ^= self.bit[card]
        return total


def unpack(hand: int) -> list[int]:
    return [card for card in range(hand.bit_length()) if hand >> card & 1]


@cache
def deck_of(game: Game, rules: Rules = CLASSIC) -> Deck:
    return Deck(game, rules)
