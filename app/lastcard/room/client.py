"""A player's process uses these classes to query the lobby, and to sit at a table that the server runs."""

import asyncio
import socket
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, closing, suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import Move
from lastcard.play.seat import Message, Seat
from lastcard.room.addresses import RoomAddresses
from lastcard.room.listing import RoomListing
from lastcard.room.news import News
from lastcard.room.protocol import LobbyError, TableListing, TableOptions
from lastcard.room.wire import pack, unpack
from lastcard.storage.record import Record, parse_record

TIMEOUT_SECONDS = 10
READ_BYTES = 64 * 1024
LONGEST_ANSWER_BYTES = 16 * 1024 * 1024
NO_ANSWER = "The server does not answer. Try again."


@dataclass(frozen=True)
class LobbyClient:
    """A player's way to ask the room for something, and to follow what it tells. A refusal is a LastcardError.

    A stream gives the present state at once, and then the latest whenever it differs. The server sends nothing until
    the last item has been dealt with, so a reader that is slow or stalled just skips what it missed.
    """

    address: str
    token: str
    guest: bool = False
    addresses: RoomAddresses = field(default_factory=RoomAddresses)
    in_browser: bool = False

    def news(self) -> AsyncGenerator[News]:
        """Follow what is meant for this player alone. Asking for the next item says that they have been told."""
        return self._stream("news")

    def follow_own_table(self) -> AsyncGenerator[TableListing | None]:
        return self._stream("follow_own_table")

    def follow_tables(self) -> AsyncGenerator[list[TableListing]]:
        return self._stream("follow_tables")

    def follow_room(self) -> AsyncGenerator[RoomListing]:
        """Follow who is here and how they stand. Meanwhile the player shows as being in the lobby."""
        return self._stream("follow_room")

    def follow_table(self, code: str) -> AsyncGenerator[TableListing]:
        """Follow one table and its chat, which keeps it open. The stream ends in a refusal when the table closes."""
        return self._stream("follow_table", code=code)

    async def tables(self) -> list[TableListing]:
        return list(await self._request("tables"))

    async def room(self) -> RoomListing:
        """Return who is here, the ratings and the daily results."""
        room: RoomListing = await self._request("room")
        return room

    async def own_table(self) -> TableListing | None:
        """Return a table at which the player has a seat, or is expected back, if the server knows of one."""
        try:
            table: TableListing | None = await self._request("own_table")
        except LastcardError:
            return None
        return table

    async def look(self, code: str) -> TableListing:
        return await self._request_listing("look", code=code)

    async def open(self, options: TableOptions, name: str) -> TableListing:
        return await self._request_listing("open", name=name, **asdict(options))

    async def join(self, code: str, name: str) -> TableListing:
        """Take a free seat, or in a match a computer's at the next deal. One who has a seat simply keeps it."""
        return await self._request_listing("join", code=code, name=name)

    async def join_or_watch(self, code: str, name: str) -> tuple[TableListing, str]:
        """Take a seat if one is to be had. Return the table, and the reason if the player can only watch it."""
        table = await self.look(code)
        try:
            return await self.join(table.code, name), ""
        except LastcardError as refusal:
            return table, str(refusal)

    async def rematch(self, code: str) -> TableListing:
        """Take a seat at the table that follows a finished one."""
        return await self._request_listing("rematch", code=code)

    async def start(self, code: str) -> TableListing:
        return await self._request_listing("start", code=code)

    async def say(self, code: str, text: str) -> TableListing:
        """Type to a table that is not public. The text joins its `chat`, and in a match is a Remark too."""
        return await self._request_listing("say", code=code, text=text)

    async def give_up(self, code: str) -> None:
        """Give up a seat, or one that a rematch is keeping. At a finished table, this says no to a rematch."""
        await self._request("give_up", code=code)

    async def remove(self, code: str, seat: int) -> None:
        """Hand an absent player's seat to a computer."""
        await self._request("remove", code=code, seat=seat)

    async def record(self, code: str) -> Record:
        """Fetch the whole match. It shows every card, so the server refuses until the match is over."""
        return parse_record(await self._request("record", code=code))

    async def join_code(self) -> str:
        """Ask for a code that joins a browser to this player's SSH key."""
        return str(await self._request("join_code"))

    def sit(self, code: str) -> "RemoteSeat":
        """Return the player's own seat, or a watcher's if they have none."""
        return RemoteSeat(self._connect("sit", code=code))

    async def _request_listing(self, action: str, **details: object) -> TableListing:
        listing: TableListing = await self._request(action, **details)
        return listing

    async def _request(self, action: str, **details: object) -> Any:
        async with aclosing(self._stream(action, **details)) as answers:
            return await anext(answers)

    async def _stream(self, action: str, **details: object) -> AsyncGenerator[Any]:
        try:
            with self._connect(action, **details) as connection:
                reader, writer = await asyncio.open_unix_connection(sock=connection.dup(), limit=LONGEST_ANSWER_BYTES)
            with closing(writer):
                # Only news has no first answer to wait for.
                line = await asyncio.wait_for(reader.readline(), None if action == "news" else TIMEOUT_SECONDS)
                while not isinstance(answer := unpack(line), LobbyError):
                    yield answer
                    writer.write(pack({"action": "next"}))
                    line = await reader.readline()
        except (OSError, ValueError) as error:
            raise LastcardError(NO_ANSWER) from error
        raise LastcardError(answer.text)

    def _connect(self, action: str, **details: object) -> socket.socket:
        """Open a connection and send its first request."""
        connection = socket.socket(socket.AF_UNIX)
        connection.setblocking(False)  # A Unix socket connects at once or not at all.
        with suppress(OSError):  # Reading the answer fails too, and that is where the player is told.
            connection.connect(self.address)
            connection.sendall(pack({"token": self.token, "action": action, **details}))
        return connection


class RemoteSeat(Seat):
    """A seat at a table that the server runs. It asks for each message, so the server can merge what it missed."""

    def __init__(self, connection: socket.socket) -> None:
        super().__init__()
        self._connection = connection
        self._held = False
        self._has_left = False

    async def messages(self) -> AsyncIterator[Message]:
        with self._connection, suppress(OSError, EOFError):
            while not self._has_left:
                self._send("next")
                if isinstance(message := unpack(await self._read_line()), LobbyError):
                    return
                yield message

    def submit(self, move: Move, revision: int) -> None:
        self._send("move", move=str(move), revision=revision)

    def proceed(self, revision: int) -> None:
        self._send("proceed", revision=revision)

    def say(self, remark: int) -> None:
        self._send("say", remark=remark)

    def hold(self, held: bool) -> None:
        """Nobody can hold a shared table. Coming back from behind a screen shows that the player is there."""
        if self._held and not held:
            self.mark_present()
        self._held = held

    def mark_present(self) -> None:
        """Tell the table that the player is not away, which gives them their full time to move again."""
        self._send("present")

    def leave(self) -> None:
        self._has_left = True
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)

    async def _read_line(self) -> bytes:
        """Read one message. The server sends one for each request, so nothing can follow the newline."""
        loop = asyncio.get_running_loop()
        line = b""
        while not line.endswith(b"\n"):
            data = await loop.sock_recv(self._connection, READ_BYTES)
            if not data:
                raise EOFError
            line += data
        return line

    def _send(self, action: str, **details: object) -> None:
        with suppress(OSError):  # `messages` reports a lost connection.
            self._connection.sendall(pack({"action": action, **details}))
