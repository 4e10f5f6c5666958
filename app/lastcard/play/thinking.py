"""Slow work runs in a thread that yields to the screen, and that quitting never waits for."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")

Checkpoint = Callable[[], None]
"""Slow work calls this often. It lets other threads run, and raises once the work is no longer wanted."""


async def think(work: Callable[[Checkpoint], T]) -> T:
    outcome: Future[T] = Future()
    unwanted = threading.Event()

    def run() -> None:
        if not outcome.set_running_or_notify_cancel():
            return

        def checkpoint() -> None:
            if unwanted.is_set():
                raise InterruptedError
            time.sleep(0)

        try:
            outcome.set_result(work(checkpoint))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        unwanted.set()
