"""The server's end of the link. A token tells it who is asking; nothing else that a process says is trusted."""

import asyncio
import json
import logging
import secrets
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import parse_move
from lastcard.play.runner import LocalSeat
from lastcard.play.seat import Refusal
from lastcard.server.backlog import Backlog
from lastcard.server.limits import Allowance
from lastcard.server.protocol import REMARKS, read_table_options
from lastcard.server.room import Member
from lastcard.server.rooms import Rooms
from lastcard.server.shared_table import SharedTable
from lastcard.server.wire import pack
from lastcard.storage.documents import take
from lastcard.storage.record import encode
from lastcard.storage.values import as_name, as_text, whole

log = logging.getLogger("lastcard")

Request = Mapping[str, object]


def _obey(table: SharedTable, seat: LocalSeat, request: Request) -> None:
    match request.get("action"):
        case "move":
            move = parse_move(table.match.game, take(request, "move", as_text))
            seat.submit(move, take(request, "revision", whole(0, 10**9)))
        case "proceed":
            seat.proceed(take(request, "revision", whole(0, 10**9)))
        case "say":
            table.say(seat, REMARKS[take(request, "remark", whole(0, len(REMARKS) - 1))])
        case "present":
            table.here(seat)
        case _:
            raise LastcardError("A shared table has no hints and no undo")


async def _read(reader: asyncio.StreamReader) -> Request:
    request = json.loads(await reader.readuntil())
    return request if isinstance(request, dict) else {}


class Desk:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._visitors: dict[str, tuple[str, Allowance]] = {}

    @contextmanager
    def admit(self, identity: str) -> Iterator[str]:
        """Gives a token that stands for this player."""
        token = secrets.token_hex(16)
        self._visitors[token] = identity, Allowance(rate=0.5, burst=5)
        try:
            yield token
        finally:
            del self._visitors[token]

    async def attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            with suppress(OSError, EOFError, json.JSONDecodeError, asyncio.LimitOverrunError, asyncio.CancelledError):
                request = await _read(reader)
                if visitor := self._visitors.get(str(request.get("token"))):
                    try:
                        await self._answer(*visitor, request, reader, writer)
                    except LastcardError as error:
                        writer.write(pack(Refusal(str(error))))
        except Exception as error:  # Its message could name a card, so only the place is logged.
            log.error("A table failed with %s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
        finally:
            writer.close()

    async def _answer(
        self, who: str, guesses: Allowance, request: Request, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        rooms, ask = self._rooms, request.get("action")
        member = Member(who, take(request, "name", as_name, "") or "Player")
        if ask == "tables":
            return writer.write(pack(rooms.listed(who)))
        if ask == "open":
            return writer.write(pack((await rooms.open(read_table_options(request), member)).placard(who)))
        try:
            room = rooms.find(take(request, "code", as_text), who)
        except LastcardError:
            await asyncio.sleep(0 if guesses.spend(1) else 2)  # Codes are not to be found by trying them all.
            raise
        match ask:
            case "sit":
                return await self._serve_seat(*rooms.sit(room, who), reader, writer)
            case "record":
                if not room.record or not room.over or (seat := room.seat_of(who)) is None:
                    raise LastcardError("A match is for its players to review, once it is over.")
                return writer.write(pack(encode(replace(room.record, seat=seat)).decode()))
            case "join":
                await rooms.join(room, member)
            case "start":
                await rooms.start(room, who)
            case "rematch":
                room = await rooms.again(room, who)
            case "give_up":
                await rooms.give_up(room, who)
        return writer.write(pack(room.placard(who)))

    @staticmethod
    async def _serve_seat(
        table: SharedTable, seat: LocalSeat, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        backlog, wanted = Backlog(), asyncio.Event()

        async def collect() -> None:
            async for message in seat.messages():
                backlog.add(message)

        async def deliver() -> None:
            while await wanted.wait():
                message = await backlog.take()
                wanted.clear()
                writer.write(pack(message))
                await writer.drain()

        async def listen() -> None:
            while True:
                if (request := await _read(reader)).get("action") == "next":
                    wanted.set()
                    continue
                try:
                    _obey(table, seat, request)
                except LastcardError as error:
                    seat.send(Refusal(str(error)))
                await asyncio.sleep(0)  # A refusal reaches the backlog before the next request for a message.

        tasks = [asyncio.create_task(job()) for job in (collect, deliver, listen)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            seat.leave()
            for task in tasks:
                task.cancel()
