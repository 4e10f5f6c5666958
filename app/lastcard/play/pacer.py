"""The table's clock: a wait that can be held, skipped, or changed in length while it runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic


class Pacer:
    def __init__(self, pause: float) -> None:
        self.pause = pause
        self.held = self.skipped = False
        self._changed = asyncio.Event()

    def set(self, *, pause: float | None = None, held: bool | None = None, skipped: bool | None = None) -> None:
        self.pause = self.pause if pause is None else pause
        self.held = self.held if held is None else held
        self.skipped = self.skipped if skipped is None else skipped
        self._changed.set()

    async def wait(self, length: Callable[[], float] = lambda: 0) -> None:
        """Time spent held does not count."""
        spent = 0.0
        while self.held or (not self.skipped and spent < length()):
            start, counting = monotonic(), not self.held
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(length() - spent if counting else None):
                    await self._changed.wait()
            spent += (monotonic() - start) * counting
