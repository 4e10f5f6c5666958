"""A tiny third game. That it plays everywhere shows that no code outside `games/` knows the games by name."""

from lastcard.engine.cards import CardFacts, Deck, Effect, Suit
from lastcard.engine.game import Defaults, Game, HelpEntry, Words
from lastcard.engine.house_rules import WINNER_SCORES
from lastcard.engine.round import Round

SUITS = {"F": Suit("fire", "red"), "L": Suit("leaf", "green"), "T": Suit("tide", "blue")}
CARDS = {
    f"{letter}{number}": CardFacts(
        letter, str(number), number, f"{letter}{number}", f"{suit.name} {number}", f"{suit.name} {number}", copies=2
    )
    for letter, suit in SUITS.items()
    for number in range(1, 6)
}
CARDS["X"] = CardFacts("", "X", 15, "X", "Joker", "Joker", wild=True, copies=2)


class TrioRound(Round):
    deck = Deck("element", SUITS, CARDS)
    never_turned_up = frozenset({"X"})

    @classmethod
    def hand_size(cls, rules):
        return 4

    @classmethod
    def effect_of(cls, card, rules):
        return Effect.SKIP if cls.deck[card].rank == "5" else Effect.NONE


TRIO = Game(
    key="trio",
    title="Trio",
    round=TrioRound,
    max_seats=4,
    words=Words("Trio", "Three elements. Fives skip.", (HelpEntry("Fives", "They skip a seat.", ("F5",)),), "joker"),
    defaults=Defaults(points=25, opponents=2),
    house_rules=(WINNER_SCORES,),
)
