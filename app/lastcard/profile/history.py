"""Saved matches are listed from each file's first line alone, so that thousands take only a moment."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, get_origin

from lastcard.bots.levels import LEVELS
from lastcard.bots.players import HUMAN, NAME_LENGTH
from lastcard.engine.errors import Unreadable
from lastcard.games import GAMES
from lastcard.profile.match_files import FINISHED, UNFINISHED, load, saved_paths
from lastcard.profile.old_summaries import OldSummaries
from lastcard.storage.files import is_missing
from lastcard.storage.modes import MODES
from lastcard.storage.record import FORMAT, Record, open_file, summarise
from lastcard.storage.summary import SCRIPT, Finisher, Summary
from lastcard.storage.values import printable

_FIELD_TYPES: list[object] = [get_origin(kind) or kind for kind in Summary.__annotations__.values()]
_FINISHER_TYPES = list(Finisher.__annotations__.values())
_LONGEST_LINE = 2048
_LARGEST_FIGURE = 10**8
_LONGEST_WORD = len("1994-05-31")


def _first_line(path: str) -> str:
    """Return a save's first line, without the comma that ends it."""
    descriptor = os.open(path, os.O_RDONLY)  # Over thousands of files, this is much quicker than `open`.
    try:
        start = os.read(descriptor, _LONGEST_LINE)
    finally:
        os.close(descriptor)
    return start.split(b",\n")[0].decode()


def _lists_finishers(summary: Summary) -> bool:
    kinds = (HUMAN, SCRIPT, *LEVELS) if summary.level == SCRIPT else (HUMAN, *LEVELS)
    for finisher in summary.finishers:
        if [type(value) for value in finisher] != _FINISHER_TYPES or finisher.kind not in kinds:
            return False
        if not (0 <= finisher.side < summary.seats and 1 <= finisher.place <= summary.seats):
            return False
        if not _is_label(finisher.name, NAME_LENGTH):
            return False
    return len(summary.finishers) == summary.seats and len({finisher.side for finisher in summary.finishers}) > 1


def _is_label(text: str, longest: int = _LONGEST_LINE) -> bool:
    return len(text) <= longest and (text.isprintable() or text == printable(text))


def _is_time(text: str) -> bool:
    try:
        return datetime.fromisoformat(text).tzinfo is not None
    except ValueError:
        return False


def _is_valid(summary: Summary) -> bool:
    """Check a summary before it is shown, because anybody may have edited the file."""
    if [type(value) for value in summary] != _FIELD_TYPES:
        return False
    if summary.game not in GAMES or summary.mode not in ("", *MODES):
        return False
    if not (2 <= summary.seats <= GAMES[summary.game].max_seats and 0 <= summary.seat < summary.seats):
        return False
    if not all(0 <= figure <= _LARGEST_FIGURE for figure in (summary.hands, summary.points, summary.score)):
        return False
    if not (_lists_finishers(summary) if summary.finished else not summary.finishers and not summary.won):
        return False
    labels = all(_is_label(word, _LONGEST_WORD) for word in (summary.level, summary.daily, summary.finished_on))
    return labels and _is_label(summary.rules) and _is_label(summary.started) and _is_time(summary.started)


def _checked(stored: Any) -> Summary | None:
    """Return None if this is not a summary as this version writes it."""
    try:
        summary = Summary(**stored)
        summary = summary._replace(finishers=tuple(Finisher(*finisher) for finisher in summary.finishers))
    except TypeError:
        return None
    return summary if _is_valid(summary) else None


def _summary_from_first_line(path: str) -> Summary | None:
    try:
        head = json.loads(_first_line(path) + "}")  # The line opens an object that the file's last line closes.
        return _checked(head["summary"]) if head["format"] == FORMAT else None
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None


def _read_summary(path: str, old: OldSummaries, read_record: Callable[[Path], Record]) -> Summary:
    summary = _summary_from_first_line(path) or _checked(old.find(path))
    if summary is None:
        summary = summarise(read_record(Path(path)))
        old.add(path, summary)
    return summary


def check_folders(root: Path) -> None:
    """Raise Unreadable if the saves are out of reach, which must not pass for there being none."""
    for name in (UNFINISHED, FINISHED):
        folder = root / name
        if is_missing(folder):
            continue
        try:
            os.scandir(folder).close()
        except OSError as error:
            raise Unreadable(printable(f"{folder} cannot be read: {error.strerror}")) from error


def readable_summaries(root: Path, *folders: str) -> Iterator[tuple[str, Summary]]:
    """Yield the path and summary of each save in the folders. A damaged one is passed over, and stays where it is."""
    old = OldSummaries(root)
    for path in saved_paths(root, *folders):
        with suppress(Unreadable):
            yield path, _read_summary(path, old, open_file)


def sound_summaries(root: Path) -> Iterator[Summary]:
    """Read another player's saves. Their owner is the one to be told of any damage."""
    return (summary for _, summary in readable_summaries(root, UNFINISHED, FINISHED))


def summaries(root: Path, problems: list[str], since: float = 0) -> Iterator[tuple[str, Summary]]:
    """Yield each save's path and summary: unfinished matches first, and the most recently played first among each.

    A message for each save or folder that cannot be read is added to `problems`.
    """
    try:
        check_folders(root)
    except Unreadable as error:
        problems.append(str(error))
    unfinished = saved_paths(root, UNFINISHED, since=since)
    finished = saved_paths(root, FINISHED, since=since)
    old = OldSummaries(root)
    for path in unfinished + finished:
        try:
            yield path, _read_summary(path, old, lambda save: load(root, save).record)
        except Unreadable as error:
            problems.append(str(error))
