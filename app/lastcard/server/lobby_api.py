"""Players' processes ask the lobby here. A token says who is asking; nothing else in a request is trusted."""

import asyncio
import json
import logging
import secrets
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial

from lastcard.engine.errors import LastcardError
from lastcard.room.listing import AT_A_TABLE, IN_THE_LOBBY, WAITING, WATCHING, Person, RoomListing
from lastcard.room.protocol import LobbyError, read_table_options
from lastcard.room.wire import pack
from lastcard.server.join_codes import JoinCodes
from lastcard.server.limits import Limits, TokenBucket
from lastcard.server.lobby import Lobby
from lastcard.server.presence import Visit
from lastcard.server.rematches import accept_rematch, decline_rematch
from lastcard.server.seat_connection import Request, SeatConnection, read_request
from lastcard.server.standings import Standings
from lastcard.server.stream import Stream
from lastcard.server.table import Member, Table
from lastcard.storage.documents import take
from lastcard.storage.record import encode
from lastcard.storage.values import as_name, as_text, whole

log = logging.getLogger("lastcard")

WRONG_CODE_DELAY_SECONDS = 2
STANDINGS_SECONDS = 2
"""Names and daily results come from the players' own files, which change without a word to the server."""
STREAMS = ("news", "follow_own_table", "follow_tables", "follow_room", "follow_table")
ENDS_OF_A_CONNECTION = (OSError, EOFError, json.JSONDecodeError, asyncio.LimitOverrunError, asyncio.CancelledError)
"""These mean that the client has gone or sent nonsense, or that the server is closing. None is worth logging."""


@dataclass(frozen=True)
class Caller:
    """The player and the connection that a token stands for."""

    identity: str
    visit: Visit
    wrong_codes: TokenBucket


class LobbyApi:
    """The server's end of every `LobbyClient`, which turns requests into calls on the lobby."""

    def __init__(self, lobby: Lobby, limits: Limits) -> None:
        self.join_codes = JoinCodes(lobby.folder.root / "codes", limits.join_code_seconds)
        self._lobby = lobby
        self._presence = lobby.presence
        self._standings = Standings(lobby.folder, lobby.results)
        self._callers: dict[str, Caller] = {}

    @contextmanager
    def issue_token(self, identity: str) -> Iterator[str]:
        """Give a token that stands for this player until the `with` block ends."""
        token = secrets.token_hex(16)
        with self._presence.visit(identity) as visit:
            self._callers[token] = Caller(identity, visit, wrong_codes=TokenBucket(rate=0.5, burst=5))
            try:
                yield token
            finally:
                del self._callers[token]
                self._standings.note_departure(identity)

    async def collect_results(self) -> None:
        """Record the latest daily results, whether or not anybody is looking at the boards."""
        await self._standings.catch_up(self._presence.activities().keys())

    async def handle_connection(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            with suppress(*ENDS_OF_A_CONNECTION):
                await self._serve(reader, writer)
        except Exception as error:
            # The error's message could name a card, so only its type and place are logged.
            place = "".join(traceback.format_tb(error.__traceback__))
            log.error("A table failed with %s\n%s", type(error), place)
        finally:
            writer.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """A connection either asks one question, or stays open for a seat or a stream."""
        request = await read_request(reader)
        caller = self._callers.get(str(request.get("token")))
        if caller is None:
            return
        try:
            if request.get("action") == "sit":
                table = await self._find_table(caller, request)
                runner = self._lobby.runner_for(table)
                seat = runner.admit(caller.identity)
                with self._presence.doing(caller.visit, AT_A_TABLE if table.has_member(caller.identity) else WATCHING):
                    await SeatConnection(runner, seat, reader, writer).run()
            elif request.get("action") in STREAMS:
                await self._stream(caller, request, Stream(self._presence, reader, writer))
            else:
                writer.write(pack(await self._answer(caller, request)))
        except LastcardError as error:
            writer.write(pack(LobbyError(str(error))))

    async def _stream(self, caller: Caller, request: Request, stream: Stream) -> None:
        def asking(action: str) -> Callable[[], Awaitable[object]]:
            return partial(self._answer, caller, {**request, "action": action})

        match request.get("action"):
            case "news":
                await stream.send_news(caller.visit)
            case "follow_own_table":
                await stream.send_changes(asking("own_table"))
            case "follow_tables":
                await stream.send_changes(asking("tables"))
            case "follow_room":
                with self._presence.doing(caller.visit, IN_THE_LOBBY):
                    await stream.send_changes(asking("room"), STANDINGS_SECONDS)
            case "follow_table":
                table = await self._find_table(caller, request)
                with self._presence.doing(caller.visit, WAITING), self._lobby.waiting_at(table, caller.identity):
                    await stream.send_changes(asking("look"))

    async def _answer(self, caller: Caller, request: Request) -> object:
        identity = caller.identity
        action = request.get("action")
        if action == "tables":
            return self._lobby.listings(identity)
        if action == "own_table":
            own = [table for table in self._lobby.listings(identity) if table.is_own]
            return max(own, key=lambda table: table.hand > 0 and not table.paused, default=None)
        if action == "room":
            return await self._room(identity)
        if action == "join_code":
            return self.join_codes.issue(identity)
        if action == "open":
            table = await self._lobby.open(read_table_options(request), _read_member(identity, request))
            return table.listing(identity)

        table = await self._find_table(caller, request)
        match action:
            case "record":
                return _finished_match(table, identity)
            case "join":
                await self._lobby.join(table, _read_member(identity, request))
            case "start":
                await self._lobby.start(table, identity)
            case "rematch":
                table = await accept_rematch(self._lobby, table, identity)
            case "give_up" if table.over:
                await decline_rematch(self._lobby, table, identity)
            case "give_up":
                await self._lobby.give_up(table, identity)
            case "remove":
                await self._lobby.remove_absent(table, identity, take(request, "seat", whole(0, table.options.seats)))
            case "say":
                self._lobby.say(table, identity, take(request, "text", as_text))
        return replace(table.listing(identity), chat=tuple(table.chat.lines))

    async def _room(self, asker: str) -> RoomListing:
        standings, activities = self._standings, self._presence.activities()
        visits = self._presence.visit_numbers()
        await standings.catch_up(activities.keys())
        people = [
            Person(standings.name_of(each), doing, each == asker, visits[each]) for each, doing in activities.items()
        ]
        people.sort(key=lambda person: not person.own)
        return RoomListing(tuple(people), standings.ratings_for(asker), standings.daily_for(asker))

    async def _find_table(self, caller: Caller, request: Request) -> Table:
        try:
            return self._lobby.find(take(request, "code", as_text), caller.identity)
        except LastcardError:
            if not caller.wrong_codes.spend(1):
                # The delay stops anybody from finding a private table by trying every code.
                await asyncio.sleep(WRONG_CODE_DELAY_SECONDS)
            raise


def _read_member(identity: str, request: Request) -> Member:
    return Member(identity, take(request, "name", as_name, "") or "Player")


def _finished_match(table: Table, identity: str) -> str:
    """Return the text of the match's file, as this player would have saved it."""
    seat = table.seat_of(identity)
    if table.record is None or not table.over or seat is None:
        raise LastcardError("A match is for its players to review, once it is over.")
    return encode(table.record_for(seat)).decode()
