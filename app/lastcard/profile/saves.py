"""A player's matches are saved, found and deleted here."""

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.profile import counting, history, match_files
from lastcard.profile.counting import Origin
from lastcard.profile.match_files import UNFINISHED, MatchFile, SavedMatch
from lastcard.profile.notices import Notices
from lastcard.storage.record import Record, summarise
from lastcard.storage.saver import Saver
from lastcard.storage.summary import Summary

SAVED_AS_COPY = "This match's file was changed elsewhere, so yours is now saved as a copy, which is practice."
TWO_DAYS = 2 * 24 * 60 * 60


class Listed(NamedTuple):
    """A line of the list of matches."""

    path: str
    summary: Summary


class Saves:
    """One player's saved matches, with any that have yet to reach the disk."""

    def __init__(self, root: Path, saver: Saver, notices: Notices) -> None:
        self._root = root
        self._saver = saver
        self._notices = notices
        self._unsaved: dict[MatchFile, SavedMatch] = {}
        """These matches are ahead of their files, so they are resumed from here and not from the disk."""

    @property
    def any_unsaved(self) -> bool:
        return bool(self._unsaved)

    @property
    def is_empty(self) -> bool:
        return not self._unsaved and not match_files.any_saved(self._root)

    def new(self, record: Record, origin: Origin) -> SavedMatch:
        return SavedMatch(counting.marked(record, origin), MatchFile(self._root))

    def save(self, saved: SavedMatch) -> None:
        """Write the match now if that can be done, and otherwise later. This waits for the disk."""
        snapshot = replace(saved.record, match=saved.record.match.copy())  # Play goes on while a retry waits.

        def write() -> None:
            was_copy = saved.file.is_copy
            try:
                saved.file.write(snapshot)
            finally:
                if saved.file.is_copy and not was_copy:
                    self._notices.tell(SAVED_AS_COPY)
            self._unsaved.pop(saved.file, None)

        self._unsaved[saved.file] = saved
        self._saver.queue(saved.file, write)
        self._saver.flush()
        if saved.file.is_copy:
            saved.record = counting.marked(saved.record, Origin.COPIED)

    def amend(self, saved: SavedMatch, record: Record) -> None:
        """Change a match that is not being played, or raise OSError. It keeps its place in the list."""
        before = saved.file.path.stat() if saved.file.path else None
        saved.file.write(record)
        if saved.file.is_taken_over:
            raise OSError(errno.EBUSY, "Another copy of the game is playing it")
        saved.record = record
        if saved.file in self._unsaved:
            self.save(saved)  # The retry that was waiting would put the old record back.
        elif before and saved.file.path:
            with suppress(OSError):
                os.utime(saved.file.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def unfinished_like(self, record: Record) -> list[SavedMatch]:
        """Return the unfinished saves that are this match, or another try at the same daily match."""
        wanted = summarise(record)

        def is_like(other: Summary) -> bool:
            return other.started == wanted.started or (bool(other.daily) and other.daily == wanted.daily)

        found = {saved.file: saved for saved in list(self._unsaved.values()) if is_like(summarise(saved.record))}
        for path, summary in history.readable_summaries(self._root, UNFINISHED):
            if is_like(summary):
                with suppress(Unreadable):
                    saved = self.open(path)
                    found[saved.file] = saved
        same_deals = [saved for saved in found.values() if saved.record.match.setup.seed == record.match.setup.seed]
        return [saved for saved in same_deals if not saved.record.match.winners]

    def open(self, path: str | Path) -> SavedMatch:
        for saved in list(self._unsaved.values()):
            if saved.file.path == Path(path):
                return saved
        return match_files.load(self._root, Path(path))

    def open_or_tell(self, path: str | Path) -> SavedMatch | None:
        """Return None, after a notice to the player, if the save cannot be read."""
        try:
            return self.open(path)
        except Unreadable as error:
            self._notices.tell(str(error))
            return None

    def unfinished_named(self, name: str) -> SavedMatch | None:
        """Return the match whose file has this name, unless it has been finished or deleted."""
        named = (path for path in match_files.saved_files(self._root, UNFINISHED) if path.stem == name)
        return next(map(self.open_or_tell, named), None)

    def latest_unfinished(self, is_wanted: Callable[[Record], bool] = lambda _: True) -> SavedMatch | None:
        for saved in reversed(list(self._unsaved.values())):
            if not saved.record.match.winners and is_wanted(saved.record):
                return saved
        for saved in filter(None, map(self.open_or_tell, match_files.saved_files(self._root, UNFINISHED))):
            if not saved.record.match.winners:
                if is_wanted(saved.record):
                    return saved
            elif saved.file not in self._unsaved:
                with suppress(OSError):  # The game was killed between this save and its move to the other folder.
                    saved.file.write(saved.record)
        return None

    def listed(self, since: float = 0) -> list[Listed]:
        """Return the unfinished matches and then the finished ones, each with the most recently played first."""
        problems: list[str] = []
        by_path = dict(history.summaries(self._root, problems, since))
        self._notices.tell(*problems)
        judged = counting.with_repeats_as_practice(by_path.values())
        return [Listed(path, summary) for path, summary in zip(by_path, judged, strict=True)]

    def summaries(self) -> list[Summary]:
        return [match.summary for match in self.listed()]

    def first_daily_try(self, day: str) -> SavedMatch | None:
        if path := self._path_of_first_try(day):
            return self.open(path)
        return next((saved for saved in list(self._unsaved.values()) if saved.record.daily == day), None)

    def why_kept(self, match: Listed) -> str:
        """Return why a match may not be deleted, or an empty string if it may."""
        today = str(counting.today())
        if match.summary.daily == today and match.path == self._path_of_first_try(today):
            return "This is your first try at today's daily match, so it can be deleted tomorrow."
        return ""

    def delete(self, match: Listed) -> None:
        if reason := self.why_kept(match):
            raise LastcardError(reason)
        try:
            Path(match.path).unlink(missing_ok=True)
        except OSError as error:
            raise LastcardError(f"Cannot delete it: {error.strerror}.") from error

    def _path_of_first_try(self, day: str) -> str:
        tries = [match for match in self.listed(since=time.time() - TWO_DAYS) if match.summary.daily == day]
        if not tries:
            return ""
        return min(tries, key=lambda match: counting.order_of_tries(match.summary)).path
