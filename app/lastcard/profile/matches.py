"""The folder of saved matches. Unfinished ones have a folder of their own, so a launch reads little."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lastcard.engine.errors import Unreadable
from lastcard.storage.documents import MAX_BYTES
from lastcard.storage.files import decode, locked, read_bytes, write_atomically
from lastcard.storage.record import Record, TooNew, encode, parse_record
from lastcard.storage.values import printable

UNFINISHED, FINISHED, DAMAGED = "unfinished", "finished", "damaged"


@dataclass
class Slot:
    """The file of one match, and what this copy of the game last saw in it."""

    root: Path
    path: Path | None = None
    known: bytes = b""

    def save(self, data: bytes, finished: bool) -> bool:
        """Write the match. If another copy has changed the file, take a new one and return True."""
        if data == self.known:
            return False
        with locked(self.root):
            forked = self.path is not None and _content(self.path) != self.known
            if self.path is None or forked:
                self.path, self.known = self._folder(finished) / _new_name(), b""
            try:
                write_atomically(self.path, data)
            except OSError:
                if not self.known:
                    self.path = None
                raise
            self.known = data
            if finished != (self.path.parent.name == FINISHED):
                self.path = self.path.rename(self._folder(finished) / self.path.name)
        return forked

    def _folder(self, finished: bool) -> Path:
        folder = self.root / (FINISHED if finished else UNFINISHED)
        folder.mkdir(exist_ok=True)
        return folder


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _new_name() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"


def file_once(root: Path, name: str, record: Record) -> None:
    """Add a match that was played elsewhere. Doing so again makes no second copy."""
    with locked(root):
        folder = root / (FINISHED if record.match.winners else UNFINISHED)
        folder.mkdir(exist_ok=True)
        write_atomically(folder / f"{name}.json", encode(record))


def saved_paths(root: Path, *folders: str, since: float = 0) -> list[str]:
    """The most recently played first. They are strings, because making thousands of Paths is slow."""
    found = []
    for folder in folders:
        with suppress(OSError), os.scandir(root / folder) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(".json") and entry.is_file():
                        found.append((entry.stat().st_mtime, entry.path))
                except OSError:
                    continue  # Another copy of the game has just moved it.
    return [path for played, path in sorted(found, reverse=True) if played >= since]


def saved_files(root: Path, *folders: str) -> Iterator[Path]:
    return map(Path, saved_paths(root, *folders))


def load(root: Path, path: Path) -> tuple[Record, Slot]:
    """Open one of our own saves. A damaged one is set aside, and the error says where."""
    name = printable(path.name)
    try:
        data = read_bytes(path, MAX_BYTES)
        return parse_record(decode(data)), Slot(root, path, data)
    except Unreadable as error:
        if isinstance(error, TooNew) or isinstance(error.__cause__, OSError):
            raise Unreadable(f"The saved match {name} {error}") from error
        aside = root / DAMAGED / f"{path.stem}-{os.urandom(2).hex()}.json"
        try:
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside)
        except OSError:
            aside = path
        raise Unreadable(printable(f"A saved match is damaged, and is kept as {aside}")) from error


def latest_unfinished(root: Path, problems: list[str]) -> tuple[Record, Slot] | None:
    for path in saved_files(root, UNFINISHED):
        try:
            record, slot = load(root, path)
        except Unreadable as error:
            problems.append(str(error))
            continue
        if not record.match.winners:
            return record, slot
        with suppress(OSError):  # It was killed between its last save and its move to the other folder.
            slot.save(encode(record) + b"\n", finished=True)
    return None
