"""This is the channel of a player who came in a browser. It speaks the protocol of textual-serve's terminal script.

The page sends JSON lists such as ["stdin", "o"]. What the game writes goes back in binary messages.
"""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import WSMsgType, web

from lastcard.server.game_session import TOO_MUCH_INPUT, GameSession
from lastcard.server.state import ServerState

MAX_UNSENT_BYTES = 64 * 1024
DISCONNECT_SECONDS = 3
HIDE_CURSOR = b"\x1b[?25l"


async def say_goodbye(socket: web.WebSocketResponse, reason: str, must_join: bool = False) -> None:
    """A page that is cut off without this takes it for a dropped link, and connects again."""
    with suppress(OSError):  # This covers a browser that has gone, and the TimeoutError of one that has stalled.
        async with asyncio.timeout(DISCONNECT_SECONDS):
            await socket.send_json(["goodbye", {"reason": reason, "mustJoin": must_join}])
            await socket.close()


class WebChannel:
    """The `Channel` of a player in a browser, over a WebSocket."""

    def __init__(
        self, state: ServerState, socket: web.WebSocketResponse, identity: str, address: str, place: str
    ) -> None:
        self.identity = identity
        self._socket = socket
        self._game = GameSession(state, self, identity, address, place, in_browser=True)
        self._output: asyncio.Queue[bytes] = asyncio.Queue()
        self._unsent_bytes = 0

    async def play(self, environment: Mapping[str, str], columns: int, rows: int) -> None:
        self._session = self._game.start(environment, columns, rows)
        self._reader = asyncio.create_task(self._read())
        writer = asyncio.create_task(self._write())
        try:
            await self._session
        finally:
            self._reader.cancel()
            writer.cancel()

    async def end(self, reason: str) -> None:
        """Stop the game, and wait until its process has gone."""
        self._game.end(reason)
        await asyncio.wait([self._session])

    def end_flood(self) -> None:
        self._game.end(TOO_MUCH_INPUT)

    def send_output(self, data: bytes) -> None:
        self._output.put_nowait(data)
        self._unsent_bytes += len(data)
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            self._game.pause_output()

    def refuse_input(self) -> None:
        self._reader.cancel()

    async def disconnect(self, status: int, reason: str) -> None:
        self.send_output(HIDE_CURSOR)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._output.join(), DISCONNECT_SECONDS)
        await say_goodbye(self._socket, reason)

    async def _write(self) -> None:
        while True:
            data = await self._output.get()
            with suppress(OSError):  # The reader notices a browser that has gone.
                await self._socket.send_bytes(data)
            was_paused = self._unsent_bytes > MAX_UNSENT_BYTES
            self._unsent_bytes -= len(data)
            if was_paused and self._unsent_bytes <= MAX_UNSENT_BYTES:
                self._game.resume_output()
            self._output.task_done()

    async def _read(self) -> None:
        with suppress(OSError, ValueError, RecursionError):  # Our own page sends nothing that is not JSON.
            async for message in self._socket:
                if message.type is WSMsgType.TEXT:
                    await self._follow(json.loads(message.data))
        self._game.lose_client()

    async def _follow(self, message: object) -> None:
        match message:
            case ["stdin", str(text)]:
                self._game.receive(text.encode(errors="replace"))
            case ["resize", {"width": int(columns), "height": int(rows)}] if columns > 0 and rows > 0:
                self._game.resize(columns, rows)
            case ["ping", str(stamp)]:
                await self._socket.send_json(["pong", stamp])
