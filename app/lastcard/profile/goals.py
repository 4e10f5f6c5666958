"""The goals of the circuit's rungs. Each is judged from the player's view of one hand, finished or not."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from lastcard.bots.characters.ladder import HOST_SEAT
from lastcard.engine.cards import Effect
from lastcard.engine.events import (
    CaughtBluffing,
    Challenged,
    Declared,
    Drew,
    Event,
    JumpedIn,
    Played,
    TookCards,
    WentOut,
)
from lastcard.engine.view import View

DRAW_CARDS = (Effect.DRAW_TWO, Effect.DRAW_FOUR)
CHORD = 3
HOARD = 30


class Goal(NamedTuple):
    """A thing to be done some number of times in one match."""

    count: Callable[[View], int]
    times: int = 1


def _events(view: View) -> list[Event]:
    """Leave out the calls of a last card, which may come between any two plays."""
    return [event for event in view.history if not isinstance(event, Declared)]


def _one_after_another(view: View, first: int, second: int) -> Iterator[tuple[Event, Event]]:
    return (pair for pair in pairwise(_events(view)) if (pair[0].seat, pair[1].seat) == (first, second))


def _runs(view: View) -> list[int]:
    """Return how many cards of one rank the player put down each time."""

    def rank_played(event: Event) -> str:
        return view.deck[event.card].rank if isinstance(event, Played) and event.seat == view.seat else ""

    return [len(list(run)) for rank, run in groupby(_events(view), rank_played) if rank]


def _went_out(view: View) -> bool:
    return WentOut(view.seat) in view.history


def _went_out_with_a_wild(view: View) -> bool:
    return _went_out(view) and view.deck[view.top].wild


def _played_a_chord(view: View) -> bool:
    return max(_runs(view), default=0) >= CHORD


def _caught_a_bluff(view: View) -> bool:
    return any(isinstance(event, CaughtBluffing) and event.seat == HOST_SEAT for event in view.history)


def _left_the_host_a_hoard(view: View) -> bool:
    return view.hand_over and view.deck.points(view.results[-1].leftovers[HOST_SEAT]) >= HOARD


def _went_out_with_a_set(view: View) -> bool:
    return _went_out(view) and _runs(view)[-1] > 1


def _challenges_won(view: View) -> int:
    """Whoever loses a challenge takes cards straight after it."""
    pairs = _one_after_another(view, HOST_SEAT, HOST_SEAT)
    return sum(isinstance(first, Challenged) and isinstance(second, TookCards) for first, second in pairs)


def _stacked_on_the_host(view: View) -> bool:
    return any(
        all(isinstance(event, Played) and view.effect_of(event.card) in DRAW_CARDS for event in pair)
        for pair in _one_after_another(view, HOST_SEAT, view.seat)
    )


def _jumped_in_on_the_host(view: View) -> bool:
    plays = (event for event in view.history if isinstance(event, Played | JumpedIn))
    return any(
        first.seat == HOST_SEAT and second.seat == view.seat and isinstance(second, JumpedIn)
        for first, second in pairwise(plays)
    )


def _went_out_without_drawing(view: View) -> bool:
    return _went_out(view) and not any(isinstance(event, Drew) and event.seat == view.seat for event in view.history)


GOALS = {
    "Rex": Goal(_went_out_with_a_wild),
    "Ziggy": Goal(_played_a_chord),
    "Gus": Goal(_caught_a_bluff),
    "Baron": Goal(_left_the_host_a_hoard),
    "Pixel": Goal(_went_out_with_a_set),
    "Vera": Goal(_challenges_won, times=3),
    "Nell": Goal(_stacked_on_the_host),
    "Juno": Goal(_jumped_in_on_the_host),
    "Otto": Goal(_went_out_without_drawing),
    "Mabel": Goal(_went_out, times=3),
}
"""These are by host. `ladder.toml` has the words for each."""
