"""The player's end: questions for the lobby, and a seat at a table that the server holds."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import Move
from lastcard.play.seat import Message, Notice, Refusal
from lastcard.server.protocol import TableListing, TableOptions
from lastcard.server.wire import pack, unpack
from lastcard.storage.record import Record, parse_record

PATIENCE = 10
LOST = "The table has closed. Leave it, and look in the lobby."


@dataclass(frozen=True)
class LobbyClient:
    """The server is on this machine, so each call simply waits for its answer. A refusal is a LastcardError."""

    address: str
    token: str
    guest: bool = False

    def tables(self) -> list[TableListing]:
        return list(self._ask("tables"))

    def look(self, code: str) -> TableListing:
        return self._about("look", code=code)

    def open(self, terms: TableOptions, name: str) -> TableListing:
        return self._about("open", name=name, **asdict(terms))

    def join(self, code: str, name: str) -> TableListing:
        return self._about("join", code=code, name=name)

    def again(self, code: str) -> TableListing:
        """A seat at the table that follows a finished one."""
        return self._about("again", code=code)

    def start(self, code: str) -> TableListing:
        return self._about("start", code=code)

    def give_up(self, code: str) -> None:
        self._ask("give_up", code=code)

    def record(self, code: str) -> Record:
        """Given only once the match is over."""
        return parse_record(self._ask("record", code=code))

    def sit(self, code: str) -> "RemoteSeat":
        """The player's own seat, or else a watcher's."""
        return RemoteSeat(self._call("sit", code=code))

    def _about(self, ask: str, **details: object) -> TableListing:
        placard: TableListing = self._ask(ask, **details)
        return placard

    def _call(self, ask: str, **details: object) -> socket.socket:
        line = socket.socket(socket.AF_UNIX)
        line.settimeout(PATIENCE)
        with suppress(OSError):  # Reading the answer fails too, and says so.
            line.connect(self.address)
            line.sendall(pack({"token": self.token, "ask": ask, **details}))
        return line

    def _ask(self, ask: str, **details: object) -> Any:
        try:
            with self._call(ask, **details) as line, line.makefile("rb") as stream:
                answer = unpack(stream.readline())
        except (OSError, ValueError) as error:
            raise LastcardError("The server does not answer. Try again.") from error
        if isinstance(answer, Refusal):
            raise LastcardError(answer.reason)
        return answer


class RemoteSeat:
    """It asks for each message when it is ready for one, so that the server can merge what it has missed."""

    def __init__(self, line: socket.socket) -> None:
        self._line = line
        self._line.setblocking(False)
        self._held = self._left = False

    async def messages(self) -> AsyncIterator[Message]:
        loop = asyncio.get_running_loop()
        with self._line, suppress(OSError):
            while not self._left:
                self._send("next")
                line = b""
                while not line.endswith(b"\n") and (more := await loop.sock_recv(self._line, 1 << 16)):
                    line += more
                if not line.endswith(b"\n"):
                    break
                yield unpack(line)
        if not self._left:
            yield Notice(LOST)

    def submit(self, move: Move, revision: int) -> None:
        self._send("move", move=str(move), revision=revision)

    def proceed(self, revision: int) -> None:
        self._send("proceed", revision=revision)

    def hint(self, revision: int) -> None:
        self._send("hint")

    def undo(self) -> None:
        self._send("undo")

    def say(self, remark: int) -> None:
        self._send("say", remark=remark)

    def hold(self, held: bool) -> None:
        """Nobody can hold a shared table. Coming back from behind a screen shows that the player is there."""
        if self._held and not held:
            self.stir()
        self._held = held

    def stir(self) -> None:
        self._send("here")

    def set_pause(self, seconds: float) -> None:
        """The table has a pause of its own."""

    def leave(self) -> None:
        self._left = True
        with suppress(OSError):
            self._line.shutdown(socket.SHUT_RDWR)

    def _send(self, do: str, **details: object) -> None:
        with suppress(OSError):
            self._line.sendall(pack({"do": do, **details}))
