"""One file holds how a player has done at each puzzle, and the mistakes of their own that are still to be put right."""

import errno
import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from lastcard.engine.errors import Unreadable
from lastcard.profile.notices import Notices
from lastcard.storage.documents import MAX_BYTES, parse_json, take
from lastcard.storage.files import decode, is_missing, locked, read_bytes, write_atomically
from lastcard.storage.record import Record, TooNew, as_table, encode, parse_record
from lastcard.storage.saver import Saver
from lastcard.storage.values import as_format, as_list, as_text, one_of, printable

FORMAT = 1
SOLVED = "solved"
MISSED = "missed"
MOST_MISTAKES = 200
"""While so many are waiting, no more are added."""


@dataclass
class _Contents:
    """The contents of the file, or some news to add to them."""

    results: dict[str, str] = field(default_factory=dict)
    """A puzzle that has been tried is SOLVED or MISSED. The one that was tried last comes last."""
    mistakes: dict[str, object] = field(default_factory=dict)
    """Each is a save of one hand, which stops where the player went wrong."""
    reviewed: list[str] = field(default_factory=list)
    """The matches that began at these times have given their mistakes."""

    def with_news(self, news: "_Contents") -> "_Contents":
        """Return the two together. What was solved stays solved."""
        results = dict(self.results)
        for key, result in news.results.items():
            results[key] = SOLVED if results.pop(key, "") == SOLVED else result
        mistakes = {key: save for key, save in (self.mistakes | news.mistakes).items() if results.get(key) != SOLVED}
        return _Contents(results, mistakes, sorted({*self.reviewed, *news.reviewed}))


def _as_results(value: object) -> dict[str, str]:
    return {key: one_of((SOLVED, MISSED))(result) for key, result in as_table(value).items()}


def _read(path: Path) -> _Contents:
    if is_missing(path):
        return _Contents()
    table = parse_json(decode(read_bytes(path, MAX_BYTES)))
    if take(table, "format", as_format) > FORMAT:
        raise TooNew("is from a newer version of Lastcard")
    return _Contents(
        take(table, "results", _as_results),
        take(table, "mistakes", as_table),
        take(table, "reviewed", lambda value: [as_text(item) for item in as_list(value)]),
    )


def _encode(contents: _Contents) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(contents)}).encode() + b"\n"


def merge_progress(kept: Path, other: Path) -> None:
    """Add the other file's progress to the kept one. If either cannot be read, the other is put beside it."""
    if is_missing(other):
        return
    with locked(kept.parent):
        try:
            write_atomically(kept, _encode(_read(kept).with_news(_read(other))))
        except Unreadable:
            other.rename(kept.with_stem(f"puzzles-other-{os.urandom(2).hex()}"))


class PuzzleProgress:
    """One player's results at puzzles. A change is in force at once, and is on disk after the next `saver.flush`."""

    def __init__(self, path: Path, saver: Saver, notices: Notices) -> None:
        self._path = path
        self._saver = saver
        self._notices = notices
        self._contents = _Contents()
        try:
            self._contents = _read(path)
        except Unreadable as error:
            if not self._set_aside_if_damaged(error):
                self._notices.tell(printable(f"{path.name} {error}. No puzzle progress will be saved."))

    @property
    def results(self) -> dict[str, str]:
        return self._contents.results

    @property
    def mistakes(self) -> list[str]:
        """Return the keys of the mistakes that are waiting, with the oldest first."""
        return list(self._contents.mistakes)

    @property
    def reviewed(self) -> list[str]:
        return self._contents.reviewed

    def mistake(self, key: str) -> Record | None:
        """Return None for one that is damaged, which then waits no longer."""
        with suppress(Unreadable):
            record = parse_record(json.dumps(self._contents.mistakes[key]))
            if record.match.round.legal_for(record.seat):
                return record
        self._notices.tell("One of the puzzles from your own play is damaged, so it is left out.")
        self.note(key, SOLVED)
        return None

    def note(self, key: str, result: str) -> None:
        self._change(_Contents(results={key: result}))

    def add_mistakes(self, mistakes: dict[str, Record], reviewed: list[str]) -> None:
        if len(self.mistakes) < MOST_MISTAKES:
            saves: dict[str, object] = {key: json.loads(encode(record)) for key, record in mistakes.items()}
            self._change(_Contents(mistakes=saves, reviewed=reviewed))

    def _change(self, news: _Contents) -> None:
        self._contents = self._contents.with_news(news)
        self._saver.queue(self._path, self._write)

    def _write(self) -> None:
        """Another copy of the game may have written since this one read, so the two are put together."""
        with locked(self._path.parent):
            contents = self._contents
            try:
                contents = _read(self._path).with_news(contents)
            except Unreadable as error:
                if not self._set_aside_if_damaged(error):
                    raise OSError(errno.EINVAL, printable(f"{self._path.name} {error}")) from error
            write_atomically(self._path, _encode(contents))

    def _set_aside_if_damaged(self, error: Unreadable) -> bool:
        """Return whether the file is now out of the way. One that may be sound is left as it is."""
        if not isinstance(error, TooNew) and not isinstance(error.__cause__, OSError):
            with suppress(OSError):
                kept = self._path.rename(self._path.with_stem(f"puzzles-damaged-{os.urandom(2).hex()}"))
                news = f"Your puzzle progress is damaged, and starts afresh. It is kept as {kept.name}: {error}."
                self._notices.tell(printable(news))
                return True
        return False
