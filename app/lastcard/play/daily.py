"""The daily match is the same for everyone, and comes from the date alone."""

from datetime import date

from lastcard.bots.players import line_up
from lastcard.engine.match import Match, Setup
from lastcard.engine.narration import plural
from lastcard.engine.shuffle import derive
from lastcard.games import DAILY_GAME
from lastcard.profile import counting
from lastcard.profile.counting import Origin
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from lastcard.storage.values import DEFAULT_NAME

LEVEL = "hard"
PLACES = ("1st", "2nd", "3rd", "4th")


def daily_setup(day: date) -> Setup:
    return Setup(DAILY_GAME, seats=len(PLACES), target=100, seed=derive(0, f"daily {day}"))


def todays_match(profile: Profile) -> SavedMatch:
    """Return the first try until it is finished, and after that a new match for practice."""
    day = counting.today()
    first_try = profile.saves.first_daily_try(str(day))
    if first_try and not first_try.record.match.winners:
        return first_try
    setup = daily_setup(day)
    record = Record(Match(setup), line_up([DEFAULT_NAME], setup.seats, LEVEL, setup.seed), daily=str(day))
    return profile.saves.new(record, Origin.DAILY_RETAKEN if first_try else Origin.DEALT)


def lines_to_share(profile: Profile, day: str) -> list[str]:
    """Return the result of the day's first try, if that is finished. It gives away no card."""
    first_try = profile.saves.first_daily_try(day) if day else None
    if not first_try or not first_try.record.match.winners:
        return []
    record = first_try.record
    scores = record.match.scores
    own_score = scores[record.seat]
    seats_ahead = sum(score < own_score for score in scores)
    marks = ["★" if result.went_out == record.seat else "·" for result in record.match.results]
    heading = f"Lastcard daily {day} (practice)" if record.practice else f"Lastcard daily {day}"
    return [
        heading,
        f"{PLACES[min(seats_ahead, len(PLACES) - 1)]} of {len(scores)}, with {plural(own_score, 'point')}",
        f"Hands: {' '.join(marks)}",
    ]
