"""This module alone decides which matches count towards a player's record. The rest are practice.

A match counts only if it was dealt here and played once, forwards, by one person at the keyboard.
Of the tries at a daily match, the first counts.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from enum import Enum, auto

from lastcard.storage.modes import LESSON
from lastcard.storage.record import Record, summarise
from lastcard.storage.summary import SCRIPT, Summary

ONE_SITTING = timedelta(hours=2)


class Origin(Enum):
    """The way in which a match came to stand where it does."""

    DEALT = auto()
    PREPARED = auto()
    FROM_A_FILE = auto()
    COPIED = auto()
    UNDONE = auto()
    DAILY_RETAKEN = auto()
    JOINED_LATE = auto()
    SCOUTED = auto()


class Look(Enum):
    """A look at a saved match, named by the most that it gives the player."""

    PAST = auto()
    """This is only what their seat has already seen."""
    ADVICE = auto()
    HIDDEN_CARDS = auto()
    """These are the other hands, or the draws to come."""


def today() -> date:
    """Return the date of the daily match, which is the same in every time zone."""
    return datetime.now(UTC).date()


def marked(record: Record, origin: Origin) -> Record:
    """Return the record, marked as practice unless it may still count."""
    if origin is Origin.DEALT and not record.hot_seat:
        return record
    return replace(record, practice=True)


def dated(record: Record) -> Record:
    """Given a record that has just changed, note the date if this finishes the daily match of an earlier day.

    One that merely ran past midnight still belongs to its own day.
    """
    if not record.daily or not record.match.winners or record.daily >= str(today()):
        return record
    in_one_sitting = str(record.started.date()) == record.daily and datetime.now(UTC) - record.started <= ONE_SITTING
    return record if in_one_sitting else replace(record, finished_on=str(today()))


def why_unrated(match: Summary) -> str:
    """Return why a match cannot move a rating, or an empty string if it can."""
    if match.joined_late:
        return "you joined this match late"
    if match.practice:
        return "this match was practice"
    if match.hinted:
        return "you had a hint"
    if match.level == SCRIPT:
        return "a bot of your own has no rating"
    return ""


def is_sealed(record: Record) -> bool:
    """Tell whether the record is a daily match that counts, and whose cards must therefore stay unseen."""
    return bool(record.daily) and not record.practice and not record.match.winners


def after_look(record: Record, look: Look) -> Record:
    """Return the record as the look leaves it. Advice counts as a hint, and hidden cards as an undo."""
    if look is Look.PAST or record.match.winners or record.practice or record.mode == LESSON:
        return record
    if look is Look.HIDDEN_CARDS:
        return marked(record, Origin.SCOUTED)
    return record if why_unrated(summarise(record)) else replace(record, hinted=True)


def order_of_tries(summary: Summary) -> tuple[str, bool, bool]:
    """Sort tries at one daily match. A copy began when its original did, and comes after it."""
    return summary.started, summary.practice, not summary.finished


def counted(saved: Iterable[Summary]) -> list[Summary]:
    """Return the finished matches that are not practice, in the order in which they began."""
    matches = [match for match in with_repeats_as_practice(saved) if match.finished and not match.practice]
    return sorted(matches, key=lambda match: match.started)


def with_repeats_as_practice(saved: Iterable[Summary]) -> list[Summary]:
    """Return the summaries in their order. Two terminals can each begin a first try, and only one of those counts.

    Somebody who turns out to have had two seats in one shared match has played themselves, and neither seat counts.
    """
    judged = list(saved)
    seat_in = {(match.started, match.game): match.seat for match in judged if match.seat and not match.practice}
    if seat_in:
        seats = ((match.started, match.game, match.seat) for match in judged if not match.practice)
        twice = {started for started, game, seat in seats if seat_in.get((started, game), seat) != seat}
        judged = [match._replace(practice=True) if match.started in twice else match for match in judged]
    daily_places = [place for place, summary in enumerate(judged) if summary.daily]
    daily_places.sort(key=lambda place: order_of_tries(judged[place]))
    days_tried = set()
    for place in daily_places:
        summary = judged[place]
        if summary.daily in days_tried:
            judged[place] = summary._replace(practice=True)
        days_tried.add(summary.daily)
    return judged
