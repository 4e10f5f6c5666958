"""Slow work in a thread that yields to the screen, and that quitting never waits for."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


async def think(work: Callable[[Callable[[], None]], T]) -> T:
    """`work` is given a function to call often: it lets other threads run, and raises after a cancel."""
    outcome: Future[T] = Future()
    unwanted = threading.Event()

    def breathe() -> None:
        if unwanted.is_set():
            raise InterruptedError
        time.sleep(0)

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work(breathe))
            except Exception as error:
                outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        unwanted.set()
