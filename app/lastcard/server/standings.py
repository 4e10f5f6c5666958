"""The room's ratings and daily results are read from the players' own folders, so no copy can go out of date."""

import asyncio
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic

from lastcard.games import GAMES
from lastcard.profile import counting, history
from lastcard.profile.match_files import FINISHED
from lastcard.profile.paths import Paths
from lastcard.profile.ratings import ratings
from lastcard.profile.settings import load_settings
from lastcard.room.listing import DailyRow, RatingRow
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import is_guest
from lastcard.storage.summary import Summary

MOST_RATINGS = 20
MOST_DAILY_RESULTS = 200
"""This bounds a listing. A player who is further down still gets their own row."""
REFRESH_SECONDS = 2.0
FULL_REFRESH_SECONDS = 60.0
"""Somebody who is not connected changes only when a shared match ends without them, so this can be slow."""
PATIENCE_SECONDS = 0.2
"""A request waits this long for the disk, and then makes do with what is known."""

Stamp = tuple[int, ...]
"""A stamp changes whenever a player finishes a match, deletes one, or changes a setting."""


@dataclass(frozen=True)
class Standing:
    """The room shows this much of one player."""

    name: str
    ratings: tuple[RatingRow, ...]
    """These have no rank yet."""
    latest_daily: Summary | None


def _nameless(identity: str) -> str:
    return "Guest" if is_guest(identity) else "No name"


def _read_stamp(paths: Paths) -> Stamp:
    times = []
    for path in (paths.settings, paths.matches / FINISHED):
        with suppress(OSError):
            times.append(os.stat(path).st_mtime_ns)
    return tuple(times)


def _read_standing(paths: Paths, identity: str) -> Standing:
    settings, _ = load_settings(paths.settings)
    name = settings.name or _nameless(identity)
    saved = list(history.sound_summaries(paths.matches))
    rows = tuple(RatingRow(game, 0, name, rating.now, rating.matches) for game, rating in ratings(saved).items())
    tries = [match for match in counting.counted(saved) if match.daily]
    return Standing(name, rows, max(tries, key=lambda match: match.daily, default=None))


def _rank_ratings(game: str, standings: Mapping[str, Standing]) -> dict[str, RatingRow]:
    rows = [(identity, row) for identity, each in standings.items() for row in each.ratings if row.game == game]
    rows.sort(key=lambda item: (-item[1].rating, item[1].name))
    rank_of: dict[int, int] = {}
    ranked = {}
    for position, (identity, row) in enumerate(rows, 1):
        ranked[identity] = replace(row, rank=rank_of.setdefault(row.rating, position))
    return ranked


def _rank_daily(day: str, standings: Mapping[str, Standing]) -> dict[str, DailyRow]:
    """Tries without hints come first. Among those it is the place that counts, and then the fewest points."""
    results = []
    for identity, standing in standings.items():
        match = standing.latest_daily
        if match and match.daily == day:
            result = (match.hinted, match.finishers[match.seat].place, match.score)
            results.append((result, standing.name, identity))
    rank_of: dict[tuple[bool, int, int], int] = {}
    ranked = {}
    for position, (result, name, identity) in enumerate(sorted(results), 1):
        hinted, place, score = result
        ranked[identity] = DailyRow(rank_of.setdefault(result, position), name, place, score, hinted)
    return ranked


class Standings:
    """It reads only while somebody asks, only what has changed, and always in a thread."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._standings: dict[str, Standing] = {}
        self._stamps: dict[str, Stamp] = {}
        self._ratings: list[dict[str, RatingRow]] = []
        self._daily: dict[str, DailyRow] = {}
        self._ranked_on = ""
        """The ranks were worked out on this date. It is empty if a standing has changed since."""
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
            self._refreshing = asyncio.create_task(self._refresh(here))
            await asyncio.wait([self._refreshing], timeout=PATIENCE_SECONDS)

    def name_of(self, identity: str) -> str:
        standing = self._standings.get(identity)
        return standing.name if standing else _nameless(identity)

    def ratings_for(self, asker: str) -> tuple[RatingRow, ...]:
        self._rank()
        rows = []
        for ranked in self._ratings:
            for identity in _first_and_own(ranked, MOST_RATINGS, asker):
                rows.append(replace(ranked[identity], own=True) if identity == asker else ranked[identity])
        return tuple(rows)

    def daily_for(self, asker: str) -> tuple[DailyRow, ...]:
        self._rank()
        rows = []
        for identity in _first_and_own(self._daily, MOST_DAILY_RESULTS, asker):
            rows.append(replace(self._daily[identity], own=True) if identity == asker else self._daily[identity])
        return tuple(rows)

    def _rank(self) -> None:
        today = str(counting.today())
        if self._ranked_on != today:
            self._ratings = [_rank_ratings(game, self._standings) for game in GAMES]
            self._daily = _rank_daily(today, self._standings)
            self._ranked_on = today

    async def _refresh(self, here: Collection[str]) -> None:
        for identity in list(self._standings):
            if is_guest(identity) and identity not in here:
                self._forget(identity)
        departed, self._departed = self._departed, set()
        await self._read_changes([*here, *departed])
        if monotonic() >= self._full_refresh_due:
            self._full_refresh_due = monotonic() + FULL_REFRESH_SECONDS
            players = await asyncio.to_thread(self._folder.player_identities)
            await self._read_changes({*players, *self._standings})

    async def _read_changes(self, identities: Iterable[str]) -> None:
        def read_stamps() -> dict[str, Stamp]:
            return {identity: _read_stamp(self._folder.paths_of(identity)) for identity in identities}

        for identity, stamp in (await asyncio.to_thread(read_stamps)).items():
            if stamp != self._stamps.get(identity):
                paths = self._folder.paths_of(identity)
                self._standings[identity] = await asyncio.to_thread(_read_standing, paths, identity)
                self._stamps[identity] = stamp
                self._ranked_on = ""

    def _forget(self, identity: str) -> None:
        del self._standings[identity]
        del self._stamps[identity]
        self._ranked_on = ""


def _first_and_own(ranked: Mapping[str, object], most: int, asker: str) -> list[str]:
    identities = list(ranked)[:most]
    if asker in ranked and asker not in identities:
        identities.append(asker)
    return identities
