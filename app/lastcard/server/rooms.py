"""All the shared tables, from their opening to their end. Every change is on disk before it is answered."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from dataclasses import replace
from itertools import chain, count

from lastcard.bots.players import STAND_IN, line_up
from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.games import GAMES
from lastcard.engine.house import parse_rules
from lastcard.engine.match import Match, Setup
from lastcard.engine.shuffle import MAX_SEED
from lastcard.engine.view import ONLOOKER
from lastcard.play.computer import Summon
from lastcard.play.runner import LocalSeat
from lastcard.play.seat import Notice
from lastcard.server.folder import Folder
from lastcard.server.limits import Limits
from lastcard.server.protocol import CODE_LENGTH, TableListing, TableOptions
from lastcard.server.room import GUEST, Member, Room, encode_room
from lastcard.server.shared_table import SharedTable
from lastcard.storage.record import Record
from lastcard.storage.values import NAME_LENGTH

log = logging.getLogger("lastcard")

LETTERS = "BCDFGHJKLMNPQRSTVWZ"
"""No vowels, so that no code is a word."""
LINGER_SECONDS = 600
"""How long a finished table waits for a rematch after its people have gone."""


class Rooms:
    def __init__(self, folder: Folder, limits: Limits, summon: Summon) -> None:
        self._folder, self._limits, self._summon = folder, limits, summon
        self._rooms: dict[str, Room] = {}
        self._tables: dict[Room, SharedTable] = {}
        self._writing: dict[Room, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._unsaved: set[Room] = set()

    async def restore(self) -> None:
        self._rooms = {room.code: room for room in self._folder.rooms()}
        for room in [room for room in self._rooms.values() if room.over]:
            await self._save(room)
        for member in {member for room in self._rooms.values() for member in room.members}:
            if member.identity.startswith(GUEST):
                await self.forget(member.identity)

    def close(self) -> None:
        for table in self._tables.values():
            table.close()

    def listed(self, identity: str) -> list[TableListing]:
        """The player's own tables first; then those with a free seat; then those with something to watch."""
        rooms = (room for room in self._rooms.values() if not room.over)
        placards = (room.placard(identity, paused=bool(room.record) and not self._attended(room)) for room in rooms)
        seen = (found for found in placards if (found.options.public and not found.paused) or found.seat is not None)
        return sorted(seen, key=lambda placard: (placard.seat is None, bool(placard.hand)))

    def find(self, code: str, identity: str) -> Room:
        if not (room := self._rooms.get("".join(filter(str.isalnum, code)).upper())):
            raise LastcardError(f"No table has the code {quoted(code)}.")
        if room.seat_of(identity) is not None:
            room.seen = time.time()
        return room

    async def open(self, terms: TableOptions, member: Member) -> Room:
        self._check_seats(member.identity)
        unattended = [room for room in self._rooms.values() if time.time() - self._last_seen(room) > LINGER_SECONDS]
        if len(self._rooms) >= self._limits.tables:
            if not unattended:
                raise LastcardError("Sorry, every table is in use. Join one, or try again later.")
            await self._retire(min(unattended, key=lambda room: room.seen))
        codes = ("".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH)) for _ in count())
        code = next(code for code in codes if code not in self._rooms and not self._folder.place_of(code).exists())
        room = self._rooms[code] = Room(code, terms, [member])
        await self._save(room)
        return room

    async def join(self, room: Room, member: Member) -> None:
        if room.seat_of(member.identity) is not None:
            return
        if room.record:
            raise LastcardError("That match has begun, but you can watch it.")
        self._check_seats(member.identity)
        others = [other for other in room.expected if other.identity != member.identity]
        if len(room.members) + len(others) >= room.terms.seats:
            raise LastcardError("Its free seats are being kept for a rematch.")
        all_back, room.expected = bool(room.expected) and not others, others
        taken = {other.name.casefold() for other in room.members}
        names = chain([member.name], (f"{member.name[: NAME_LENGTH - 1 - len(str(n))]} {n}" for n in count(2)))
        room.members.append(member._replace(name=next(name for name in names if name.casefold() not in taken)))
        if all_back or len(room.members) == room.terms.seats:
            self._deal(room)
        await self._save(room)

    async def start(self, room: Room, identity: str) -> None:
        if room.seat_of(identity) is None:
            raise LastcardError("Only somebody with a seat can start the match.")
        if not room.record:
            self._deal(room)
            await self._save(room)

    async def again(self, room: Room, identity: str) -> Room:
        if (seat := room.seat_of(identity)) is None or not room.over:
            raise LastcardError("A rematch is for those who finished this one.")
        async with self._writing[room]:
            if sequel := self._rooms.get(room.sequel):
                if not sequel.record:  # One who is too late watches.
                    await self.join(sequel, room.members[seat])
            else:
                sequel = await self.open(room.terms, room.members[seat])
                room.sequel = sequel.code
                sequel.expected = [other for other in room.members if other.identity not in ("", identity)]
                if table := self._tables.get(room):
                    table.tell(Notice(f"{room.members[seat].name} wants a rematch."))
        return sequel

    async def give_up(self, room: Room, identity: str) -> None:
        if (seat := room.seat_of(identity)) is None or room.over:
            return
        if room.record:
            room.members[seat] = room.members[seat]._replace(identity="")
            players = list(room.record.players)
            players[seat] = replace(players[seat], kind=STAND_IN)
            room.record = replace(room.record, players=tuple(players))
            if table := self._tables.get(room):
                table.hand_over(room.record.players, seat)
        else:
            del room.members[seat]
        await (self._save if any(member.identity for member in room.members) else self._retire)(room)

    async def forget(self, identity: str) -> None:
        for room in list(self._rooms.values()):
            await self.give_up(room, identity)

    def sit(self, room: Room, identity: str) -> tuple[SharedTable, LocalSeat]:
        if not room.record:
            raise LastcardError("That match has not begun.")

        async def save(match: Match, practice: bool) -> str:
            return await self._save(room)

        if room not in self._tables or self._tables[room].broken:
            returning = bool(room.record.match.moves[0])
            self._tables[room] = SharedTable(room.record, save, room.terms.pause, returning, self._limits, self._summon)
        seat = room.seat_of(identity)
        return self._tables[room], self._tables[room].sit(ONLOOKER if seat is None else seat)

    async def tidy(self) -> None:
        for room in list(self._rooms.values()):
            absence = time.time() - self._last_seen(room)
            if absence > LINGER_SECONDS if room.over else not room.record and absence > self._limits.waiting_seconds:
                await self._retire(room)

    def _attended(self, room: Room) -> bool:
        return room in self._tables and self._tables[room].attended

    def _last_seen(self, room: Room) -> float:
        if self._attended(room):
            room.seen = time.time()
        return room.seen

    def _check_seats(self, identity: str) -> None:
        if sum(placard.seat is not None for placard in self.listed(identity)) >= self._limits.seats_each:
            raise LastcardError(f"You have seats at {self._limits.seats_each} tables already. Give one up first.")

    def _deal(self, room: Room) -> None:
        terms, game, seed = room.terms, GAMES[room.terms.game], secrets.randbelow(MAX_SEED)
        match = Match(Setup(game, terms.seats, terms.points, seed, rules=parse_rules(game, terms.rules)))
        names = [member.name for member in room.members]
        room.record = Record(match, line_up(names, terms.seats, terms.level, secrets.randbelow(100)))
        room.expected = []
        log.info("A match of %s begins, with people in %d of %d seats", game.title, len(names), terms.seats)

    async def _save(self, room: Room) -> str:
        """Returns what the players should be told."""
        try:
            async with self._writing[room]:
                if room.code in self._rooms:
                    await asyncio.to_thread(self._folder.write, room.code, encode_room(room))
                if room.over:
                    await asyncio.to_thread(self._folder.retire, room)
        except OSError as error:
            if room not in self._unsaved:
                log.error("Cannot save a table: %s", error)
            self._unsaved.add(room)
            return f"The server cannot save: {error.strerror}."
        self._unsaved.discard(room)
        return ""

    async def _retire(self, room: Room) -> None:
        if not self._rooms.pop(room.code, None):
            return
        if table := self._tables.pop(room, None):
            table.close()
        try:
            async with self._writing[room]:
                if not room.over or room in self._unsaved:
                    await asyncio.to_thread(self._folder.retire, room)
        except OSError as error:
            log.error("Cannot put a table away: %s", error)
        self._unsaved.discard(room)
        del self._writing[room]
