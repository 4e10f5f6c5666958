"""A summary is what a list or a statistic needs to know of a match. It is the first line of a save."""

from typing import NamedTuple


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

    @property
    def outcome(self) -> str:
        words = ["unfinished"]
        if self.finished:
            words = ["won" if self.won else "lost"]
        if self.daily:
            words.append("daily")
        if self.practice:
            words.append("practice")
        return ", ".join(words)
