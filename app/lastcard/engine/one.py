"""The rules of ONE."""

from collections.abc import Iterator, Sequence

from lastcard.engine.games import ONE
from lastcard.engine.moves import DECLARE, DRAW, Move
from lastcard.engine.round import Cut, Round
from lastcard.engine.shuffle import shuffled

HAND_LIMIT = 18


def _cut_rank(card: str) -> int:
    rank = ONE.cards[card].rank
    return int(rank) if rank.isdigit() else -1


class OneRound(Round):
    game = ONE
    never_turned_up = frozenset({"W4"})

    @classmethod
    def first_dealer(cls, seats: int, seed: int) -> tuple[int, Cut]:
        cutting, cut = list(range(seats)), Cut()
        while len(cutting) > 1:
            shown = tuple(zip(cutting, shuffled(ONE.deck, seed, f"cut {len(cut)}"), strict=False))
            best = max(_cut_rank(card) for _, card in shown)
            cutting = [seat for seat, card in shown if _cut_rank(card) == best]
            cut += (shown,)
        return cutting[0], cut

    def refusal(self, move: Move) -> str:
        if not self.suit:
            return "" if move.verb == "colour" else "Name a colour for the turned-up Wild first"
        if move == DECLARE and not self.over:
            if len(self.hands[self.turn]) != 2:
                return "Declare ONE when you hold exactly two cards"
            return "You have already declared ONE" if self.declared else ""
        return super().refusal(move)

    def _candidates(self) -> Iterator[Move]:
        yield from super()._candidates()
        yield DECLARE
        if not self.suit:
            yield from (Move("colour", suit=suit) for suit in ONE.suits)

    def _holds_colour(self) -> bool:
        return any(ONE.cards[card].suit == self.suit for card in self.hands[self.turn])

    def _card_refusal(self, card: str) -> str:
        if card == "W4" and self._holds_colour():
            return f"You hold a {ONE.suits[self.suit]} card, so Wild Draw Four must wait"
        return super()._card_refusal(card)

    def _full(self, hand: Sequence[str]) -> bool:
        return len(hand) >= HAND_LIMIT

    def _draw_refusal(self) -> str:
        if self._full(self.hands[self.turn]):
            return f"No hand holds more than {HAND_LIMIT} cards"
        return super()._draw_refusal()

    def _pass_refusal(self) -> str:
        return "" if self.drawn else super()._pass_refusal()

    def _make(self, move: Move) -> None:
        if move.verb == "colour":
            self.suit = move.suit
            self._tell("colour", self.turn)
        elif move == DECLARE:
            self.declared = True
            self._tell("one", self.turn)
        else:
            if move == DRAW:
                self.declared = False
            super()._make(move)

    def _open_with(self, card: str) -> None:
        if ONE.cards[card].rank == "R":
            self._turn_round()
        else:
            self._act(card)

    def _take_effect(self, card: str) -> None:
        if len(self.hands[self.turn]) == 1 and not self.declared:
            self._tell("caught", self.turn, count=self._take(self.turn, 2))
        self._act(card)

    def _act(self, card: str) -> None:
        rank = ONE.cards[card].rank
        if rank == "R":
            self._turn_round()
        if rank == "S" or (rank == "R" and len(self.hands) == 2):
            self._skip()
            return
        self._advance()
        if rank in ("D", "W4"):
            self._punish(2 if rank == "D" else 4)
