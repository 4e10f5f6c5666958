"""A move is chosen step by step: a card, then perhaps a confirmation, a suit, or a seat to swap with.

Both front ends use this. A `Choice` never changes: each step returns the next `Choice`, or the finished `Move`.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from lastcard.engine.moves import PASS, Jump, Move, NameSuit, Play, Swap
from lastcard.engine.view import View


class ChoiceStage(Enum):
    """The part of a move that the player is being asked for."""

    NOTHING = auto()
    CARD = auto()
    VERIFY = auto()
    SUIT = auto()
    SWAP = auto()


def advice_in_run(view: View) -> str:
    rank = view.deck[view.top].rank
    if PASS in view.legal:
        return f"Play another {rank}, or pass to keep it."
    return f"You must play every {rank} that you hold."


class HeldCard(NamedTuple):
    """A card in the player's hand."""

    card: str
    playable: bool
    fresh: bool
    """It came since the player last played or passed."""


@dataclass(frozen=True)
class Choice:
    """A move that is partly chosen."""

    view: View
    picked: int | None = None
    """This is the place in `hand` of a card that awaits its confirmation or its suit."""
    confirmed: bool = False
    suit: str = ""
    """The player named this suit together with the card."""
    draws_sorted: int = 0
    """This many of the turn's draws have been sorted into the hand, in a game that has a Sort button."""

    @property
    def stage(self) -> ChoiceStage:
        if self.picked is not None:
            return ChoiceStage.SUIT if self.confirmed else ChoiceStage.VERIFY
        if not self.view.legal:
            return ChoiceStage.NOTHING
        if isinstance(self.view.legal[0], NameSuit):
            return ChoiceStage.SUIT
        if isinstance(self.view.legal[0], Swap):
            return ChoiceStage.SWAP
        return ChoiceStage.CARD

    @property
    def hand(self) -> tuple[HeldCard, ...]:
        """Return the cards in the order to show and number them."""
        view = self.view
        playable = view.playable
        first_fresh = len(view.hand) - view.fresh
        cards = [HeldCard(card, card in playable, place >= first_fresh) for place, card in enumerate(view.hand)]
        tidy_count = len(cards) - self._unsorted_draws
        tidy = sorted(cards[:tidy_count], key=lambda held: view.deck.place(held.card))
        return (*tidy, *cards[tidy_count:])

    @property
    def card(self) -> str:
        """Return the card that has been picked, or an empty string."""
        if self.picked is None:
            return ""
        return self.hand[self.picked].card

    @property
    def longest_suit(self) -> str:
        """Return the suit that the player most likely wants to name."""
        deck = self.view.deck
        lengths = Counter(deck[card].suit for card in self.view.hand if not deck[card].wild)
        return max(deck.suits, key=lambda suit: lengths[suit])

    @property
    def swaps(self) -> list[Swap]:
        """Return the swaps on offer, going round the table from the player's left."""
        swaps = [move for move in self.view.legal if isinstance(move, Swap)]
        return sorted(swaps, key=lambda swap: (swap.other_seat - self.view.seat) % len(self.view.counts))

    def pick(self, place: int, verify: bool, suit: str = "") -> "Choice | Move":
        """Pick a card. Picking it again confirms it. One that does not fit is a move, for the rules to refuse."""
        card = self.hand[place].card
        if (jump := Jump(self.view.seat, card)) in self.view.legal:
            return jump
        if card not in self.view.playable:
            return Play(card, suit)
        picked = replace(self, picked=place, confirmed=False, suit=suit)
        if verify and place != self.picked:
            return picked
        return picked.confirm()

    def confirm(self) -> "Choice | Move":
        """Say yes to the picked card."""
        if Play(self.card) in self.view.legal:
            return Play(self.card)
        if self.suit:
            return Play(self.card, self.suit)
        if len(self.view.hand) == 1:  # Nobody may answer a last card, even by a challenge, so any suit does.
            return Play(self.card, self.view.suit)
        return replace(self, confirmed=True)

    def name_suit(self, suit: str) -> Move:
        if self.picked is None:
            return NameSuit(suit)
        return Play(self.card, suit)

    def take_back(self) -> "Choice":
        return replace(self, picked=None, confirmed=False, suit="")

    def sort(self) -> "Choice":
        """Sort in the cards that were drawn. If that moves any, the picked card is taken back."""
        tidied = replace(self, draws_sorted=self.view.drawn)
        if tidied.hand == self.hand:
            return tidied
        return tidied.take_back()

    def after(self, view: View) -> "Choice":
        """Carry on in a new view. Declaring leaves a picked card picked, and anything else starts afresh."""
        if view.declared and not self.view.declared and view.hand == self.view.hand and view.turn == self.view.turn:
            return replace(self, view=view)
        if view.turn == view.seat:
            return Choice(view, draws_sorted=min(self.draws_sorted, view.drawn))
        return Choice(view)

    @property
    def _unsorted_draws(self) -> int:
        view = self.view
        if not view.game.has_sort_button or view.turn != view.seat:
            return 0
        return max(0, min(view.fresh, view.drawn - self.draws_sorted))
