"""Garbage is collected just after a frame. Python would do it in the middle of one, where it takes up to 50 ms."""

import gc
from asyncio import get_running_loop

DUE = 5000
"""A collection is due after this many new objects."""
OVERDUE = 100_000
"""Python collects by itself after this many, which is more than any screen makes."""
THOROUGH_EVERY = 4
"""Looking at old objects less often would cost each player in a card room two megabytes more."""
SECONDS_TO_SEND = 0.01
"""A collection would also stop the thread that sends the frame."""


def stop_collecting() -> None:
    """Starting up makes a great many objects and no garbage."""
    gc.disable()
    gc.set_threshold(OVERDUE, 1, 4)


def start_collecting() -> None:
    """What exists by now is mostly modules and styles, which last, so no collection need look at it again."""
    gc.freeze()
    gc.enable()


def collect_after_frame() -> None:
    if _is_due():
        get_running_loop().call_later(SECONDS_TO_SEND, _collect)


def _is_due() -> bool:
    return gc.isenabled() and gc.get_threshold()[0] == OVERDUE and gc.get_count()[0] >= DUE


def _collect() -> None:
    if _is_due():
        gc.collect(2 if gc.get_count()[2] >= THOROUGH_EVERY else 1)
