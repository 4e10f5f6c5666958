"""All that a table shows, in small frozen parts. A widget is bound to one part, and so is left alone by the rest."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import Player
from lastcard.engine.events import Event
from lastcard.engine.handovers import Handover
from lastcard.engine.view import ONLOOKER
from lastcard.play.actions import Action
from lastcard.play.choice import HeldCard
from lastcard.play.seat import TablePresence, Update
from lastcard.play.table.turn import Turn

if TYPE_CHECKING:  # A launch need not wait for the coach and numpy.
    from lastcard.coach.tutor import Guidance
    from lastcard.coach.verdict import Verdict


@dataclass(frozen=True)
class Span:
    """A piece of a line that stands out: words in a tone, or the code of a card or a suit to be shown as one."""

    kind: Literal["card", "suit", "strong", "good", "alert", "advice"]
    text: str


Text = tuple[str | Span, ...]


def joined(separator: str, texts: Iterable[Text]) -> Text:
    return tuple(piece for text in texts for piece in (separator, *text))[1:]


def lines(*texts: Text | str) -> Text:
    """Put each text on a line of its own, leaving out the empty ones."""
    return joined("\n", ((text,) if isinstance(text, str) else text for text in texts if text))


@dataclass(frozen=True)
class Button:
    """An action on offer. Its label and its key are the action's own, unless they are given here."""

    action: Action
    look: str = ""
    """This is -primary, -quiet, -unavailable or a suit's colours. An unavailable button only keeps its place."""
    label: str | None = None
    key: str | None = None
    argument: str | int | None = None


@dataclass(frozen=True)
class PromptState:
    """The message box."""

    title: str = ""
    text: Text = ()
    buttons: tuple[Button, ...] = ()
    focus: int | None = None
    """Enter presses this button."""
    look: str = ""
    footnote: str = ""
    grouped_answers: int = 1
    """This many of the first buttons are of one kind."""


@dataclass(frozen=True)
class Badge:
    """A word for what has just happened to a seat. It stays until the seat next acts, so it needs no motion."""

    text: str
    brief: str
    """A narrow seat says this instead."""
    is_bad_news: bool = False

    @classmethod
    def for_draws(cls, count: int) -> "Badge":
        return cls(f"DREW {count}", f"+{count}")


@dataclass(frozen=True)
class SeatState:
    """A player, as the whole table sees them."""

    player: Player
    name: str
    mood: str
    cards: int
    score: int
    badge: Badge | None
    is_to_move: bool
    is_leading: bool
    can_be_swapped_with: bool
    is_away: bool = False


@dataclass(frozen=True)
class DeckState:
    """The draw pile."""

    count: int
    takes_clicks: bool
    is_marked: bool


@dataclass(frozen=True)
class DiscardState:
    """The top few discards, and the suit that was named with the last."""

    cards: tuple[str, ...]
    named_suit: str


@dataclass(frozen=True)
class CaptionState:
    """The words beside the piles."""

    what_fits: Text
    arrow: str
    who_follows: str
    kind_of_match: tuple[str, ...]
    """These say the same thing, from the longest way to the shortest."""
    opens_help: bool
    goal: str = ""


@dataclass(frozen=True)
class HandState:
    """The player's cards in the order that they are shown, and the places of those that stand out."""

    cards: tuple[HeldCard, ...] = ()
    cursor: int | None = None
    marked: int | None = None
    is_stuck: bool = False
    """It is the player's turn to play a card, and none fits."""
    marks: tuple[str, ...] = ()
    """After a hint, each card that fits has a word for how good it is."""
    mark: str = "BEST"


@dataclass(frozen=True)
class LogState:
    """The latest events of the hand, and who to tell them of."""

    events: tuple[Event, ...]
    names: tuple[str, ...]
    is_own_turn: bool
    own_seat: int
    handovers: tuple[Handover, ...]
    first: int
    """So many of the hand's events came before these."""


@dataclass(frozen=True)
class ResultState:
    """The end of a hand or a match."""

    update: Update
    postscript: tuple[str, ...] = ()
    rating_news: str = ""
    """This may come a moment after the rest."""


@dataclass(frozen=True)
class ReplayState:
    """The place that a replay has reached."""

    index: int
    last: int
    deals: tuple[int, ...]
    is_playing: bool
    open_hands: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, eq=False)
class TableState:
    """The whole table. The parts that have a default are for some kinds of table only."""

    turn: Turn
    seats: tuple[SeatState, ...]
    deck: DeckState
    discard: DiscardState
    caption: CaptionState
    hand: HandState
    log: LogState
    prompt: PromptState
    status: tuple[str, ...]
    remarks: tuple[Remark, ...]
    result: ResultState | None
    question: Hashable
    """This changes whenever an Enter or a click would mean something new."""
    clues: Text = ()
    guidance: "Guidance | None" = None
    verdict: "Verdict | None" = None
    replay: ReplayState | None = None
    presence: TablePresence | None = None
    curtain: str = ""
    """These words hang where the hand would be."""

    @property
    def update(self) -> Update:
        return self.turn.update

    @property
    def own_seat(self) -> SeatState | None:
        return None if self.turn.view.seat == ONLOOKER else self.seats[self.turn.view.seat]
