"""Slow work in a thread that yields to the screen, and that quitting never waits for."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

T = TypeVar("T")
Ration = Callable[[], AbstractContextManager[Callable[[], None]]]

ration: Ration = lambda: nullcontext(lambda: None)  # noqa: E731
"""Lasts for one piece of work, and gives a function that waits for its share of the processor. A host replaces it."""


async def think(work: Callable[[Callable[[], None]], T]) -> T:
    """`work` is given a function to call often: it lets other threads run, and raises after a cancel."""
    outcome: Future[T] = Future()
    unwanted = threading.Event()

    def breathe(take_turn: Callable[[], None]) -> None:
        take_turn()
        if unwanted.is_set():
            raise InterruptedError
        time.sleep(0)

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                with ration() as take_turn:
                    outcome.set_result(work(lambda: breathe(take_turn)))
            except Exception as error:
                outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        unwanted.set()
