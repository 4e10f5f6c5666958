"""A person is absent once the table has missed them for a fair while. Only then can they lose their seat."""

import asyncio
from collections.abc import Callable, Mapping


class Absences:
    """A timer for each person whom a table misses. It gives a warning first, and then counts them as absent."""

    def __init__(self, warning_seconds: float, warn: Callable[[int], None], on_change: Callable[[], None]) -> None:
        self.warned: set[int] = set()
        self.absent: set[int] = set()
        """These have been warned too."""
        self._warning_seconds = warning_seconds
        self._on_warning = warn
        self._on_change = on_change
        self._timers: dict[int, asyncio.TimerHandle] = {}

    def follow(self, missed: Mapping[int, float]) -> None:
        """Take the seats that are missed now, each with the seconds that it is allowed. The rest are forgiven."""
        for seat in self._timers.keys() - missed.keys():
            self.forgive(seat)
        for seat in missed.keys() - self._timers.keys():
            self._after(missed[seat] - self._warning_seconds, self._warn, seat)

    def forgive(self, seat: int) -> None:
        if timer := self._timers.pop(seat, None):
            timer.cancel()
        self.warned.discard(seat)
        self.absent.discard(seat)

    def _after(self, seconds: float, step: Callable[[int], None], seat: int) -> None:
        self._timers[seat] = asyncio.get_running_loop().call_later(seconds, step, seat)

    def _warn(self, seat: int) -> None:
        self.warned.add(seat)
        self._on_warning(seat)
        self._after(self._warning_seconds, self._count_as_absent, seat)
        self._on_change()

    def _count_as_absent(self, seat: int) -> None:
        self.absent.add(seat)
        self._on_change()
