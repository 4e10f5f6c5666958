"""Matches, tables and settings all get to disk this way. What cannot be written is kept, and tried again."""

import threading
from collections.abc import Callable, Hashable

RETRY_SECONDS = 1.0
OUTAGE = "Cannot save: {reason}. It will be tried again."
RECOVERED = "Saving works again, and nothing was lost."
PARTLY_RECOVERED = "Some saving works again. The rest still fails: {reason}."

Write = Callable[[], None]
"""This writes one thing in full, or raises OSError."""


class Saver:
    """Any thread may call any method. `flush` waits for the disk, so a screen calls it from a worker."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        """Each outage and each recovery is given to `tell`, on whichever thread met it."""
        self._tell = tell
        self._unsaved: dict[Hashable, Write] = {}
        self._unsaved_lock = threading.Lock()
        self._flush_lock = threading.Lock()
        self._reasons: set[str] = set()
        self._retry: threading.Timer | None = None

    @property
    def trouble(self) -> str:
        """Return why the last flush left something unsaved, or an empty string if it did not."""
        return min(self._reasons, default="")

    @property
    def warning(self) -> str:
        """Return what was told of the present outage, for somebody who has come late."""
        return OUTAGE.format(reason=self.trouble) if self.trouble else ""

    def queue(self, key: Hashable, write: Write) -> None:
        """Have `write` run at the next flush, in place of any earlier one for the same key."""
        with self._unsaved_lock:
            self._unsaved[key] = write

    def flush(self) -> None:
        """Write all that is unsaved. If some of it fails, a timer tries again."""
        with self._flush_lock:
            self._cancel_retry()
            reasons = self._write_everything()
            reasons_before, self._reasons = self._reasons, reasons
            if reasons:
                self._retry = threading.Timer(RETRY_SECONDS, self.flush)
                self._retry.daemon = True
                self._retry.start()
            for reason in sorted(reasons - reasons_before):
                self._tell(OUTAGE.format(reason=reason))
            if reasons_before and not reasons:
                self._tell(RECOVERED)
            elif reasons < reasons_before:
                self._tell(PARTLY_RECOVERED.format(reason=self.trouble))

    def close(self) -> None:
        """Try for the last time. Afterwards `trouble` says whether anything was lost."""
        self.flush()
        with self._flush_lock:
            self._cancel_retry()

    def _write_everything(self) -> set[str]:
        """Return the reasons for any failures."""
        with self._unsaved_lock:
            batch, self._unsaved = self._unsaved, {}
        reasons = set()
        for key, write in batch.items():
            try:
                write()
            except OSError as error:
                reasons.add(error.strerror or str(error))
                with self._unsaved_lock:
                    self._unsaved.setdefault(key, write)  # One that was queued meanwhile is newer.
        return reasons

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
