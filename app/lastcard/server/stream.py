"""This is the server's end of a `LobbyClient`'s stream. One item is on its way at a time, so none can pile up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from lastcard.room.wire import pack
from lastcard.server.presence import Presence, Visit
from lastcard.server.seat_connection import read_request

REST_SECONDS = 0.1
"""Changes that come within this time of a listing being worked out are sent as one."""


class Stream:
    """A connection on which the server speaks first. Each method runs until the client hangs up."""

    def __init__(self, presence: Presence, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._presence = presence
        self._reader = reader
        self._writer = writer

    async def send_news(self, visit: Visit) -> None:
        while True:
            while visit.untold:
                await self._send(news := visit.untold[0])
                if news in visit.untold:
                    visit.untold.remove(news)
                self._presence.on_told(news)
            visit.has_news.clear()
            await self._wait_for(visit.has_news)

    async def send_changes(self, look: Callable[[], Awaitable[object]], stale_seconds: float | None = None) -> None:
        """Send what `look` returns whenever it differs. `stale_seconds` is for what can change unannounced."""
        sent = object()
        while True:
            change = self._presence.next_change
            if (latest := await look()) != sent:
                await self._send(sent := latest)
            await asyncio.sleep(REST_SECONDS)
            await self._wait_for(change, stale_seconds)

    async def _send(self, item: object) -> None:
        """Return once the client has dealt with the item."""
        self._writer.write(pack(item))
        await read_request(self._reader)

    async def _wait_for(self, event: asyncio.Event, seconds: float | None = None) -> None:
        """The client has nothing to say meanwhile, so anything from it is the end."""
        hang_up, happening = asyncio.create_task(self._hang_up()), asyncio.create_task(event.wait())
        try:
            done, _ = await asyncio.wait([hang_up, happening], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            hang_up.cancel()
            happening.cancel()
        if hang_up in done:
            raise EOFError
        await asyncio.wait([hang_up])  # A reader takes one reading at a time.

    async def _hang_up(self) -> None:
        with suppress(OSError):
            await self._reader.read(1)
