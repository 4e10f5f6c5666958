"""This is Crazy Eights: its cards, its rules and house rules, and its words."""

from lastcard.engine import refusals
from lastcard.engine.cards import CardFacts, Deck, Effect, Suit
from lastcard.engine.game import Defaults, Game, HelpEntry, QuickTerms, Words
from lastcard.engine.house_rules import CLASSIC, MULTIPLES, WINNER_SCORES, HouseRule, Rules
from lastcard.engine.moves import Move, Play
from lastcard.engine.refusals import Cause
from lastcard.engine.round import Round

SUITS = {
    "C": Suit("clubs", "black", "♣"),
    "D": Suit("diamonds", "red", "♦"),
    "S": Suit("spades", "black", "♠"),
    "H": Suit("hearts", "red", "♥"),
}
POINTS = {"A": 20, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 50, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}
RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
ACTION_CARDS = {"Q": Effect.SKIP, "A": Effect.REVERSE, "2": Effect.DRAW_TWO}


def _make_deck() -> Deck:
    cards = {}
    for letter, suit in SUITS.items():
        for rank, points in POINTS.items():
            corner = rank + suit.symbol
            spoken = f"{RANK_NAMES.get(rank, rank)} of {suit.name}"
            cards[rank + letter] = CardFacts(letter, rank, points, corner, corner, spoken, wild=rank == "8")
    return Deck("suit", SUITS, cards)


class EightsRound(Round):
    deck = _make_deck()
    never_turned_up = frozenset(f"8{letter}" for letter in SUITS)

    @classmethod
    def hand_size(cls, rules: Rules) -> int:
        return 7 if "seven-cards" in rules else 5

    @classmethod
    def draws_before_passing(cls, rules: Rules) -> int | None:
        if "draw-one" in rules:
            return 1
        if "draw-three" in rules:
            return 3
        return None

    @classmethod
    def effect_of(cls, card: str, rules: Rules) -> Effect:
        if "action-cards" in rules:
            return ACTION_CARDS.get(cls.deck[card].rank, Effect.NONE)
        return Effect.NONE

    def as_listed(self, move: Move) -> Move:
        """Drop the suit that somebody named with an eight that was their last card."""
        if isinstance(move, Play) and self.deck[move.card].wild and not self._names_suit(move.card):
            return Play(move.card)
        return move

    def _names_suit(self, card: str) -> bool:
        return self.deck[card].wild and len(self.hand) > 1

    def _draw_refusal(self) -> Cause | None:
        if self.drawn == self.draws_before_passing(self.rules):
            return refusals.NoDrawsLeft()
        return super()._draw_refusal()

    def _pass_refusal(self) -> Cause | None:
        draws = self.draws_before_passing(self.rules)
        if self.drawn == draws:
            return None
        if self._draw_refusal():
            return super()._pass_refusal()
        if draws:
            return refusals.DrawsRemain()
        return refusals.MustDrawToFit()


HELP = (
    HelpEntry("The aim", "Empty your hand. Cards left over count against you, and the lowest score wins."),
    HelpEntry("Your turn", "Match the top card's suit or rank. Draw as many cards as you like first.", ("7H", "7C")),
    HelpEntry("Eights", "An eight fits on anything, and you name the suit that must follow.", ("8D",)),
    HelpEntry("Passing", "Only when nothing fits and there is nothing left to draw."),
    HelpEntry("Points", "Eights 50, aces 20, jacks, queens and kings 10, the rest at face value.", ("AS", "QH")),
    HelpEntry("The match", "It ends when a score goes over the target."),
)
DRAWING = ("Your turn", "Passing")

EIGHTS = Game(
    key="eights",
    title="Crazy Eights",
    round=EightsRound,
    max_seats=5,
    words=Words("Eights", ("Match the suit.", "Anything for an eight."), HELP, wild="eight", quit="Exit"),
    defaults=Defaults(points=200, opponents=1),
    quick=QuickTerms(points=60, opponents=2, rules=frozenset({"draw-three"})),
    house_rules=(
        HouseRule("seven-cards", "Seven cards are dealt"),
        HouseRule(
            "draw-one",
            "One draw a turn, and then you may pass",
            DRAWING,
            contradicts=("draw-three",),
            brief="1 draw, then pass",
        ),
        HouseRule("draw-three", "Three draws a turn, and then you may pass", DRAWING, brief="3 draws, then pass"),
        HouseRule("action-cards", "Queens skip, aces reverse, twos give two cards"),
        HouseRule(MULTIPLES, "Play several cards of one rank in a turn", DRAWING),
        WINNER_SCORES,
    ),
    presets={"classic": CLASSIC, "lively": frozenset({"seven-cards", "draw-three", "action-cards"})},
    overshoot=1,
    has_sort_button=True,
    has_window_buttons=True,
)
