"""What a list or a statistic needs to know of a match."""

from typing import NamedTuple


class Summary(NamedTuple):
    game: str
    started: str
    """ISO 8601 in UTC, so that it sorts."""
    level: str
    rules: str
    seats: int
    hands: int
    """Those that have been scored."""
    points: int
    """What the player's leftover cards were worth, in all."""
    score: int
    finished: bool
    won: bool
    practice: bool
    daily: str

    @property
    def outcome(self) -> str:
        result = "unfinished" if not self.finished else "won" if self.won else "lost"
        return ", ".join([result, *["daily"] * bool(self.daily), *["practice"] * self.practice])
