"""The lobby keeps every shared table from its opening to its end. Each change is on disk before it is answered."""

import asyncio
import errno
import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.view import ONLOOKER
from lastcard.games import GAMES
from lastcard.play.seat import Notice
from lastcard.profile.quota import check_room
from lastcard.room.news import MatchBegun, News
from lastcard.room.protocol import CODE_LENGTH, TABLE_CLOSED, TableListing, TableOptions
from lastcard.server.codes import CODE_LETTERS, random_code, tidy_code
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import is_guest
from lastcard.server.limits import Limits
from lastcard.server.presence import Presence
from lastcard.server.results import Results
from lastcard.server.results_sources import saved_results
from lastcard.server.table import Member, Table
from lastcard.server.table_runner import TableRunner
from lastcard.server.table_writer import TableWriter
from lastcard.storage.record import Record

log = logging.getLogger("lastcard")

ABANDONED_SECONDS = 600
"""After this long with nobody there, a finished table closes, and any other may have to make way for a new one."""


class Lobby:
    """The room's open tables, and who may sit at them."""

    def __init__(self, folder: DataFolder, limits: Limits) -> None:
        self.folder = folder
        self.presence = Presence(on_told=self._note_told)
        self.results = Results(folder.results)
        self.tables: dict[str, Table] = {}
        self._limits = limits
        self._waiting: list[tuple[Table, str]] = []
        """These identities are looking at these tables."""
        self._announced: dict[Table, object] = {}
        self._runners: dict[Table, TableRunner] = {}
        """A table gets its runner when somebody first sits down."""
        self._writers: dict[Table, TableWriter] = {}
        """A writer outlives its table until all is written."""

    async def restore(self) -> None:
        """Read the tables that the last server left, and finish what it had no time to."""
        self.tables = {table.code: table for table in self.folder.read_tables()}
        open_matches = {table.match_name for table in self.tables.values() if table.begun}
        await asyncio.to_thread(self.results.open, partial(saved_results, self.folder, open_matches))
        guests: set[str] = set()
        for table in list(self.tables.values()):
            if table.over or table.resignations:
                await self._save(table)  # This records the results, and hands the match to its players.
            if table.is_deserted:
                await self._remove(table)
            people = table.members + table.expected + table.latecomers
            guests.update(member.identity for member in people if is_guest(member.identity))
        for identity in guests:
            await self.give_up_all_seats(identity)  # A guest has no key to come back with.

    def close(self) -> None:
        for runner in self._runners.values():
            runner.close()
        for writer in self._writers.values():
            writer.close()

    def listings(self, identity: str) -> list[TableListing]:
        """List the player's own tables, and then the public ones that can be joined or watched."""
        in_play = [table for table in self.tables.values() if not table.over]
        every = [table.listing(identity, paused=table.begun and not self._is_attended(table)) for table in in_play]
        shown = [listing for listing in every if listing.is_own or (listing.options.public and not listing.paused)]
        return sorted(shown, key=lambda listing: (not listing.is_own, listing.hand > 0))

    def code_in(self, user_name: str) -> str:
        """Return the table's code that an SSH user name stands for, or an empty string if it is an ordinary name.

        Six small consonants may be somebody's own name, so they count only if there is such a table.
        """
        looks_like_a_code = len(user_name) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in user_name)
        if looks_like_a_code or user_name.upper() in self.tables:
            return user_name.upper()
        return ""

    def find(self, typed_code: str, identity: str) -> Table:
        table = self.tables.get(tidy_code(typed_code))
        if table is None:
            raise LastcardError(f"No table has the code {quoted(typed_code)}.")
        if table.has_member(identity):
            if table.begun and self._seconds_unattended(table) > ABANDONED_SECONDS:
                table.adjourned_at = table.adjourned_at or table.last_attended
            table.last_attended = time.time()
        return table

    @contextmanager
    def waiting_at(self, table: Table, identity: str) -> Iterator[None]:
        """A table stays open for as long as one of its people is looking at it."""
        self._waiting.append((table, identity))
        try:
            yield
        finally:
            self._seconds_unattended(table)
            self._waiting.remove((table, identity))

    async def open(self, options: TableOptions, member: Member, expected: Iterable[Member] = ()) -> Table:
        await self._check_disk_quota(member.identity)
        self._check_seat_limit(member.identity)
        abandoned = [table for table in self.tables.values() if self._seconds_unattended(table) > ABANDONED_SECONDS]
        if len(self.tables) >= self._limits.tables:
            if not abandoned:
                raise LastcardError("Sorry, every table is in use. Join one, or try again later.")
            longest_abandoned = min(abandoned, key=lambda table: table.last_attended)
            await self._remove(longest_abandoned)
        table = Table(self._unused_code(), options, [member], expected=list(expected))
        self.tables[table.code] = table
        await self._save(table)
        return table

    async def join(self, table: Table, member: Member) -> None:
        if not table.has_member(member.identity):
            await self._check_disk_quota(member.identity)
        if table.has_member(member.identity) or table.has_latecomer(member.identity):
            return
        if table.code not in self.tables:
            raise LastcardError(TABLE_CLOSED)
        if reason := table.why_no_seat(member.identity):
            raise LastcardError(reason)
        self._check_seat_limit(member.identity)
        if table.record is None:
            was_expected = table.expects(member.identity)
            table.add_member(member)
            everyone_is_back = was_expected and not table.expected
            if everyone_is_back or len(table.members) == table.options.seats:
                self._begin_match(table, member.identity)
        else:
            table.latecomers.append(member)
            if table in self._runners:
                self._runners[table].tell_players(f"{member.name} joins at the next deal.")
        await self._save(table)

    def say(self, table: Table, identity: str, typed: str) -> None:
        remark = table.say(identity, typed)
        self.presence.note_change()
        if table in self._runners:
            self._runners[table].pass_on(remark)

    async def start(self, table: Table, identity: str) -> None:
        if not table.has_member(identity):
            raise LastcardError("Only somebody with a seat can start the match.")
        if not table.begun:
            self._begin_match(table, identity)
            await self._save(table)

    async def give_up(self, table: Table, identity: str) -> None:
        if table.over:
            table.declined.add(identity)  # Somebody may say no to a rematch before anybody has said yes.
            return
        if table.expects(identity):
            await self._stop_expecting(table, identity)
        if table.has_latecomer(identity):
            table.stop_waiting(identity)
            await self._save(table)
        seat = table.seat_of(identity)
        if seat is None:
            return
        table.remove_member(seat)
        if table in self._runners:
            self._runners[table].hand_to_computer(seat)
        if table.is_deserted:
            await self._remove(table)
        else:
            await self._save(table)

    async def remove_absent(self, table: Table, identity: str, seat: int) -> None:
        """Hand somebody else's seat to a computer. It counts as if they had given it up."""
        asker, runner = table.viewpoint_of(identity), self._runners.get(table)
        if asker == ONLOOKER:
            raise LastcardError("Only somebody with a seat can do that.")
        if runner is None or seat not in runner.presence().absent:
            raise LastcardError("They are not absent now, so they keep their seat.")
        if seat not in runner.presence().removable_by(asker):
            raise LastcardError("That is for whoever opened the table.")
        absentee = table.members[seat].identity
        table.removed.append(absentee)
        await self.give_up(table, absentee)

    async def give_up_all_seats(self, identity: str) -> None:
        for table in list(self.tables.values()):
            await self.give_up(table, identity)

    async def pass_seats(self, old: str, new: str) -> None:
        """One person has had two identities. At a table where both have a seat, the old one's is given up.

        The seats pass at once. This raises OSError if one of their tables is not on disk yet, and may be called again.
        """
        for table in list(self.tables.values()):
            if table.has_member(new):
                await self.give_up(table, old)
            keeps_both_seats = table.has_member(old) and table.has_member(new)  # The match is over.
            if not keeps_both_seats and table.change_identity(old, new) and not table.over:
                await self._save(table)
        for table, writer in list(self._writers.items()):
            if table.has_member(old) or table.has_member(new) or table.expects(new) or new in table.departed:
                await asyncio.to_thread(writer.saver.flush)  # A finished match may be on its way to the old folder.
                if writer.saver.trouble:
                    raise OSError(errno.EIO, writer.saver.trouble)

    def runner_for(self, table: Table) -> TableRunner:
        """Return the table's runner, making a new one if it has none or if the last one failed."""
        if table.record is None:
            raise LastcardError("That match has not begun.")

        async def save(record: Record) -> Record:
            await self._save(table)
            return record

        runner = self._runners.get(table)
        if runner is None or runner.stopped:
            runner = TableRunner(table, save, self._limits, self.presence)
            runner.save_warning = self._writer_for(table).saver.warning
            self._runners[table] = runner
        return runner

    async def remove_expired_tables(self) -> None:
        for table in list(self.tables.values()):
            lasts = ABANDONED_SECONDS if table.over else self._limits.waiting_seconds
            # A match in progress waits for its people for as long as there are tables to spare.
            if self._seconds_unattended(table) > lasts and (table.over or not table.begun):
                await self._remove(table)
        for table, writer in list(self._writers.items()):
            if table.code not in self.tables and not writer.lock.locked() and not writer.saver.trouble:
                del self._writers[table]

    def _is_attended(self, table: Table) -> bool:
        return table in self._runners and self._runners[table].attended

    def _seconds_unattended(self, table: Table) -> float:
        """Return how long the table's people have been gone. If one is there, the table notes the time."""
        if self._is_attended(table) or any(at is table and table.has_member(who) for at, who in self._waiting):
            table.last_attended = time.time()
        return time.time() - table.last_attended

    def _check_seat_limit(self, identity: str) -> None:
        in_play = [table for table in self.tables.values() if not table.over]
        own_tables = [table for table in in_play if table.has_member(identity) or table.has_latecomer(identity)]
        limit = self._limits.seats_per_player
        if len(own_tables) >= limit:
            raise LastcardError(f"You have seats at {limit} tables already. Give one up first.")

    async def _check_disk_quota(self, identity: str) -> None:
        """The match will be kept in the player's folder. Anything may change while that is measured."""
        await asyncio.to_thread(check_room, self.folder.paths_of(identity), self._limits.player_megabytes)

    def _unused_code(self) -> str:
        while True:
            code = random_code(CODE_LENGTH)
            # A table that could not be read is not in the lobby, but its folder must not be overwritten.
            if code not in self.tables and not self.folder.table_folder(code).exists():
                return code

    def _begin_match(self, table: Table, cause: str) -> None:
        """The person whose request has begun it learns that from the answer, and the others are told."""
        table.begin_match()
        for seat, member in enumerate(table.members):
            if member.identity != cause and self.presence.is_here(member.identity):
                table.untold.add(seat)
                self.presence.tell(member.identity, MatchBegun(table.listing(member.identity)))
        title = GAMES[table.options.game].title
        log.info("A match of %s begins, with people in %d of %d seats", title, len(table.members), table.options.seats)

    def _note_told(self, news: News) -> None:
        if isinstance(news, MatchBegun) and (table := self.tables.get(news.table.code)):
            table.untold -= {news.table.seat}
            if table in self._runners:
                self._runners[table].note_company_change()  # Their clock may run now.

    async def _stop_expecting(self, rematch: Table, identity: str) -> None:
        name = next(member.name for member in rematch.expected if member.identity == identity)
        rematch.stop_expecting(identity)
        for member in rematch.members:
            self.presence.tell(member.identity, Notice(f"{name} said no to a rematch."))
        if not rematch.expected:
            self._begin_match(rematch, identity)
        await self._save(rematch)

    def _writer_for(self, table: Table) -> TableWriter:
        if table not in self._writers:
            self._writers[table] = TableWriter(table, self.folder, self.results, partial(self._tell_of_saving, table))
        return self._writers[table]

    def _tell_of_saving(self, table: Table, news: str) -> None:
        log.warning("A table: %s", news)
        if runner := self._runners.get(table):
            runner.save_warning = self._writer_for(table).saver.warning
            runner.broadcast(Notice(news))

    async def _save(self, table: Table) -> None:
        if table.code in self.tables:
            await self._writer_for(table).write(closes=False)
            self._announce(table)

    def _announce(self, table: Table) -> None:
        """Most saves are of a move, which changes no listing, and those wake nobody."""
        at_stake = [table.is_at_stake(seat) for seat in range(len(table.members))]
        shown = table.listing(""), tuple(table.members), tuple(table.expected), tuple(table.latecomers), at_stake
        if table.code in self.tables and shown != self._announced.get(table):
            self._announced[table] = shown
            self.presence.note_change()

    async def _remove(self, table: Table) -> None:
        """Close the table for good. Each of its players gets the match, finished or not."""
        if table.code not in self.tables:
            return
        del self.tables[table.code]
        self._announced.pop(table, None)
        self.presence.note_change()
        if table in self._runners:
            self._runners.pop(table).close()
        if not table.over:  # A finished table is archived by its last save, however late that succeeds.
            await self._writer_for(table).write(closes=True)
