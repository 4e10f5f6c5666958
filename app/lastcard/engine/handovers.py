"""A seat at a shared table may change hands. This keeps track of who made which of its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from lastcard.engine.events import Event
from lastcard.engine.narration import Narrator


@dataclass(frozen=True)
class Handover:
    """A point from which somebody else makes a seat's moves. Hands, and the events of each, count from 0."""

    seat: int
    hand: int
    event: int
    name: str = ""
    """This is empty for the player whose name the seat now has."""


def stand_in_for(name: str) -> str:
    return f"{name}'s stand-in"


def signed(handovers: Sequence[Handover], seat: int, name: str) -> tuple[Handover, ...]:
    """Put a name to all that the seat's player has done, because the seat is about to get another name."""
    first = Handover(seat, 0, 0)
    has_first = any(replace(each, name="") == first for each in handovers)
    complete = handovers if has_first else (first, *handovers)
    return tuple(replace(each, name=each.name or name) if each.seat == seat else each for each in complete)


def in_hand(handovers: Sequence[Handover], hand: int) -> tuple[Handover, ...]:
    """Return those that bear on one hand, as if each seat's latest from before it had come at its deal."""
    earlier = {each.seat: replace(each, hand=hand, event=0) for each in handovers if each.hand < hand}
    return (*(each for each in earlier.values() if each.name), *(each for each in handovers if each.hand == hand))


def narrator_at(narrator: Narrator, handovers: Sequence[Handover], event: int) -> Narrator:
    """Return a narrator for one event, given its hand's handovers."""
    others = {each.seat: each.name for each in handovers if each.event <= event}
    names = [others.get(seat) or name for seat, name in enumerate(narrator.names)]
    return replace(
        narrator, names=names, you=None if narrator.you is None or others.get(narrator.you) else narrator.you
    )


def credited(
    narrator: Narrator, handovers: Sequence[Handover], events: Sequence[Event], first: int = 0
) -> Iterator[tuple[Narrator, Sequence[Event]]]:
    """Split the events at their hand's handovers, and give each part its narrator. `first` events came before."""
    end = first + len(events)
    for start, stop in pairwise(sorted({first, end, *(each.event for each in handovers if first < each.event < end)})):
        yield narrator_at(narrator, handovers, start), events[start - first : stop - first]


def credited_sentences(
    narrator: Narrator, handovers: Sequence[Handover], events: Sequence[Event], first: int = 0
) -> list[str]:
    return [line for voice, part in credited(narrator, handovers, events, first) for line in voice.sentences(part)]
