"""What screens ask of the app. A request that needs no object is an action instead, such as `app.help`."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.message import Message

from lastcard.engine.view import Moment
from lastcard.storage.record import Record


class SettingsChanged(Message):
    """The news that the profile has changes, which the app is to put into force and save."""


class MatchChanged(Message):
    """The news that the match on the table has moved on, which the scores must show if they are open."""


@dataclass
class PlayEffects(Message):
    """A request to play sound effects."""

    names: list[str]


@dataclass
class Go(Message):
    """A request to open the screen for a match, a review, a puzzle or a table. `LastcardApp._go` lists the places."""

    place: object


@dataclass
class WhenInSight(Message):
    """A request to do something that shows, at once or when the boss screen has gone. It may be a coroutine's call."""

    act: Callable[[], object]


@dataclass
class ReplayMatch(Message):
    """A request to open the replay of a match, at its beginning or at some later moment."""

    record: Record
    start: Moment | None = None
