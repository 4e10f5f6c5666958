"""What a hint is made of. A table imports this, so nothing here loads the evaluator."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lastcard.bots.memory import suits_drawn_on
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View

if TYPE_CHECKING:
    from lastcard.coach.reasons import Reason

MARKS = ((1, "good"), (3, "okay"), (7, "weak"))
"""A move that gives away less than so many points gets the word beside them. Each fits on a covered card."""


@dataclass(frozen=True)
class Figure:
    """The worth of one move."""

    move: Move
    points: float
    """This is the lead that the hand should bring after the move."""
    chance: float
    """This is the chance of winning the match."""
    behind: int | None
    """The move trails the best by this many whole points. There is no number where the coach would not trust one."""

    @property
    def mark(self) -> str:
        """Return the figure as a word that needs no manual."""
        if self.behind is None:
            return ""
        return next((word for limit, word in MARKS if self.behind < limit), "bad")


@dataclass(frozen=True)
class Quest:
    """The cards that a draw is looking for."""

    wanted: tuple[str, ...]
    chance: float
    """This is the chance that the next card is one of them."""
    most_draws: int
    """The player should stop after this many, even if none has come."""


@dataclass(frozen=True)
class Advice:
    """A move, the reasons for it, and the plan that it begins."""

    move: Move
    reasons: "tuple[Reason, ...]"
    figures: tuple[Figure, ...] = ()
    """The best comes first. There are none where the game or a rule has no network."""
    way_out: tuple[Move, ...] = ()
    quest: Quest | None = None


@dataclass(frozen=True)
class Count:
    """What a player could know by paying attention."""

    unseen: dict[str, int]
    """So many cards of each suit have not been seen. The wilds are under an empty letter."""
    lacking: dict[int, list[str]]
    """Each of these seats has lately drawn on these suits."""


def count_cards(view: View) -> Count:
    deck = view.deck
    suits = Counter("" if deck[card].wild else deck[card].suit for card in view.unseen_cards().elements())
    lacking = {seat: [suit for suit in deck.suits if suit in suits_drawn_on(view, seat)] for seat in view.other_seats}
    return Count(
        {suit: suits[suit] for suit in (*deck.suits, "")}, {seat: each for seat, each in lacking.items() if each}
    )


def one_for_each_card(figures: Sequence[Figure]) -> list[Figure]:
    """Take figures with the best first, and keep only the best suit for each wild."""
    kept: dict[Move, Figure] = {}
    for figure in figures:
        choice = Play(figure.move.card) if isinstance(figure.move, Play) else figure.move
        kept.setdefault(choice, figure)
    return list(kept.values())
