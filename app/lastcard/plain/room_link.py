"""Plain mode waits for one line at a time, so it follows what the card room tells in a thread."""

import asyncio
import socket
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import Future
from contextlib import aclosing, contextmanager, suppress
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

from lastcard.engine.errors import LastcardError

T = TypeVar("T")


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


class Inbox:
    """The place where what the room has sent waits until the player can be told. It can be given to `select`."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._bell, self._clapper = socket.socketpair()

    def fileno(self) -> int:
        return self._bell.fileno()

    def deliver(self) -> None:
        """Pass on all that has come, in the caller's own thread."""
        while not self._waiting.empty():
            self._bell.recv(1)
            self._waiting.get()()

    @contextmanager
    def following(
        self, stream: AsyncGenerator[T], receive: Callable[[T], None], ended: Callable[[], None] = lambda: None
    ) -> Iterator[None]:
        """Until the block ends, `deliver` gives the stream's items to `receive`. Each is asked for after the last."""

        async def hand_over(act: Callable[[], None]) -> None:
            done: Future[None] = Future()

            def delivery() -> None:
                if not following.cancelled() and done.set_running_or_notify_cancel():
                    try:
                        act()
                    finally:
                        done.set_result(None)

            self._waiting.put(delivery)
            self._clapper.send(b".")
            await asyncio.wrap_future(done)

        async def follow() -> None:
            with suppress(LastcardError):
                async with aclosing(stream):
                    async for item in stream:
                        await hand_over(partial(receive, item))
            await hand_over(ended)

        following = asyncio.run_coroutine_threadsafe(follow(), _loop())
        try:
            yield
        finally:
            following.cancel()
