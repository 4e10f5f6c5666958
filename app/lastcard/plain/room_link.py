"""Plain mode waits for one line at a time, so its talk with the card room goes on in a thread."""

import asyncio
from collections.abc import Coroutine
from functools import cache
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


def answer_to(request: Coroutine[Any, Any, T]) -> T:
    """Wait for the card room's answer to something that the player has just typed."""
    return asyncio.run_coroutine_threadsafe(request, _loop()).result()
