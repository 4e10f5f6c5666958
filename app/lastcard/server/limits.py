"""Limits say how much of the machine one player, or all of them, may have."""

from dataclasses import dataclass
from time import monotonic

# These count all the bytes of a connection, which catches floods that never reach the game.
TRAFFIC_BYTES_PER_SECOND = 32 * 1024
TRAFFIC_BURST_BYTES = 256 * 1024


@dataclass(frozen=True)
class Limits:
    """The room's limits of number, size and time."""

    connections: int = 40
    """So many may play at once. `lastcard serve` fits this to the machine."""
    per_address: int = 20
    new_players: int = 50
    """So many may come from one address in a day. Each is given a folder."""
    player_megabytes: int = 20
    login_seconds: float = 60
    idle_seconds: float = 3600
    key_check_seconds: float = 15
    """A private room looks this often at whether each player's key is still listed."""
    join_code_seconds: float = 300
    columns: int = 400
    rows: int = 150
    input_rate: int = 4096
    """A player may send this many bytes a second, once `input_burst` is used up.

    A moving pointer is reported in up to 14 bytes, as often as a fast screen is drawn: 240 times a second.
    """
    input_burst: int = 65536
    """This holds what a moving pointer piles up while a link stalls for a quarter of a minute."""
    tables: int = 200
    seats_per_player: int = 3
    away_seconds: float = 8
    """Somebody who let their last turn run out gets only this long for the next."""
    absent_seconds: float = 90
    """Somebody whom a table has missed for this long is absent. One who is connected also gets all their clock."""
    adjourned_seconds: float = 24 * 60 * 60
    """Once everybody has left a match, nobody is absent for this long, so the first one back cannot steal it."""
    warning_seconds: float = 30
    """They are warned this long before."""
    results_seconds: float = 20
    """The next hand is dealt this long after the first person is ready for it."""
    waiting_seconds: float = 3600
    """A table that has not begun lasts this long with none of its people there."""


class TokenBucket:
    """A limit on a rate. It holds up to `burst` tokens, and gains `rate` of them each second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._tokens = burst
        self._refilled_at = monotonic()

    def spend(self, amount: float) -> bool:
        """Take the tokens if there are enough, and return whether there were."""
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._refilled_at) * self._rate)
        self._refilled_at = now
        if amount > self._tokens:
            return False
        self._tokens -= amount
        return True
