"""The pacer times a match's pauses. A pause can be held, skipped, or changed in length while it runs."""

import asyncio
from contextlib import suppress
from math import inf
from time import monotonic


class Pacer:
    """A timer for the pause before a computer's move."""

    def __init__(self, pause: float) -> None:
        self._pause = pause
        self._held = False
        self._skipped = False
        self._changed = asyncio.Event()

    def set_pause(self, seconds: float) -> None:
        self._pause = seconds
        self._changed.set()

    def hold(self, held: bool) -> None:
        self._held = held
        self._changed.set()

    def skip(self) -> None:
        """Cut short the present pause."""
        self._skipped = True
        self._changed.set()

    def reset(self) -> None:
        """Forget a skip, so that the next pause has its full length."""
        self._skipped = False

    async def wait_out_pause(self, at_least: float = 0, at_most: float = inf) -> None:
        """Wait for the length of the pause. Time spent held does not count."""
        waited = 0.0
        while True:
            await self.wait_while_held()
            seconds_left = min(max(self._pause, at_least), at_most) - waited
            if self._skipped or seconds_left <= 0:
                return
            started = monotonic()
            await self._wait_for_change(seconds_left)
            waited += monotonic() - started

    async def wait_while_held(self) -> None:
        while self._held:
            await self._wait_for_change(None)

    async def _wait_for_change(self, timeout: float | None) -> None:
        self._changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await self._changed.wait()
