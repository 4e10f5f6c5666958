"""A player's process sits at a shared table through a connection that stays open."""

import asyncio
import json
from collections.abc import Mapping

from lastcard.engine import refusals
from lastcard.engine.errors import LastcardError
from lastcard.engine.notation import parse_move
from lastcard.play.runner import LocalSeat
from lastcard.play.seat import Refusal
from lastcard.room.protocol import REMARKS
from lastcard.room.wire import pack
from lastcard.server.backlog import Backlog
from lastcard.server.table_runner import TableRunner
from lastcard.storage.documents import take
from lastcard.storage.values import as_text, whole

Request = Mapping[str, object]

_as_revision = whole(0, 10**9)
_as_remark_index = whole(0, len(REMARKS) - 1)


async def read_request(reader: asyncio.StreamReader) -> Request:
    """Read one line of JSON. Anything but an object counts as an empty request."""
    request = json.loads(await reader.readuntil())
    if not isinstance(request, dict):
        return {}
    return request


class SeatConnection:
    """The server's end of a `RemoteSeat`. It carries requests to the table, and messages back."""

    def __init__(
        self, runner: TableRunner, seat: LocalSeat, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._runner = runner
        self._seat = seat
        self._reader = reader
        self._writer = writer
        self._backlog = Backlog()
        self._message_wanted = asyncio.Event()

    async def run(self) -> None:
        """Serve the seat until the table closes or the player disconnects."""
        tasks = [
            asyncio.create_task(self._collect_messages()),
            asyncio.create_task(self._send_messages()),
            asyncio.create_task(self._receive_requests()),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)  # If a task failed, this raises its error.
        finally:
            self._seat.leave()
            for task in tasks:
                task.cancel()

    async def _collect_messages(self) -> None:
        async for message in self._seat.messages():
            self._backlog.add(message)

    async def _send_messages(self) -> None:
        while True:
            await self._message_wanted.wait()
            message = await self._backlog.take()
            self._message_wanted.clear()
            self._writer.write(pack(message))
            await self._writer.drain()

    async def _receive_requests(self) -> None:
        while True:
            request = await read_request(self._reader)
            if request.get("action") == "next":
                self._message_wanted.set()
                continue
            try:
                self._pass_to_table(request)
            except LastcardError as error:
                self._seat.send(Refusal(refusals.BadRequest(str(error))))
            await asyncio.sleep(0)  # A refusal has to reach the backlog before the next request for a message.

    def _pass_to_table(self, request: Request) -> None:
        match request.get("action"):
            case "move":
                move = parse_move(self._runner.match.game, take(request, "move", as_text))
                self._seat.submit(move, take(request, "revision", _as_revision))
            case "proceed":
                self._seat.proceed(take(request, "revision", _as_revision))
            case "say":
                remark = REMARKS[take(request, "remark", _as_remark_index)]
                self._runner.say(self._seat, remark)
            case "present":
                self._runner.mark_present(self._seat)
            case _:
                raise LastcardError("A shared table takes no such request")
