"""What screens ask of the app. A request that needs no object is an action instead, such as `app.help`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from lastcard.engine.view import Moment
from lastcard.play.starting import NewMatch
from lastcard.profile.match_files import SavedMatch
from lastcard.room.protocol import TableListing
from lastcard.storage.record import Record

if TYPE_CHECKING:  # A launch need not wait for the coach and numpy.
    from lastcard.coach.exercise import Exercise
    from lastcard.play.puzzle_run import PuzzleRun


class SettingsChanged(Message):
    """The profile has changes, which the app is to put into force and save."""


class MatchChanged(Message):
    """The match on the table has moved on, which the scores must show if they are open."""


@dataclass
class PlayEffects(Message):
    names: list[str]


@dataclass
class Go(Message):
    """A request to open the screen for a match, a puzzle or a table."""

    place: object


@dataclass
class SetUpMatch(Message):
    wanted: NewMatch


@dataclass
class PlayMatch(Message):
    saved: SavedMatch


@dataclass
class ReplayMatch(Message):
    record: Record
    start: Moment | None = None


@dataclass
class ReviewMatch(Message):
    record: Record


@dataclass
class TryExercise(Message):
    exercise: "Exercise"


@dataclass
class NextPuzzle(Message):
    run: "PuzzleRun"


@dataclass
class GoToSharedTable(Message):
    table: TableListing
