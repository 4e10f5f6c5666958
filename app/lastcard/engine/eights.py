"""The rules of Crazy Eights."""

from lastcard.engine.games import EIGHTS
from lastcard.engine.moves import Move
from lastcard.engine.round import Round


class EightsRound(Round):
    game = EIGHTS
    never_turned_up = frozenset(card for card, facts in EIGHTS.cards.items() if facts.wild)

    def as_listed(self, move: Move) -> Move:
        return move._replace(suit="") if move.card in self.never_turned_up and not self._names_suit(move.card) else move

    def _names_suit(self, card: str) -> bool:
        return EIGHTS.cards[card].wild and len(self.hands[self.turn]) > 1

    def _pass_refusal(self) -> str:
        return super()._pass_refusal() if self._draw_refusal() else "Draw until a card fits: a turn ends with a play"
