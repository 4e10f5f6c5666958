"""The room's own record of shared matches and first daily results, which no player can change.

The database is worked on in memory, and its file is replaced whole like every other, so a plain copy is a sound backup.
"""

import logging
import os
import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from lastcard.engine.errors import LastcardError
from lastcard.storage.files import is_missing, make_folder, write_atomically

log = logging.getLogger("lastcard")

FORMAT = 1
SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE results (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, game TEXT NOT NULL);
CREATE TABLE placings (
    result INTEGER NOT NULL REFERENCES results, seat INTEGER NOT NULL,
    identity TEXT NOT NULL, kind TEXT NOT NULL, side INTEGER NOT NULL, place INTEGER NOT NULL, counts INTEGER NOT NULL,
    PRIMARY KEY (result, seat)
) WITHOUT ROWID;
CREATE TABLE daily (
    identity TEXT NOT NULL, day TEXT NOT NULL, started TEXT NOT NULL,
    hinted INTEGER NOT NULL, place INTEGER NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (day, identity)
) WITHOUT ROWID;
"""
KEEP_THE_EARLIER_TRY = """
ON CONFLICT DO UPDATE
SET (started, hinted, place, score) = (excluded.started, excluded.hinted, excluded.place, excluded.score)
WHERE excluded.started < started
"""


class Placing(NamedTuple):
    """One seat's part in a result."""

    identity: str
    """This is empty for a computer, and for a person whom the room cannot trace."""
    kind: str
    side: int
    place: int
    counts: bool
    """The result moves this person's rating."""


class Result(NamedTuple):
    """The end of a shared match, or the giving up of one seat in it."""

    name: str
    """No two results have the same name, which is how each is recorded only once."""
    game: str
    placings: tuple[Placing, ...]


class DailyResult(NamedTuple):
    """Somebody's first try at a daily match."""

    identity: str
    day: str
    started: str
    hinted: bool
    place: int
    score: int


class Results:
    """The record of results. Its methods wait for the disk, so they belong in a thread.

    A change that cannot be written raises OSError and changes nothing. Making a change twice does no harm.
    """

    def __init__(self, path: Path) -> None:
        self.merges = 0
        """This counts the times that results already recorded have changed."""
        self._path = path
        self._lock = threading.Lock()
        self._database = self._empty_database()

    def open(self, earlier_results: Callable[[], Iterable[Result]]) -> None:
        """Read the file. A room that has none begins with its earlier results."""
        if not is_missing(self._path) and self._load():
            return
        with self._database:
            self._database.executescript(SCHEMA)
            for result in earlier_results():
                self._insert(result)
        try:
            self._write()
        except OSError as error:  # The next change writes all of it, or else the next start finds it all again.
            log.warning("Cannot save the room's results yet: %s", error.strerror)

    def has(self, name: str) -> bool:
        with self._lock:
            return self._database.execute("SELECT 1 FROM results WHERE name = ?", [name]).fetchone() is not None

    def add(self, result: Result) -> None:
        with self._changing():
            self._insert(result)

    def add_daily(self, tries: Iterable[DailyResult]) -> None:
        with self._changing():
            self._database.executemany(f"INSERT INTO daily VALUES (?, ?, ?, ?, ?, ?) {KEEP_THE_EARLIER_TRY}", tries)

    def merge(self, old_identity: str, new_identity: str) -> None:
        """Give one identity the results of another. Of two tries at a daily match, the earlier is kept."""
        if old_identity == new_identity:
            return
        both = {"old": old_identity, "new": new_identity}
        with self._changing():
            self._database.execute("UPDATE placings SET identity = :new WHERE identity = :old", both)
            tries = "SELECT :new, day, started, hinted, place, score FROM daily WHERE identity = :old"
            self._database.execute(f"INSERT INTO daily {tries} {KEEP_THE_EARLIER_TRY}", both)
            self._database.execute("DELETE FROM daily WHERE identity = :old", both)
        self.merges += 1

    def after(self, count: int = 0) -> list[Result]:
        """Return the results that follow the first `count`, in the order in which they were recorded."""
        with self._lock:
            rows = self._database.execute(
                "SELECT name, game, identity, kind, side, place, counts FROM results JOIN placings ON result = number "
                "WHERE number > ? ORDER BY number, seat",
                [count],
            ).fetchall()
        return [
            Result(name, game, tuple(Placing(*row[2:]) for row in seats))
            for (name, game), seats in groupby(rows, key=lambda row: row[:2])
        ]

    def daily(self, day: str) -> list[DailyResult]:
        with self._lock:
            return [DailyResult(*row) for row in self._database.execute("SELECT * FROM daily WHERE day = ?", [day])]

    def _load(self) -> bool:
        """Return False if the file was damaged, and has been set aside."""
        data = self._path.read_bytes()
        try:
            self._database.deserialize(data or b"\0")  # It cannot take an empty file.
            (version,) = self._database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise LastcardError(f"{self._path} is from a newer version of Lastcard; upgrade to open it")
            if version == FORMAT and self._database.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return True
        except sqlite3.DatabaseError:
            pass
        kept = self._path.rename(self._path.with_suffix(f".damaged-{os.urandom(2).hex()}"))
        log.warning("The room's results are damaged, and are kept as %s. The players' matches take their place", kept)
        self._database = self._empty_database()
        return False

    def _empty_database(self) -> sqlite3.Connection:
        database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, database.close)  # A thread may still be reading as the room closes.
        return database

    def _insert(self, result: Result) -> None:
        added = self._database.execute("INSERT OR IGNORE INTO results (name, game) VALUES (?, ?)", result[:2])
        if added.rowcount:
            rows = [(added.lastrowid, seat, *placing) for seat, placing in enumerate(result.placings)]
            self._database.executemany("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            before, changes = self._database.serialize(), self._database.total_changes
            with self._database:
                yield
            if self._database.total_changes != changes:
                try:
                    self._write()
                except OSError:
                    self._database.deserialize(before)
                    raise

    def _write(self) -> None:
        make_folder(self._path.parent)
        write_atomically(self._path, self._database.serialize())
