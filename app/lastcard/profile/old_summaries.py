"""A save from version 1.0 does not list its finishers, so it has to be played through. That is done only once.

Each summary is added to a file as a line of its own. The saves are left as they are, and the file is never needed.
"""

import json
import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from lastcard.storage.summary import Summary

FILE_NAME = "summaries.jsonl"


def _stamp(path: str) -> str:
    """Return a key that changes whenever the save does."""
    status = os.stat(path)
    return f"{os.path.basename(path)} {status.st_size} {status.st_mtime_ns}"


class OldSummaries:
    """The cache of summaries for the saves that have none of their own."""

    def __init__(self, root: Path) -> None:
        self._path = root / FILE_NAME

    @cached_property
    def _by_stamp(self) -> dict[str, object]:
        found = {}
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines():
                with suppress(ValueError, TypeError, RecursionError):
                    key, summary = json.loads(line)
                    found[key] = summary
        return found

    def find(self, path: str) -> object:
        """Return what is stored for a save, which is unchecked, or None."""
        try:
            return self._by_stamp.get(_stamp(path))
        except OSError:
            return None

    def add(self, path: str, summary: Summary) -> None:
        with suppress(OSError), self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps([_stamp(path), summary._asdict()]) + "\n")
