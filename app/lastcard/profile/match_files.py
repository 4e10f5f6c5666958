"""Each saved match is one file. Unfinished ones have a folder of their own, so that a launch reads little."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lastcard.engine.errors import Unreadable
from lastcard.profile.counting import Origin, marked
from lastcard.storage.documents import MAX_BYTES
from lastcard.storage.files import decode, locked, make_folder, move_file, read_bytes, write_atomically
from lastcard.storage.record import Record, TooNew, encode, open_file, parse_record
from lastcard.storage.values import printable

UNFINISHED = "unfinished"
FINISHED = "finished"
DAMAGED = "damaged"

Stamp = tuple[int, int]
"""This is a file's time of change and its size."""


@dataclass(eq=False)
class MatchFile:
    """A match's file, which one copy of the game drives at a time. It has no path until it is first written."""

    root: Path
    path: Path | None = None
    last_seen: bytes = b""
    """This copy of the game last read or wrote these bytes there."""
    is_copy: bool = False
    """The first file was deleted or damaged, or lacks moves that were played here, so this took a file of its own."""
    is_taken_over: bool = False
    """Another copy of the game now plays this match, so nothing more is written from here."""
    _stamp: Stamp | None = None
    """The file was like this when it was claimed, or last written since. A claim changes it, and needs no space."""
    _is_behind: bool = False
    """The last write failed."""

    def claim(self) -> Record | None:
        """Make this the match's one driver. Return the match as it now stands, if it has moved on since it was read."""
        if self._is_behind or not self.path:
            return None
        with suppress(OSError, Unreadable), locked(self.root):
            path = self._where_now()
            data = path.read_bytes()
            record = None if data == self.last_seen else parse_record(decode(data))
            if path.parent.name == UNFINISHED:
                os.utime(path, ns=(time.time_ns(),) * 2)
            self.path, self.last_seen, self._stamp, self.is_taken_over = path, data, _stamp_of(path), False
            return record
        return None

    @property
    def seems_taken_over(self) -> bool:
        """This is quick, and takes no lock. The next write finds out for certain."""
        with suppress(OSError):
            return bool(self.path) and not self._is_behind and _stamp_of(self._where_now()) != self._stamp
        return False

    def write(self, record: Record) -> None:
        was_behind, self._is_behind = self._is_behind, True
        with locked(self.root):
            if self.path and not self._is_as_left(self.path):
                is_a_save = isinstance(_fault_of(self._where_now()), TooNew | None)
                self.is_taken_over = is_a_save and not was_behind
                if not self.is_taken_over:
                    self.path, self.last_seen, self.is_copy = None, b"", True
            if not self.is_taken_over:
                self._put(marked(record, Origin.COPIED) if self.is_copy else record)
        self._is_behind = False

    def _put(self, record: Record) -> None:
        data, folder = encode(record), _folder_for(self.root, record)
        path = self.path or folder / f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"
        if data != self.last_seen:
            write_atomically(path, data)
            self.path, self.last_seen, self._stamp = path, data, _stamp_of(path)
        if path.parent != folder:
            move_file(path, folder / path.name)
            self.path = folder / path.name

    def _is_as_left(self, path: Path) -> bool:
        try:
            return path.read_bytes() == self.last_seen and self._stamp in (None, _stamp_of(path))
        except FileNotFoundError:
            return False

    def _where_now(self) -> Path:
        """Another copy of the game may have finished the match."""
        assert self.path
        return self.path if self.path.exists() else self.root / FINISHED / self.path.name


def _stamp_of(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _fault_of(path: Path) -> Unreadable | None:
    try:
        open_file(path)
    except Unreadable as error:
        return error
    return None


@dataclass
class SavedMatch:
    """A match as it stands, and the file that it goes to."""

    record: Record
    file: MatchFile


def _folder_for(root: Path, record: Record) -> Path:
    folder = root / (FINISHED if record.finished else UNFINISHED)
    make_folder(folder)
    return folder


def file_once(root: Path, name: str, record: Record) -> None:
    """Add a match that was played elsewhere. Doing so again makes no second copy."""
    with locked(root):
        path = _folder_for(root, record) / f"{name}.json"
        if not isinstance(_fault_of(path), TooNew):  # Or a later version has filed it already.
            write_atomically(path, encode(record))


def saved_paths(root: Path, *folders: str, since: float = 0) -> list[str]:
    """Return the saves, the most recently played first. They are strings, because thousands of Paths are slow."""
    played_at = {}
    for folder in folders:
        with suppress(OSError), os.scandir(root / folder) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(".json") and entry.is_file():
                        played_at[entry.path] = entry.stat().st_mtime
                except OSError:
                    continue  # Another copy of the game has just moved it.
    recent = [path for path in played_at if played_at[path] >= since]
    return sorted(recent, key=lambda path: (played_at[path], path), reverse=True)


def any_saved(root: Path) -> bool:
    """Tell whether there is a save, without listing what may be thousands."""
    for folder in (UNFINISHED, FINISHED):
        with suppress(OSError), os.scandir(root / folder) as entries:
            if any(entry.name.endswith(".json") for entry in entries):
                return True
    return False


def saved_files(root: Path, *folders: str) -> list[Path]:
    return [Path(path) for path in saved_paths(root, *folders)]


def load(root: Path, path: Path) -> SavedMatch:
    """Open one of our own saves. A damaged one is set aside, and the error says where."""
    try:
        data = read_bytes(path, MAX_BYTES)
        return SavedMatch(parse_record(decode(data)), MatchFile(root, path, data))
    except Unreadable as error:
        if isinstance(error, TooNew) or isinstance(error.__cause__, OSError):
            raise Unreadable(f"The saved match {printable(path.name)} {error}") from error
        raise Unreadable(printable(f"A saved match is damaged, and is kept as {_set_aside(root, path)}")) from error


def _set_aside(root: Path, path: Path) -> Path:
    """Move a damaged save out of the way if possible, and return where it now is."""
    try:
        make_folder(root / DAMAGED)
        return path.rename(root / DAMAGED / f"{path.stem}-{os.urandom(2).hex()}.json")
    except OSError:
        return path
