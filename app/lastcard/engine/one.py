"""The rules of ONE, with its house rules."""

from collections.abc import Iterator, Sequence

from lastcard.engine.games import ONE
from lastcard.engine.house import Rules
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move
from lastcard.engine.round import Cut, Round
from lastcard.engine.shuffle import shuffled

HAND_LIMIT = 18
DRAW_CARDS = {"D": 2, "W4": 4}


def hand_limit(rules: Rules) -> int:
    return len(ONE.deck) if "no-limit" in rules else HAND_LIMIT


def _cut_rank(card: str) -> int:
    rank = ONE.cards[card].rank
    return int(rank) if rank.isdigit() else -1


class OneRound(Round):
    game = ONE
    never_turned_up = frozenset({"W4"})

    swapping = False
    """A 7 has been played, and its player has yet to choose a hand."""
    bluffed: bool | None = None
    """Whether the Wild Draw Four on top was played while holding the colour. None if it cannot be challenged."""
    jumpable = True
    """The seat to move has done nothing since the top card was played."""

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
        if self.over:
            return super().refusal(move)
        if not self.suit:
            return "" if move.verb == "colour" else "Name a colour for the turned-up Wild first"
        if self.swapping:
            chosen = move.verb == "swap" and move.seat != self.turn and move.seat < len(self.hands)
            return "" if chosen else "Choose another seat to swap hands with"
        if move.verb == "jump" and "jump-in" in self.rules:
            return self._jump_refusal(move)
        if move == DECLARE:
            if len(self.hands[self.turn]) != 2:
                return "Declare ONE when you hold exactly two cards"
            return "You have already declared ONE" if self.declared else ""
        if self.owed and move == CHALLENGE:
            return "This card cannot be challenged" if self.bluffed is None else ""
        if self.owed and move in (ACCEPT, DRAW, PASS):
            return "" if move == ACCEPT else self._owing()
        return super().refusal(move)

    def _candidates(self) -> Iterator[Move]:
        yield from super()._candidates()
        yield DECLARE
        seats = range(len(self.hands))
        if not self.suit:
            yield from (Move("colour", suit=suit) for suit in ONE.suits)
        if self.owed:
            yield from (ACCEPT, CHALLENGE)
        if self.swapping:
            yield from (Move("swap", seat=seat) for seat in seats)
        if "jump-in" in self.rules:
            yield from (Move("jump", self.discard[-1], seat=s) for s in seats if self.discard[-1] in self.hands[s])

    def _owing(self) -> str:
        answers = ", or answer with the same kind of card" * ("stacking" in self.rules)
        return f"Accept the {self.owed} cards{answers}" + ", or challenge" * (self.bluffed is not None)

    def _holds_colour(self) -> bool:
        return any(ONE.cards[card].suit == self.suit for card in self.hands[self.turn])

    def _jump_refusal(self, move: Move) -> str:
        if move.card != self.discard[-1] or ONE.cards[move.card].wild:
            return "Only the top card's exact twin can jump in, and never a wild"
        if move.seat == self.turn or move.seat >= len(self.hands) or move.card not in self.hands[move.seat]:
            return "Jumping in is for a seat that holds the card and is not to move"
        return "" if self.jumpable else "It is too late to jump in"

    def _card_refusal(self, card: str) -> str:
        if self.owed:
            answers = "stacking" in self.rules and ONE.cards[card].rank == ONE.cards[self.discard[-1]].rank
            return "" if answers else self._owing()
        if self.drawn and "draw-one" in self.rules and card != self.hands[self.turn][-1]:
            return "After drawing, you may play only the card that you drew"
        if card == "W4" and "challenge" not in self.rules and self._holds_colour():
            return f"You hold a {ONE.suits[self.suit]} card, so Wild Draw Four must wait"
        return super()._card_refusal(card)

    def _full(self, hand: Sequence[str]) -> bool:
        return len(hand) >= hand_limit(self.rules)

    def _forced_to_play(self) -> str:
        return "You have a card that fits, so you must play" if "force-play" in self.rules and self._can_play() else ""

    def _draw_refusal(self) -> str:
        if self._full(self.hands[self.turn]):
            return f"No hand holds more than {HAND_LIMIT} cards"
        if self.drawn and "draw-one" in self.rules:
            return "You may draw only one card a turn"
        return self._forced_to_play() or super()._draw_refusal()

    def _pass_refusal(self) -> str:
        if "draw-to-match" in self.rules and not self._draw_refusal():
            return "There is no passing while you can draw"
        return self._forced_to_play() if self.drawn else super()._pass_refusal()

    def _make(self, move: Move) -> None:
        self.jumpable = move.verb in ("play", "jump", "swap")
        match move.verb:
            case "colour":
                self.suit = move.suit
                self._tell("colour", self.turn)
            case "one":
                self.declared = True
                self._tell("one", self.turn)
            case "accept":
                self._tell("accept", self.turn)
                self._pay()
            case "challenge":
                self._challenge()
            case "swap":
                self._swap(move.seat)
            case "jump":
                self.turn, self.declared = move.seat, False
                self._tell("jump", self.turn, move.card)
                self._play(move)
            case _:
                self.declared &= move != DRAW
                super()._make(move)

    def _play(self, move: Move) -> None:
        open_to_challenge = move.card == "W4" and "challenge" in self.rules and not self.owed
        self.bluffed = self._holds_colour() if open_to_challenge else None
        super()._play(move)

    def _pay(self) -> None:
        count, self.owed, self.bluffed = self.owed, 0, None
        self._punish(count)

    def _challenge(self) -> None:
        self._tell("challenge", self.turn)
        if self.bluffed:
            player = (self.turn - self.direction) % len(self.hands)
            self._tell("bluff", player, count=self._take(player, self.owed))
            self.owed, self.bluffed = 0, None
        else:
            self.owed += 2
            self._pay()

    def _swap(self, other: int) -> None:
        hands, seat = self.hands, self.turn
        hands[seat], hands[other] = hands[other], hands[seat]
        self.fresh[seat] = self.fresh[other] = 0
        self.swapping = False
        self._tell("swap", seat, count=other)
        self._advance()

    def _open_with(self, card: str) -> None:
        rank = ONE.cards[card].rank
        if rank == "R":
            self._turn_round()
        elif rank == "S":
            self._skip()
        else:
            self._advance()
            if rank == "D":
                self._punish(DRAW_CARDS[rank])

    def _take_effect(self, card: str) -> None:
        if len(self.hands[self.turn]) == 1 and not self.declared:
            self._tell("caught", self.turn, count=self._take(self.turn, 2))
        rank, last = ONE.cards[card].rank, not self.hands[self.turn]
        swaps = "seven-zero" in self.rules and not last
        if rank == "R":
            self._turn_round()
        if rank == "S" or (rank == "R" and len(self.hands) == 2):
            self._skip()
        elif rank == "7" and swaps:
            self.swapping = True
        else:
            if rank == "0" and swaps:
                self.hands = self.hands[-self.direction :] + self.hands[: -self.direction]
                self.fresh = [0] * len(self.hands)
                self._tell("rotate", self.turn)
            self._advance()
            self.owed += DRAW_CARDS.get(rank, 0)
            if self.owed and (last or ("stacking" not in self.rules and self.bluffed is None)):
                self._pay()
