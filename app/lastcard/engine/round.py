"""One hand in play: the mechanics that the games share. A subclass adds a game's own rules."""

import copy
from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from lastcard.engine.errors import Illegal, Unreadable
from lastcard.engine.games import Game
from lastcard.engine.house import Rules
from lastcard.engine.moves import DRAW, PASS, Move
from lastcard.engine.position import Position
from lastcard.engine.shuffle import shuffled
from lastcard.engine.view import Event

Cut = tuple[tuple[tuple[int, str], ...], ...]
"""Each round of cutting for dealer, as (seat, card) pairs."""


class Round:
    game: ClassVar[Game]
    never_turned_up: ClassVar[frozenset[str]]

    def __init__(self, position: Position, seed: int, rules: Rules) -> None:
        self.rules = rules
        self.owed = 0
        """Cards that the seat to move must take, unless it has an answer."""
        rest = position.unnamed(self.game, seed)
        self.seed = seed
        self.hands = [list(hand) for hand in position.hands]
        self.pile = [*position.draw, *(rest if position.rest == "draw" else ())][::-1]
        self.discard = [*(rest if position.rest == "discard" else ()), *position.discard]
        self.unseen_discards = len(self.discard) - len(position.discard)
        self.dealer, self.turn, self.direction = position.dealer, position.turn, position.direction
        self.suit = position.suit
        self.fresh = [0] * len(self.hands)
        self.drawn = self.dry_passes = self.shuffles = 0
        self.declared = self.over = False
        self.out: int | None = None
        self.events: list[Event] = []
        if not position.discard:
            self._turn_up()

    @classmethod
    def first_dealer(cls, seats: int, seed: int) -> tuple[int, Cut]:
        return seats - 1, ()

    @classmethod
    def hand_size(cls, rules: Rules) -> int:
        return cls.game.hand_size

    def mover(self, move: Move) -> int:
        return move.seat if move.verb == "jump" else self.turn

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.hands = [hand[:] for hand in self.hands]
        twin.pile, twin.discard = self.pile[:], self.discard[:]
        twin.fresh, twin.events = self.fresh[:], self.events[:]
        return twin

    def legal(self) -> tuple[Move, ...]:
        if self.over:
            return ()
        return tuple(move for move in self._candidates() if not self.refusal(move))

    def refusal(self, move: Move) -> str:
        """Why `move` may not be made; empty if it may."""
        if self.over:
            return "The hand is over"
        if move.verb == "play":
            return self._play_refusal(move)
        if move == DRAW:
            return self._draw_refusal()
        if move == PASS:
            return self._pass_refusal()
        return f"There is no place for '{move}' here"

    def as_listed(self, move: Move) -> Move:
        """A move that someone wrote, without any part that does not matter here."""
        return move

    def apply(self, move: Move) -> None:
        if reason := self.refusal(move):
            raise Illegal(reason)
        self._make(move)

    def _candidates(self) -> Iterator[Move]:
        """Every move that might be legal. `refusal` alone decides."""
        for card in dict.fromkeys(self.hands[self.turn]):
            if self._names_suit(card):
                yield from (Move("play", card, suit) for suit in self.game.suits)
            elif self._matches(card):
                yield Move("play", card)
        yield DRAW
        yield PASS

    def _matches(self, card: str) -> bool:
        facts = self.game.cards[card]
        return facts.wild or facts.suit == self.suit or facts.rank == self.game.cards[self.discard[-1]].rank

    def _names_suit(self, card: str) -> bool:
        return self.game.cards[card].wild

    def _card_refusal(self, card: str) -> str:
        if self._matches(card):
            return ""
        name, top = self.game.cards[card].name, self.game.cards[self.discard[-1]]
        wanted = f"{self.game.suits[self.suit]} was named" if top.wild else f"it does not match {top.name}"
        return f"You cannot play {name}: {wanted}"

    def _play_refusal(self, move: Move) -> str:
        facts = self.game.cards[move.card]
        if move.card not in self.hands[self.turn]:
            return f"You do not hold {facts.name}"
        if reason := self._card_refusal(move.card):
            return reason
        if self._names_suit(move.card):
            return "" if move.suit in self.game.suits else f"{facts.name} needs a {self.game.suit_word}"
        return f"{facts.name} names no {self.game.suit_word}" if move.suit else ""

    def _can_play(self) -> bool:
        return any(self._matches(card) and not self._card_refusal(card) for card in self.hands[self.turn])

    def _draw_refusal(self) -> str:
        return "" if self.pile or len(self.discard) > 1 else "There is no card left to draw"

    def _pass_refusal(self) -> str:
        if not self._draw_refusal():
            return "Draw a card before you pass"
        return "You have a card that fits, so you must play" if self._can_play() else ""

    def _make(self, move: Move) -> None:
        if move.verb == "play":
            self._play(move)
        elif move == DRAW:
            self._take(self.turn, 1)
            self._tell("draw", self.turn)
            self.drawn += 1
            self.dry_passes = 0
        else:
            self._tell("pass", self.turn)
            self.fresh[self.turn] = 0
            self.dry_passes = 0 if self.drawn else self.dry_passes + 1
            self._advance()
            if self.dry_passes == len(self.hands):
                self.block()

    def block(self) -> None:
        self.over = True
        self._tell("blocked", self.turn)

    def _play(self, move: Move) -> None:
        seat = self.turn
        self.hands[seat].remove(move.card)
        self.discard.append(move.card)
        self.suit = move.suit or self.game.cards[move.card].suit
        self.fresh[seat] = self.dry_passes = 0
        self._tell("play", seat, move.card, len(self.hands[seat]))
        self._take_effect(move.card)
        if not self.hands[seat]:
            self.over, self.out = True, seat
            self._tell("out", seat, move.card)

    def _turn_up(self) -> None:
        if all(card in self.never_turned_up for card in self.pile):
            raise Unreadable("draw: it has no card that can be turned up")
        while self.pile[-1] in self.never_turned_up:
            self.pile.insert(0, self.pile.pop())
        card = self.pile.pop()
        self.discard.append(card)
        self.suit = self.game.cards[card].suit
        self.turn = self.dealer
        self._tell("deal", self.dealer, card)
        self._open_with(card)

    def _open_with(self, card: str) -> None:
        """Start play on the turned-up card, with the turn still at the dealer."""
        self._advance()

    def _take_effect(self, card: str) -> None:
        """Do what `card` does, and move the turn on from its player."""
        self._advance()

    def _advance(self) -> None:
        self.turn = (self.turn + self.direction) % len(self.hands)
        self.drawn, self.declared = 0, False

    def _skip(self) -> None:
        self._advance()
        self._tell("skip", self.turn)
        self._advance()

    def _turn_round(self) -> None:
        self.direction = -self.direction
        self._tell("reverse", self.turn)

    def _punish(self, count: int) -> None:
        """The seat to move draws `count` cards and loses its turn."""
        self._tell("forced", self.turn, count=self._take(self.turn, count))
        self._advance()

    def _full(self, hand: Sequence[str]) -> bool:
        return False

    def _take(self, seat: int, count: int) -> int:
        """Move up to `count` cards into a hand, and say how many there were."""
        hand, taken = self.hands[seat], 0
        while taken < count and not self._full(hand) and (self.pile or self._reshuffle()):
            hand.append(self.pile.pop())
            taken += 1
        self.fresh[seat] += taken
        return taken

    def _reshuffle(self) -> bool:
        if len(self.discard) > 1:
            self.shuffles += 1
            self.pile = shuffled(self.discard[:-1], self.seed, f"reshuffle {self.shuffles}")
            self.discard, self.unseen_discards = self.discard[-1:], 0
            self._tell("shuffle", self.turn, count=len(self.pile))
        return bool(self.pile)

    def _tell(self, kind: str, seat: int, card: str = "", count: int = 0) -> None:
        self.events.append(Event(kind, seat, card, self.suit, count))
