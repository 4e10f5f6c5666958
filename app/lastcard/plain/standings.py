"""The card room's people, its ratings and today's daily results are put into sentences here."""

from lastcard.engine.narration import listed, plural
from lastcard.games import GAMES
from lastcard.play.daily import place_in_words
from lastcard.room.listing import DailyRow, Person, RatingRow, RoomListing

MOST_NAMES_TOLD = 8
"""In a room with more people than this, their names are told only on request."""


def _name(row: Person | RatingRow | DailyRow) -> str:
    return f"{row.name} (you)" if row.own else row.name


def others_in(room: RoomListing) -> list[str]:
    return [person.name for person in room.people if not person.own]


def in_brief(room: RoomListing) -> str:
    others = others_in(room)
    if len(others) > MOST_NAMES_TOLD:
        return f"{len(others)} other people are here."
    return f"Also here: {listed(others)}." if others else "Nobody else is here."


def who(room: RoomListing) -> list[str]:
    by_activity: dict[str, list[str]] = {}
    for person in room.people:
        by_activity.setdefault(person.doing, []).append(_name(person))
    return [f"{doing.capitalize()}: {listed(names)}." for doing, names in by_activity.items()]


def ratings(room: RoomListing) -> list[str]:
    lines = []
    for key, game in GAMES.items():
        rows = [row for row in room.ratings if row.game == key]
        lines.append(f"{game.title} ratings:" if rows else f"Nobody has a rating at {game.title} yet.")
        for row in rows:
            lines.append(f"{row.rank}. {_name(row)}, {row.rating}, after {plural(row.matches, 'match')}.")
    return lines


def daily(room: RoomListing) -> list[str]:
    lines = ["Today's daily match:" if room.daily else "Nobody has finished today's daily match yet."]
    for row in room.daily:
        place = place_in_words(row.place)
        hints = ", using hints" if row.hinted else ""
        lines.append(f"{row.rank}. {_name(row)} came {place}, with {plural(row.score, 'point')}{hints}.")
    if not any(row.own for row in room.daily):
        lines.append("To play it, type back, and then daily.")
    return lines
