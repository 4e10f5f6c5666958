"""Processes share one budget for thinking. Each share is a lock on a file, so a killed thinker frees its own."""

import fcntl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

SLICE_SECONDS = 0.2


@dataclass(frozen=True)
class Budget:
    folder: Path
    shares: int

    @contextmanager
    def ration(self) -> Iterator[Callable[[], None]]:
        """Give a function to call often. It returns at once within a slice, and otherwise queues for the next."""
        share: BinaryIO | None = None
        until = 0.0

        def take_turn() -> None:
            nonlocal share, until
            if time.monotonic() >= until:
                if share:
                    share.close()
                share = self._queue()
                until = time.monotonic() + SLICE_SECONDS

        try:
            yield take_turn
        finally:
            if share:
                share.close()

    def _queue(self) -> BinaryIO:
        """Only the head of the queue may try for a share, so whoever has just let one go cannot snatch it back."""
        with (self.folder / "queue").open("ab") as head:
            fcntl.flock(head, fcntl.LOCK_EX)
            while True:
                for number in range(self.shares):
                    share = (self.folder / f"share-{number}").open("ab")
                    try:
                        fcntl.flock(share, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    except BlockingIOError:
                        share.close()
                    else:
                        return share
                time.sleep(0.005)
