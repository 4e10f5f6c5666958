"""A summary is what a list or a statistic needs to know of a match. It is the first line of a save."""

from datetime import datetime
from typing import NamedTuple

from lastcard.storage.modes import CIRCUIT
from lastcard.storage.values import in_local_time

SCRIPT = "script"


class Finisher(NamedTuple):
    """This is how one seat ended a match."""

    name: str
    kind: str
    """This is HUMAN, SCRIPT or a computer's level."""
    side: int
    """Partners have the same side, and nobody else does."""
    place: int
    """This is 1 for the winners. Equal scores share a place."""


class Summary(NamedTuple):
    game: str
    started: str
    """This is ISO 8601 in UTC, so that it sorts."""
    level: str
    rules: str
    seats: int
    hands: int
    """This many hands have been scored."""
    points: int
    """The player's leftover cards were worth this much in all."""
    score: int
    finished: bool
    won: bool
    practice: bool
    daily: str
    seat: int = 0
    finishers: tuple[Finisher, ...] = ()
    """There is one for each seat, once the match is finished."""
    mode: str = ""
    hinted: bool = False
    joined_late: bool = False
    finished_on: str = ""
    gave_up: bool = False

    @property
    def begun(self) -> datetime:
        """Return when the match began by the player's own clock, which is how every date is shown."""
        return in_local_time(datetime.fromisoformat(self.started))

    @property
    def cost_of_deleting(self) -> str:
        has_stars = self.mode == CIRCUIT and self.won and not self.practice
        return f"It will no longer count in your statistics{', and its stars and prizes go with it' * has_stars}."

    @property
    def outcome(self) -> str:
        words = ["unfinished"]
        if self.gave_up:
            words = ["gave up"]
        elif self.finished:
            words = ["won" if self.won else "lost"]
        if self.daily:
            words.append("daily")
        elif self.mode:
            words.append(self.mode)
        if self.joined_late:
            words.append("joined late")
        elif self.practice:
            words.append("practice")
        elif self.hinted:
            words.append("hints")
        return ", ".join(words)
