"""Times what a program on a pseudo-terminal shows, as a player would see it. Processor times need Linux."""

import os
import select
import time
from dataclasses import dataclass

import psutil

from tools.pty import PATIENCE_SECONDS, Pty

QUIET_SECONDS = 0.1
"""An answer is over when nothing has come for this long."""


@dataclass(frozen=True)
class Response:
    """What it took to answer one input. Times are in milliseconds."""

    wait: float
    work: float
    size: int


def megabytes(game: Pty) -> float:
    return psutil.Process(game.process.pid).memory_info().rss / 2**20


def processor_time(game: Pty) -> float:
    """Return the milliseconds that all its threads have used. psutil counts in ticks, which are too coarse."""
    clock = ~game.process.pid << 3 | 2  # This is what clock_getcpuclockid gives, which Python lacks.
    return 1000 * time.clock_gettime(clock)


def shown_at(game: Pty, text: str = "") -> float:
    """Read until all is quiet, and return when the first frame with the text arrived, or else the last frame."""
    seen_at = 0.0
    while not seen_at:
        chunks: list[tuple[bytes, float]] = []
        while select.select([game.master], [], [], QUIET_SECONDS if chunks else PATIENCE_SECONDS)[0]:
            chunks.append((os.read(game.master, 1 << 16), time.perf_counter()))
        assert chunks, f"Gave up waiting for {text!r}. The screen shows:\n{game.text}"
        for data, arrived_at in chunks:  # Reading the screen is slow, so it waits until the timing is done.
            game.feed(data)
            has_a_frame = b"H" in data and (data.rstrip(b"\a").endswith(b"H") or game.whole)  # It places the cursor.
            if has_a_frame and (not text or (not seen_at and game.shows(text))):
                seen_at = arrived_at
    return seen_at


def respond(game: Pty, keys: str, text: str = "") -> Response:
    size, work, start = len(game.raw), processor_time(game), time.perf_counter()
    os.write(game.master, keys.encode())  # `send` may first wait, to keep two presses apart.
    wait = 1000 * (shown_at(game, text) - start)
    return Response(wait, processor_time(game) - work, len(game.raw) - size)


def settle(game: Pty, seconds: float = QUIET_SECONDS) -> None:
    while game.read(seconds):
        pass
