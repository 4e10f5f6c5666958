"""A round is one hand in play, from the deal to the last card. The name `hand` is kept for the cards held."""

import copy
from collections.abc import Iterator
from typing import ClassVar, Self

from lastcard.engine import refusals
from lastcard.engine.cards import Deck, Effect
from lastcard.engine.errors import Illegal, Unreadable
from lastcard.engine.events import (
    Blocked,
    Dealt,
    Drew,
    EndedRun,
    Event,
    Forced,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    Skipped,
    WentOut,
)
from lastcard.engine.house_rules import MULTIPLES, Rules
from lastcard.engine.moves import DRAW, PASS, Draw, Jump, Move, Pass, Play
from lastcard.engine.position import Cut, Position, ShownHand
from lastcard.engine.refusals import Cause
from lastcard.engine.shuffle import shuffled


class Round:
    """These are the rules that the games share: match the suit or the rank, or draw.

    A game's subclass gives the deck, and overrides whatever it does differently. Methods whose names end in
    `refusal` return why something may not be done, or None if it may.
    """

    deck: ClassVar[Deck]
    never_turned_up: ClassVar[frozenset[str]] = frozenset()
    reverse_skips_with_two: ClassVar[bool] = False
    """At a table of two, a card that reverses play also skips the other seat."""

    def __init__(self, position: Position, seed: int, rules: Rules) -> None:
        self.rules = rules
        self.seed = seed
        self.hands = [list(hand) for hand in position.hands]
        self.pile = list(reversed(position.draw))
        self.discard = list(position.discard)
        self.unseen_discards = 0
        """This many cards at the bottom of the discards were never shown."""
        unnamed = position.unnamed_cards(self.deck, seed)
        if position.rest == "draw":
            self.pile[:0] = reversed(unnamed)
        else:
            self.discard[:0] = unnamed
            self.unseen_discards = len(unnamed)
        self.dealer = position.dealer
        self.turn = position.turn
        self.direction = position.direction
        self.suit = position.suit
        self.owed = 0
        """The seat to move must take this many cards, unless it has an answer."""
        self.drawn = 0
        """The seat to move has drawn this many cards in its turn."""
        self.fresh = [0] * len(self.hands)
        """Each seat has taken this many cards since it last played or passed."""
        self.declared = False
        self.in_run = False
        """The seat to move has played, and may go on with another card of the same rank."""
        self.shown_to: dict[int, ShownHand] = {}
        """Each of these seats has been shown a hand since its own last move."""
        self.passes_without_drawing = 0
        self.reshuffles = 0
        self.over = False
        self.went_out: int | None = None
        self.events: list[Event] = []
        if not position.discard:
            self._turn_up()

    @classmethod
    def cut_for_dealer(cls, seats: int, seed: int) -> tuple[int, tuple[Cut, ...]]:
        """Return the first dealer, and each cut that it took to find them."""
        return seats - 1, ()

    @classmethod
    def hand_size(cls, rules: Rules) -> int:
        return 5

    @classmethod
    def hand_limit(cls, rules: Rules) -> int:
        return len(cls.deck.every_copy)

    @classmethod
    def draws_before_passing(cls, rules: Rules) -> int | None:
        """Return after how many draws a seat may pass, or None if it must draw until a card fits."""
        return None

    @classmethod
    def effect_of(cls, card: str, rules: Rules) -> Effect:
        return Effect.NONE

    @property
    def hand(self) -> list[str]:
        """Return the cards of the seat to move."""
        return self.hands[self.turn]

    @property
    def top(self) -> str:
        return self.discard[-1]

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.pile = self.pile.copy()
        twin.discard = self.discard.copy()
        twin.fresh = self.fresh.copy()
        twin.shown_to = self.shown_to.copy()
        twin.events = self.events.copy()
        return twin

    def mover(self, move: Move) -> int:
        """Return the seat that would be making the move."""
        if isinstance(move, Jump):
            return move.seat
        return self.turn

    def legal(self) -> tuple[Move, ...]:
        """Return the legal moves of every seat, beginning with the seat to move."""
        seats = sorted(range(len(self.hands)), key=lambda seat: seat != self.turn)
        return tuple(move for seat in seats for move in self.legal_for(seat))

    def legal_for(self, seat: int) -> tuple[Move, ...]:
        """Return the candidates that are not refused, so that this list and the explanations always agree."""
        candidates = self._candidates() if seat == self.turn else self._candidates_out_of_turn(seat)
        return tuple(move for move in candidates if not self.refusal(move))

    def refusal(self, move: Move) -> Cause | None:
        if self.over:
            return refusals.HandIsOver()
        match move:
            case Play():
                return self._play_refusal(move)
            case Draw() if self.in_run:
                return self._run_refusal()
            case Pass() if self.in_run:
                return self._end_of_run_refusal()
            case Draw():
                return self._draw_refusal()
            case Pass():
                return self._pass_refusal()
        return refusals.OutOfPlace(move)

    def as_listed(self, move: Move) -> Move:
        """Return a move that somebody wrote, without any part that does not matter here."""
        return move

    def apply(self, move: Move) -> None:
        if cause := self.refusal(move):
            raise Illegal(cause)
        self.shown_to.pop(self.mover(move), None)
        self._make(move)

    def block(self) -> None:
        """End the hand with no winner."""
        self.over = True
        self.events.append(Blocked(self.turn))

    # What is legal.

    def _candidates(self) -> Iterator[Move]:
        """Yield every move of the seat to move that might be legal. `refusal` alone decides."""
        for card in dict.fromkeys(self.hand):
            if self._names_suit(card):
                for suit in self.deck.suits:
                    yield Play(card, suit)
            elif self._matches(card):
                yield Play(card)
        yield DRAW
        yield PASS

    def _candidates_out_of_turn(self, seat: int) -> Iterator[Move]:
        yield from ()

    def _matches(self, card: str) -> bool:
        facts = self.deck[card]
        return facts.wild or facts.suit == self.suit or facts.rank == self.deck[self.top].rank

    def _names_suit(self, card: str) -> bool:
        return self.deck[card].wild

    def _can_play(self) -> bool:
        return any(self._matches(card) and not self._card_refusal(card) for card in self.hand)

    def _card_refusal(self, card: str) -> Cause | None:
        if self._matches(card):
            return None
        top = self.deck[self.top]
        if top.wild:
            return refusals.NotTheNamedSuit(self.deck[card], self.deck.suits[self.suit].name)
        return refusals.Mismatch(self.deck[card], top)

    def _play_refusal(self, move: Play) -> Cause | None:
        card = self.deck[move.card]
        if move.card not in self.hand:
            return refusals.NotHeld(card)
        if self.in_run and not self._continues_run(move.card):
            return self._run_refusal()
        if cause := self._card_refusal(move.card):
            return cause
        if self._names_suit(move.card) and move.named_suit not in self.deck.suits:
            return refusals.NeedsASuit(card, self.deck.suit_word)
        if move.named_suit and not self._names_suit(move.card):
            return refusals.NamesNoSuit(card, self.deck.suit_word)
        return None

    def _continues_run(self, card: str) -> bool:
        return self.deck[card].rank == self.deck[self.top].rank

    def _run_refusal(self) -> Cause | None:
        return refusals.RunGoesOn(self.deck[self.top].rank)

    def _end_of_run_refusal(self) -> Cause | None:
        return None

    def _draw_refusal(self) -> Cause | None:
        if not self.pile and len(self.discard) == 1:
            return refusals.NothingToDraw()
        return None

    def _pass_refusal(self) -> Cause | None:
        if not self._draw_refusal():
            return refusals.MustDraw()
        if self._can_play():
            return refusals.MustPlay()
        return None

    # What moves do.

    def _make(self, move: Move) -> None:
        match move:
            case Play():
                self._play(move)
            case Draw():
                self._draw()
            case Pass() if self.in_run:
                self.events.append(EndedRun(self.turn))
                self._advance()
            case Pass():
                self._pass()

    def _play(self, move: Play) -> None:
        seat = self.turn
        self.hand.remove(move.card)
        self.discard.append(move.card)
        self.suit = move.named_suit or self.deck[move.card].suit
        self.fresh[seat] = 0
        self.passes_without_drawing = 0
        self.events.append(Played(seat, move.card, move.named_suit, len(self.hand)))
        self._take_effect(move.card)
        if not self.hands[seat]:
            self.over = True
            self.went_out = seat
            self.events.append(WentOut(seat))

    def _draw(self) -> None:
        self._take(self.turn, 1)
        self.events.append(Drew(self.turn, self.suit))
        self.drawn += 1
        self.passes_without_drawing = 0

    def _pass(self) -> None:
        self.events.append(Passed(self.turn))
        self.fresh[self.turn] = 0
        if not self.drawn:
            self.passes_without_drawing += 1
        self._advance()
        if self.passes_without_drawing == len(self.hands):
            self.block()

    def _turn_up(self) -> None:
        if all(card in self.never_turned_up for card in self.pile):
            raise Unreadable("draw: it has no card that can be turned up")
        while self.pile[-1] in self.never_turned_up:
            self.pile.insert(0, self.pile.pop())
        card = self.pile.pop()
        self.discard.append(card)
        self.suit = self.deck[card].suit
        self.turn = self.dealer
        self.events.append(Dealt(self.dealer, card))
        self._open_with(card)

    def _open_with(self, card: str) -> None:
        """Start play on the turned-up card, with the turn still at the dealer."""
        self._advance()

    def _take_effect(self, card: str) -> None:
        """Do what a played card does, and move the turn on from its player."""
        match self.effect_of(card, self.rules):
            case Effect.SKIP:
                self._skip_next()
            case Effect.REVERSE if self.reverse_skips_with_two and len(self.hands) == 2:
                self._reverse()
                self._skip_next()
            case Effect.REVERSE:
                self._reverse()
                self._advance()
            case Effect.DRAW_TWO:
                self._advance()
                self._force(2)
            case _ if self._may_play_another(card):
                self._give_turn_to(self.turn)
                self.in_run = True
            case _:
                self._advance()

    def _may_play_another(self, card: str) -> bool:
        if MULTIPLES not in self.rules or self.deck[card].wild:
            return False
        return any(self._continues_run(held) for held in self.hand)

    def _advance(self) -> None:
        self._give_turn_to((self.turn + self.direction) % len(self.hands))

    def _give_turn_to(self, seat: int) -> None:
        self.turn = seat
        self.drawn = 0
        self.declared = False
        self.in_run = False

    def _skip_next(self) -> None:
        self._advance()
        self.events.append(Skipped(self.turn))
        self._advance()

    def _reverse(self) -> None:
        self.direction = -self.direction
        self.events.append(Reversed(self.turn))

    def _force(self, count: int) -> None:
        """Make the seat to move draw `count` cards and lose its turn."""
        taken = self._take(self.turn, count)
        self.events.append(Forced(self.turn, taken))
        self._advance()

    def _take(self, seat: int, count: int) -> int:
        """Move up to `count` cards into a hand, and return how many there were."""
        hand = self.hands[seat]
        taken = 0
        while taken < count and len(hand) < self.hand_limit(self.rules):
            if not self.pile:
                self._reshuffle()
            if not self.pile:
                break
            hand.append(self.pile.pop())
            taken += 1
        self.fresh[seat] += taken
        return taken

    def _reshuffle(self) -> None:
        """Make a new draw pile of the discards under the top card, if there are any."""
        if len(self.discard) > 1:
            self.reshuffles += 1
            self.pile = shuffled(self.discard[:-1], self.seed, f"reshuffle {self.reshuffles}")
            self.discard = [self.top]
            self.unseen_discards = 0
            self.events.append(Reshuffled(self.turn))
