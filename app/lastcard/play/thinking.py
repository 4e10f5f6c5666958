"""Slow work runs in a thread that yields to the screen, and that quitting never waits for."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

T = TypeVar("T")

Checkpoint = Callable[[], None]
"""Slow work calls this often. It lets other threads run, and raises once the work is no longer wanted."""


def _no_ration() -> AbstractContextManager[Checkpoint]:
    return nullcontext(lambda: None)


ration: Callable[[], AbstractContextManager[Checkpoint]] = _no_ration
"""This lasts for one piece of work, and gives a function that waits for its share of the processor."""


async def think(work: Callable[[Checkpoint], T]) -> T:
    outcome: Future[T] = Future()
    unwanted = threading.Event()

    def run() -> None:
        if not outcome.set_running_or_notify_cancel():
            return
        try:
            with ration() as wait_for_share:

                def checkpoint() -> None:
                    wait_for_share()
                    if unwanted.is_set():
                        raise InterruptedError
                    time.sleep(0)

                outcome.set_result(work(checkpoint))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        unwanted.set()
