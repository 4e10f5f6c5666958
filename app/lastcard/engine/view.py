"""A view is what one seat may know. Screens and bots get this and nothing else."""

from collections import Counter
from dataclasses import dataclass

from lastcard.engine.cards import Deck, Effect
from lastcard.engine.events import Event
from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules
from lastcard.engine.moves import DECLARE, DRAW, Jump, Move, Play
from lastcard.engine.position import ShownHand

ONLOOKER = -1
"""This is the seat of somebody who holds no cards."""


@dataclass(frozen=True, order=True)
class Moment:
    """A moment is a place in a match. Hands count from 0."""

    hand: int
    moves_made: int


@dataclass(frozen=True)
class HandResult:
    """A result says how one hand ended. Each tuple has an entry for every seat."""

    went_out: int | None
    """This seat played its last card. In a blocked hand nobody did."""
    leftovers: tuple[tuple[str, ...], ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class View:
    game: Game
    rules: Rules
    seat: int
    hand: tuple[str, ...]
    """The cards are in the order that they arrived."""
    fresh: int
    """This many cards at the end of `hand` came since this seat last played or passed."""
    top: str
    suit: str
    """This is the suit in force. It is empty while a turned-up wild awaits one."""
    discards: tuple[str, ...]
    """These cards were seen going onto the present discard pile."""
    discard_count: int
    draw_count: int
    counts: tuple[int, ...]
    """Each seat holds this many cards."""
    turn: int | None
    direction: int
    dealer: int
    drawn: int
    """The seat to move has drawn this many cards in its turn."""
    declared: bool
    in_run: bool
    """The seat to move has played, and may go on with another card of the same rank."""
    owed: int
    """The seat to move must take this many cards, unless it has an answer."""
    legal: tuple[Move, ...]
    """These are this seat's own moves. Out of turn there is at most a jump."""
    history: tuple[Event, ...]
    """This is everything that has happened in the present hand."""
    hand_number: int
    scores: tuple[int, ...]
    target: int
    results: tuple[HandResult, ...]
    winners: tuple[int, ...]
    shown_hand: ShownHand | None = None
    """This seat alone was shown it for a challenge, and sees it until its own next move."""

    @property
    def deck(self) -> Deck:
        return self.game.deck

    @property
    def hand_over(self) -> bool:
        return self.turn is None

    @property
    def seats(self) -> range:
        return range(len(self.counts))

    @property
    def other_seats(self) -> list[int]:
        return [seat for seat in self.seats if seat != self.seat]

    @property
    def next_seat(self) -> int:
        return (self.seat + self.direction) % len(self.counts)

    @property
    def previous_seat(self) -> int:
        return (self.seat - self.direction) % len(self.counts)

    @property
    def playable(self) -> set[str]:
        """Return the cards that this seat may put down now."""
        return {move.card for move in self.legal if isinstance(move, Play | Jump)}

    def unseen_cards(self) -> Counter[str]:
        """Return the cards that are in the deck or in another hand, for all that the seat knows."""
        return self.deck.without(self.hand + self.discards)

    def is_draw_at_will(self, move: Move | None) -> bool:
        """Tell whether the move draws a card although the seat has one to play."""
        return move == DRAW and bool(self.playable)

    def would_hand_on_penalty(self, move: Move | None) -> bool:
        """Tell whether the move lacks a declaration, and would then give away the hand with the penalty in it.

        The engine still does just that, since stored matches and seeded computers depend on it. So a table declares
        for a person who plays such a card, and no view offers such a jump.
        """
        if not isinstance(move, Play | Jump) or len(self.hand) != 2 or not self.game.forgetting_costs:
            return False
        is_undeclared = isinstance(move, Jump) or not self.declared
        return is_undeclared and self.effect_of(move.card) in (Effect.SWAP_HANDS, Effect.ROTATE_HANDS)

    @property
    def risks_penalty(self) -> bool:
        """Tell whether some card that the seat could play now would cost it the penalty for not declaring."""
        plays = [move for move in self.legal if isinstance(move, Play)]
        return DECLARE in self.legal and not all(map(self.would_hand_on_penalty, plays))

    def effect_of(self, card: str) -> Effect:
        return self.game.round.effect_of(card, self.rules)
