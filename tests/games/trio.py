"""A tiny third game. That it plays everywhere shows that no code outside `games/` knows the games by name.

It is awkward on purpose. Its title begins with the key of STATS, is long, and looks like markup. No theme has its
colours, and its suits' letters are the keys for no, for quitting and for the scores.
"""

from lastcard.engine.cards import CardFacts, Deck, Effect, Suit
from lastcard.engine.game import Defaults, Game, HelpEntry, Words
from lastcard.engine.house_rules import WINNER_SCORES
from lastcard.engine.round import Round

SUITS = {"N": Suit("night", "violet"), "Q": Suit("quartz", "orange"), "T": Suit("tide", "teal")}
CARDS = {
    f"{letter}{number}": CardFacts(
        letter, str(number), number, f"{letter}{number}", f"{suit.name} {number}", f"{suit.name} {number}", copies=2
    )
    for letter, suit in SUITS.items()
    for number in range(1, 6)
}
CARDS["X"] = CardFacts("", "X", 15, "X", "Joker", "Joker", wild=True, copies=2)
HELP = (HelpEntry("Fives", "They skip a seat.", ("N5",)),)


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
    title="Star Trio [/b] à la Mode",
    round=TrioRound,
    max_seats=4,
    words=Words("Trio", ("Three [/i] elements.", "Fives skip."), HELP, "joker"),
    defaults=Defaults(points=25, opponents=2),
    house_rules=(WINNER_SCORES,),
)
