"""The happenings that a character might remark on. Each is found in the public view alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lastcard.engine import events
from lastcard.engine.cards import Effect
from lastcard.engine.scoring import leaders, standings
from lastcard.engine.view import View

LONG_RUN_OF_DRAWS = 4
COMEBACK_POINTS = 30
"""Taking the lead is a comeback from at least this far behind."""
STUCK_POINTS = 50


@dataclass(frozen=True)
class Occasion:
    key: str
    """A character's lines for it are under this key."""
    mood: str
    chance: float
    """This is how likely it is to be worth a remark."""

    @property
    def about_the_speaker(self) -> bool:
        return self.key.startswith(("i_", "my_"))


OCCASIONS = {
    occasion.key: occasion
    for occasion in (
        Occasion("hello", "happy", 1.0),
        Occasion("welcome_back", "happy", 1.0),
        Occasion("i_draw_long", "worried", 0.8),
        Occasion("you_draw_long", "smug", 0.9),
        Occasion("i_take_four", "cross", 0.9),
        Occasion("i_give_four", "smug", 0.6),
        Occasion("you_forget", "smug", 1.0),
        Occasion("i_go_wild", "happy", 0.2),
        Occasion("you_go_wild", "worried", 0.3),
        Occasion("my_last_card", "smug", 0.4),
        Occasion("your_last_card", "worried", 0.5),
        Occasion("i_go_out", "happy", 0.6),
        Occasion("you_go_out", "cross", 0.7),
        Occasion("i_am_stuck", "cross", 1.0),
        Occasion("you_are_stuck", "smug", 1.0),
        Occasion("my_comeback", "happy", 1.0),
        Occasion("your_comeback", "worried", 1.0),
        Occasion("i_win", "happy", 1.0),
        Occasion("you_win", "happy", 1.0),
    )
}


class Opening(NamedTuple):
    """A chance to speak, and the seat that it is about."""

    occasion: Occasion
    about: int


def _about(seat: int, *keys: str) -> list[Opening]:
    return [Opening(OCCASIONS[key], seat) for key in keys]


def openings(view: View, index: int, people: list[int]) -> Iterator[Opening]:
    """Yield what one event of the hand could be remarked on for. The weightiest comes first."""
    event = view.history[index]
    before = view.history[max(0, index - LONG_RUN_OF_DRAWS) : index]
    match event:
        case events.Dealt() if view.hand_number == 1 and people:
            yield from _about(people[0], "hello")
        case events.ForgotToDeclare():
            yield from _about(event.seat, "you_forget")
        case events.Drew() if _draws_in_a_row(event.seat, before) + 1 == LONG_RUN_OF_DRAWS:
            yield from _about(event.seat, "i_draw_long", "you_draw_long")
        case events.Forced() if event.count:
            plays = [earlier for earlier in before if isinstance(earlier, events.Played)]
            if plays and view.effect_of(plays[-1].card) is Effect.DRAW_FOUR:
                yield from _about(event.seat, "i_take_four")
                yield from _about(plays[-1].seat, "i_give_four")
        case events.Played() if event.cards_left:
            declared = bool(before) and isinstance(before[-1], events.Declared)
            if event.cards_left == 1 and (declared or not view.game.words.declaration):
                yield from _about(event.seat, "my_last_card", "your_last_card")
            if view.deck[event.card].wild and view.effect_of(event.card) is Effect.NONE:
                yield from _about(event.seat, "i_go_wild", "you_go_wild")
        case events.WentOut():
            yield from _openings_after_a_hand(view, people)
            yield from _about(event.seat, "i_go_out", "you_go_out")


def _draws_in_a_row(seat: int, history: tuple[events.Event, ...]) -> int:
    count = 0
    for event in reversed(history):
        if not isinstance(event, events.Drew) or event.seat != seat:
            break
        count += 1
    return count


def _openings_after_a_hand(view: View, people: list[int]) -> Iterator[Opening]:
    result = view.results[-1]
    for seat in sorted(view.winners, key=lambda seat: seat not in people):
        yield from _about(seat, "i_win", "you_win")
    before = standings(view.rules, [total - added for total, added in zip(view.scores, result.points, strict=True)])
    for seat in leaders(view.rules, view.scores):
        if before[seat] - min(before) >= COMEBACK_POINTS:
            yield from _about(seat, "my_comeback", "your_comeback")
    for seat, cards in enumerate(result.leftovers):
        if result.points[seat] >= STUCK_POINTS and any(view.deck[card].wild for card in cards):
            yield from _about(seat, "i_am_stuck", "you_are_stuck")
