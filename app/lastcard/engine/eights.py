"""The rules of Crazy Eights, with its house rules."""

from lastcard.engine.games import EIGHTS
from lastcard.engine.house import Rules
from lastcard.engine.moves import Move
from lastcard.engine.round import Round


def draw_limit(rules: Rules) -> int | None:
    return 1 if "draw-one" in rules else 3 if "draw-three" in rules else None


class EightsRound(Round):
    game = EIGHTS
    never_turned_up = frozenset(card for card, facts in EIGHTS.cards.items() if facts.wild)

    @classmethod
    def hand_size(cls, rules: Rules) -> int:
        return 7 if "seven-cards" in rules else EIGHTS.hand_size

    def as_listed(self, move: Move) -> Move:
        return move._replace(suit="") if move.card in self.never_turned_up and not self._names_suit(move.card) else move

    def _names_suit(self, card: str) -> bool:
        return EIGHTS.cards[card].wild and len(self.hands[self.turn]) > 1

    def _draw_refusal(self) -> str:
        if self.drawn == draw_limit(self.rules):
            return "You have had all your draws for this turn"
        return super()._draw_refusal()

    def _pass_refusal(self) -> str:
        limit = draw_limit(self.rules)
        if self.drawn == limit:
            return ""
        if self._draw_refusal():
            return super()._pass_refusal()
        return "You may pass after your last draw" if limit else "Draw until a card fits: a turn ends with a play"

    def _take_effect(self, card: str) -> None:
        rank = EIGHTS.cards[card].rank if "action-cards" in self.rules else ""
        if rank == "Q":
            self._skip()
            return
        if rank == "A":
            self._turn_round()
        self._advance()
        if rank == "2":
            self._punish(2)
