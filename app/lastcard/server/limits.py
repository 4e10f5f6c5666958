"""How much of the machine one visitor, or all of them, may have."""

import os
from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True)
class Limits:
    connections: int = 200
    per_address: int = 20
    login_seconds: float = 60
    idle_seconds: float = 3600
    columns: int = 400
    rows: int = 150
    input_rate: int = 600
    """Bytes a second, once `input_burst` is used up."""
    input_burst: int = 8192
    thinkers: int = max(1, (os.cpu_count() or 2) // 2)
    tables: int = 200
    seats_each: int = 3
    turn_seconds: float = 45
    away_seconds: float = 8
    """The turn of somebody who let their last one run out."""
    results_seconds: float = 20
    waiting_seconds: float = 3600
    """How long a table that has not begun lasts with none of its people there."""


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._since = burst, monotonic()

    def spend(self, amount: float) -> bool:
        now = monotonic()
        self._left, self._since = min(self._burst, self._left + (now - self._since) * self._rate), now
        affordable = amount <= self._left
        self._left -= amount * affordable
        return affordable
