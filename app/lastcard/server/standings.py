"""The boards show the room's own results, under the names in the players' settings.

A daily match is played in its player's own process, so its result reaches the record from their folder.
"""

import asyncio
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import TypeVar

from lastcard.profile import counting, history
from lastcard.profile.match_files import FINISHED
from lastcard.profile.paths import Paths
from lastcard.profile.settings import load_settings
from lastcard.room.listing import DailyRow, RatingRow
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import is_guest
from lastcard.server.results import DailyResult, Results
from lastcard.server.results_ratings import RoomRating, RoomRatings

MOST_RATINGS = 20
MOST_DAILY_RESULTS = 200
"""This bounds a listing. A player who is further down still gets their own row."""
REFRESH_SECONDS = 2.0
FULL_REFRESH_SECONDS = 60.0
"""Somebody who is not connected changes only when a shared match ends without them, so this can be slow."""
PATIENCE_SECONDS = 0.2
"""A request waits this long for the disk, and then makes do with what is known."""

Row = TypeVar("Row", RatingRow, DailyRow)
Stamp = tuple[int, ...]
"""A stamp changes whenever a player finishes a match, deletes one, or changes a setting."""


def _nameless(identity: str) -> str:
    return "Guest" if is_guest(identity) else "No name"


def _read_stamp(paths: Paths) -> Stamp:
    times = []
    for path in (paths.settings, paths.matches / FINISHED):
        with suppress(OSError):
            times.append(os.stat(path).st_mtime_ns)
    return tuple(times)


def _first_tries(paths: Paths, identity: str) -> list[DailyResult]:
    return [
        DailyResult(identity, match.daily, match.started, match.hinted, match.finishers[match.seat].place, match.score)
        for match in counting.counted(history.sound_summaries(paths.matches))
        if match.daily
    ]


def _rank_ratings(game: str, ratings: Mapping[str, RoomRating], names: Mapping[str, str]) -> dict[str, RatingRow]:
    rows = [
        (identity, RatingRow(game, 0, names[identity], round(rating.skill.rating), rating.matches))
        for identity, rating in ratings.items()
        if identity in names
    ]
    rows.sort(key=lambda item: (-item[1].rating, item[1].name))
    rank_of: dict[int, int] = {}
    ranked = {}
    for position, (identity, row) in enumerate(rows, 1):
        ranked[identity] = replace(row, rank=rank_of.setdefault(row.rating, position))
    return ranked


def _rank_daily(tries: Iterable[DailyResult], names: Mapping[str, str]) -> dict[str, DailyRow]:
    """Tries without hints come first. Among those it is the place that counts, and then the fewest points."""
    results = [
        ((bool(each.hinted), each.place, each.score), names[each.identity], each.identity)
        for each in tries
        if each.identity in names
    ]
    rank_of: dict[tuple[bool, int, int], int] = {}
    ranked = {}
    for position, (result, name, identity) in enumerate(sorted(results), 1):
        hinted, place, score = result
        ranked[identity] = DailyRow(rank_of.setdefault(result, position), name, place, score, hinted)
    return ranked


class Standings:
    """The boards of ratings and daily results. It reads only what has changed, and always in a thread."""

    def __init__(self, folder: DataFolder, results: Results) -> None:
        self._folder = folder
        self._results = results
        self._room_ratings = RoomRatings(results)
        self._names: dict[str, str] = {}
        """Only these people are on the boards. Each has a folder, which a guest has only while they are here."""
        self._stamps: dict[str, Stamp] = {}
        self._unrecorded: list[DailyResult] = []
        self._ratings: list[dict[str, RatingRow]] = []
        self._daily: dict[str, DailyRow] = {}
        self._ranked_from: object = None
        self._departed: set[str] = set()
        """These people have left since the last refresh."""
        self._refreshing: asyncio.Task[None] | None = None
        self._refresh_due = 0.0
        self._full_refresh_due = 0.0

    def note_departure(self, identity: str) -> None:
        if not is_guest(identity):  # A guest is shown only while they are here.
            self._departed.add(identity)

    async def catch_up(self, here: Collection[str]) -> None:
        is_due = monotonic() >= self._refresh_due or any(identity not in self._stamps for identity in here)
        if is_due and (self._refreshing is None or self._refreshing.done()):
            self._refresh_due = monotonic() + REFRESH_SECONDS
            departed, self._departed = self._departed, set()
            self._refreshing = asyncio.create_task(asyncio.to_thread(self._refresh, set(here), departed))
            await asyncio.wait([self._refreshing], timeout=PATIENCE_SECONDS)

    def name_of(self, identity: str) -> str:
        return self._names.get(identity) or _nameless(identity)

    def ratings_for(self, asker: str) -> tuple[RatingRow, ...]:
        return tuple(row for ranked in self._ratings for row in _first_and_own(ranked, MOST_RATINGS, asker))

    def daily_for(self, asker: str) -> tuple[DailyRow, ...]:
        return tuple(_first_and_own(self._daily, MOST_DAILY_RESULTS, asker))

    def _refresh(self, here: set[str], departed: set[str]) -> None:
        """Only one of these runs at a time."""
        for identity in [identity for identity in self._stamps if is_guest(identity) and identity not in here]:
            del self._stamps[identity]
            self._names.pop(identity, None)
        ratings = self._room_ratings.update()
        strangers = {identity for rated in ratings.values() for identity in rated if identity not in self._stamps}
        identities = here | departed | {identity for identity in strangers if not is_guest(identity)}
        if monotonic() >= self._full_refresh_due:
            self._full_refresh_due = monotonic() + FULL_REFRESH_SECONDS
            identities |= {*self._folder.player_identities(), *self._stamps}
        for identity in identities:
            self._read_changes(identity)
        if self._unrecorded:
            with suppress(OSError):  # The next refresh tries again.
                self._results.add_daily(self._unrecorded)
                self._unrecorded = []
        names, tries = dict(self._names), self._results.daily(str(counting.today()))
        if self._ranked_from != (ratings, tries, names):
            self._ranked_from = (ratings, tries, names)
            self._ratings = [_rank_ratings(game, rated, names) for game, rated in ratings.items()]
            self._daily = _rank_daily(tries, names)

    def _read_changes(self, identity: str) -> None:
        paths = self._folder.paths_of(identity)
        stamp = _read_stamp(paths)
        if stamp == self._stamps.get(identity):
            return
        if stamp:
            self._names[identity] = load_settings(paths.settings)[0].name or _nameless(identity)
            self._unrecorded += _first_tries(paths, identity)
        else:
            self._names.pop(identity, None)
        self._stamps[identity] = stamp


def _first_and_own(ranked: Mapping[str, Row], most: int, asker: str) -> Iterator[Row]:
    for position, (identity, row) in enumerate(ranked.items()):
        if identity == asker:
            yield replace(row, own=True)
        elif position < most:
            yield row
