"""The match of the day: the same for everyone, from the date alone."""

from collections.abc import Sequence
from datetime import UTC, date, datetime

from lastcard.engine.match import Setup
from lastcard.engine.narration import plural
from lastcard.engine.shuffle import derive
from lastcard.engine.view import View
from lastcard.games.one import ONE

LEVEL = "hard"


def today() -> date:
    return datetime.now(UTC).date()


def daily_setup(day: date) -> Setup:
    return Setup(ONE, seats=4, target=100, seed=derive(0, f"daily {day}"))


def share_text(day: str, view: View, practice: bool) -> Sequence[str]:
    """It names no card, and nothing of the others' hands."""
    score = view.scores[view.seat]
    place = ("1st", "2nd", "3rd", "4th")[min(3, sum(other < score for other in view.scores))]
    marks = " ".join("★" if hand.went_out == view.seat else "·" for hand in view.results)
    return (
        f"Lastcard daily {day}" + " (practice)" * practice,
        f"{place} of {len(view.scores)}, with {plural(score, 'point')}",
        f"Hands: {marks}",
    )
