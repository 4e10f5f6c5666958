"""Every saved match in brief. Only each file's first line is read, so thousands take a moment."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lastcard.engine.errors import Unreadable
from lastcard.engine.games import GAMES
from lastcard.profile.matches import FINISHED, UNFINISHED, load, saved_paths
from lastcard.storage.record import FORMAT, summarise
from lastcard.storage.summary import Summary

_TYPES = tuple(Summary.__annotations__.values())
_LONGEST_LINE = 512


def _from_first_line(path: str) -> Summary | None:
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        handle = os.open(path, os.O_RDONLY)
        try:
            line = os.read(handle, _LONGEST_LINE).partition(b",\n")[0]
        finally:
            os.close(handle)
        head = json.loads(line.decode() + "}")
        summary = Summary(**head["summary"])
        sound = tuple(map(type, summary)) == _TYPES and summary.game in GAMES
        if head["format"] == FORMAT and sound and f"{summary.started}{summary.level}{summary.rules}".isprintable():
            return summary
    return None


def summaries(root: Path, problems: list[str], since: float = 0) -> Iterator[tuple[str, Summary]]:
    """With each file's path. Unfinished matches come first; then the most recently played."""
    for path in saved_paths(root, UNFINISHED, since=since) + saved_paths(root, FINISHED, since=since):
        try:
            yield path, _from_first_line(path) or summarise(load(root, Path(path))[0])
        except Unreadable as error:
            problems.append(str(error))
