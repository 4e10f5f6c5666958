"""The lobby keeps every shared table from its opening to its end. Each change is on disk before it is answered."""

import asyncio
import errno
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.narration import listed
from lastcard.engine.view import ONLOOKER
from lastcard.games import GAMES
from lastcard.play.seat import Notice
from lastcard.profile.quota import check_room
from lastcard.room.news import MatchBegun, News
from lastcard.room.protocol import CODE_LENGTH, TableListing, TableOptions
from lastcard.server.codes import CODE_LETTERS, random_code, tidy_code
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import is_guest
from lastcard.server.limits import Limits
from lastcard.server.presence import Presence
from lastcard.server.results import Results
from lastcard.server.results_sources import final_result, resignation_name, resignation_result, saved_results
from lastcard.server.table import Member, Table
from lastcard.server.table_file import encode_table
from lastcard.server.table_runner import TableRunner
from lastcard.storage.record import Record
from lastcard.storage.saver import Saver, Write

log = logging.getLogger("lastcard")

ABANDONED_SECONDS = 600
"""After this long with nobody there, a finished table closes, and any other may have to make way for a new one."""


class Lobby:
    def __init__(self, folder: DataFolder, limits: Limits) -> None:
        self.folder = folder
        self.presence = Presence(on_told=self._note_told)
        self.results = Results(folder.results)
        self._limits = limits
        self._waiting: list[tuple[Table, str]] = []
        """These identities are looking at these tables."""
        self._announced: dict[Table, object] = {}
        self._tables: dict[str, Table] = {}
        self._runners: dict[Table, TableRunner] = {}
        """A table gets its runner when somebody first sits down."""
        self._locks: dict[Table, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._savers: dict[Table, Saver] = {}
        """Each table has its own, so that no save waits for another's. It outlives the table until all is written."""

    async def restore(self) -> None:
        """Read the tables that the last server left, and finish what it had no time to."""
        self._tables = {table.code: table for table in self.folder.read_tables()}
        open_matches = {table.match_name for table in self._tables.values() if table.begun}
        await asyncio.to_thread(self.results.open, partial(saved_results, self.folder, open_matches))
        guests: set[str] = set()
        for table in list(self._tables.values()):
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
        for saver in self._savers.values():
            saver.close()
            if saver.trouble:
                log.error("A table's latest moves could not be saved, and are lost: %s", saver.trouble)

    def listings(self, identity: str) -> list[TableListing]:
        """List the player's own tables, and then the public ones that can be joined or watched."""
        listings = []
        for table in self._tables.values():
            if table.over:
                continue
            paused = table.begun and not self._is_attended(table)
            open_to_all = table.options.public and not paused
            if open_to_all or table.has_member(identity) or table.expects(identity) or table.has_latecomer(identity):
                listings.append(table.listing(identity, paused))
        listings.sort(key=lambda listing: listing.hand > 0)  # Those that have not begun come first.
        own = [listing for listing in listings if listing.is_own]
        others = [listing for listing in listings if not listing.is_own]
        return own + others

    def code_in(self, user_name: str) -> str:
        """Return the table's code that an SSH user name stands for, or an empty string if it is an ordinary name.

        Six small consonants may be somebody's own name, so they count only if there is such a table.
        """
        looks_like_a_code = len(user_name) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in user_name)
        if looks_like_a_code or user_name.upper() in self._tables:
            return user_name.upper()
        return ""

    def find(self, typed_code: str, identity: str) -> Table:
        table = self._tables.get(tidy_code(typed_code))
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

    async def open(self, options: TableOptions, member: Member, expected: Sequence[Member] = ()) -> Table:
        await self._check_disk_quota(member.identity)
        self._check_seat_limit(member.identity)
        abandoned = [table for table in self._tables.values() if self._seconds_unattended(table) > ABANDONED_SECONDS]
        if len(self._tables) >= self._limits.tables:
            if not abandoned:
                raise LastcardError("Sorry, every table is in use. Join one, or try again later.")
            longest_abandoned = min(abandoned, key=lambda table: table.last_attended)
            await self._remove(longest_abandoned)
        table = Table(self._unused_code(), options, [member], expected=list(expected))
        self._tables[table.code] = table
        await self._save(table)
        return table

    async def join(self, table: Table, member: Member) -> None:
        if not table.has_member(member.identity):
            await self._check_disk_quota(member.identity)
        if table.has_member(member.identity) or table.has_latecomer(member.identity):
            return
        if table.code not in self._tables:
            raise LastcardError("That table has closed.")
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

    async def rematch(self, finished: Table, identity: str) -> Table:
        """Return the table that follows a finished one. The first to ask opens it, and the others join it."""
        seat = finished.seat_of(identity)
        if seat is None or not finished.over:
            raise LastcardError("A rematch is for those who finished this one.")
        member = Member(identity, finished.members[seat].name)
        async with self._locks[finished]:  # Two who ask at once must not open a table each.
            rematch = self._tables.get(finished.rematch_code)
            if rematch is None:
                return await self._open_rematch(finished, member)
            if not rematch.begun:  # One who is too late watches.
                await self.join(rematch, member)
            return rematch

    async def give_up(self, table: Table, identity: str) -> None:
        if table.over:
            await self._decline_rematch(table, identity)
        if table.expects(identity):
            await self._stop_expecting(table, identity)
        if table.has_latecomer(identity):
            table.stop_waiting(identity)
            await self._save(table)
        seat = table.seat_of(identity)
        if seat is None or table.over:
            return
        table.remove_member(seat)
        if table.record is not None and table in self._runners:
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
        for table in list(self._tables.values()):
            await self.give_up(table, identity)

    async def pass_seats(self, old: str, new: str) -> None:
        """One person has had two identities. At a table where both have a seat, the old one's is given up.

        The seats pass at once. This raises OSError if one of their tables is not on disk yet, and may be called again.
        """
        for table in list(self._tables.values()):
            if table.has_member(new):
                await self.give_up(table, old)
            keeps_both_seats = table.has_member(old) and table.has_member(new)  # The match is over.
            if not keeps_both_seats and table.change_identity(old, new) and not table.over:
                await self._save(table)
        for table, saver in list(self._savers.items()):
            if table.has_member(old) or table.has_member(new) or table.expects(new) or new in table.departed:
                await asyncio.to_thread(saver.flush)  # A finished match may be on its way to the old one's folder.
                if saver.trouble:
                    raise OSError(errno.EIO, saver.trouble)

    def runner_for(self, table: Table) -> TableRunner:
        """Return the table's runner, making a new one if it has none or if the last one failed."""
        if table.record is None:
            raise LastcardError("That match has not begun.")

        async def save(record: Record) -> Record:
            if table.over:
                self._dismiss_latecomers(table)
            await self._save(table)
            return record

        runner = self._runners.get(table)
        if runner is None or runner.stopped:
            runner = TableRunner(table, save, self._limits, self.presence)
            runner.save_warning = self._saver_for(table).warning
            self._runners[table] = runner
        return runner

    async def remove_expired_tables(self) -> None:
        for table in list(self._tables.values()):
            if self._has_expired(table):
                await self._remove(table)
        for table, saver in list(self._savers.items()):
            if table.code not in self._tables and table not in self._locks and not saver.trouble:
                del self._savers[table]

    def _has_expired(self, table: Table) -> bool:
        seconds_unattended = self._seconds_unattended(table)
        if table.over:
            return seconds_unattended > ABANDONED_SECONDS
        if table.begun:
            return False  # A match in progress waits for its people for as long as there are tables to spare.
        return seconds_unattended > self._limits.waiting_seconds

    def _is_attended(self, table: Table) -> bool:
        return table in self._runners and self._runners[table].attended

    def _seconds_unattended(self, table: Table) -> float:
        """Return how long the table's people have been gone. If one is there, the table notes the time."""
        if self._is_attended(table) or any(at is table and table.has_member(who) for at, who in self._waiting):
            table.last_attended = time.time()
        return time.time() - table.last_attended

    def _check_seat_limit(self, identity: str) -> None:
        in_play = [table for table in self._tables.values() if not table.over]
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
            if code not in self._tables and not self.folder.table_folder(code).exists():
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
        if isinstance(news, MatchBegun) and (table := self._tables.get(news.table.code)):
            table.untold -= {news.table.seat}
            if table in self._runners:
                self._runners[table].note_told()

    async def _open_rematch(self, finished: Table, opener: Member) -> Table:
        others = [member for member in finished.members if member.identity != opener.identity and not member.gave_up]
        expected = [Member(other.identity, other.name) for other in others if other.identity not in finished.declined]
        rematch = await self.open(finished.options, opener, expected)
        rematch.chat = finished.chat
        finished.rematch_code = rematch.code
        for member in expected:
            self.presence.tell(member.identity, Notice(f"{opener.name} wants a rematch."))
        if others and not expected and not rematch.begun:
            names = listed([other.name for other in others])
            self.presence.tell(opener.identity, Notice(f"{names} said no to a rematch."))
            await self.start(rematch, opener.identity)
        return rematch

    async def _decline_rematch(self, finished: Table, identity: str) -> None:
        """Somebody may say no before anybody has said yes, so the finished table remembers it."""
        if finished.has_member(identity):
            async with self._locks[finished]:
                finished.declined.add(identity)
                if (rematch := self._tables.get(finished.rematch_code)) and rematch.expects(identity):
                    await self._stop_expecting(rematch, identity)

    async def _stop_expecting(self, rematch: Table, identity: str) -> None:
        name = next(member.name for member in rematch.expected if member.identity == identity)
        rematch.stop_expecting(identity)
        for member in rematch.members:
            self.presence.tell(member.identity, Notice(f"{name} said no to a rematch."))
        if not rematch.expected:
            self._begin_match(rematch, identity)
        await self._save(rematch)

    def _dismiss_latecomers(self, table: Table) -> None:
        news = Notice(f"Table {table.code}: The match ended before the next deal, so you did not get a seat.")
        for member in table.latecomers:
            self.presence.tell_or_keep(member.identity, news)
        table.latecomers = []

    def _saver_for(self, table: Table) -> Saver:
        if table not in self._savers:
            loop = asyncio.get_running_loop()
            self._savers[table] = Saver(lambda news: loop.call_soon_threadsafe(self._tell_of_saving, table, news))
        return self._savers[table]

    def _tell_of_saving(self, table: Table, news: str) -> None:
        log.warning("A table: %s", news)
        if runner := self._runners.get(table):
            runner.save_warning = self._saver_for(table).warning
            runner.broadcast(Notice(news))

    async def _save(self, table: Table) -> None:
        """Write the table now if that can be done, and otherwise later. A finished match also goes to its players."""
        async with self._locks[table]:
            if table.code not in self._tables:
                return
            await self._write(table, self._writer(table, closes=table.over))
            self._announce(table)

    def _writer(self, table: Table, closes: bool) -> Write:
        """Return what writes the table as it now stands.

        The table's file comes first and goes last, and each step between can be repeated. So a server that is killed
        at any point finishes the work at its next start.
        """
        data, over = encode_table(table), table.over
        written = replace(table, members=list(table.members), resignations=list(table.resignations))

        def write() -> None:
            if over or written.resignations or not closes:
                self.folder.write_table(table.code, data)
            self._record_resignations(table if over else written)
            if over:
                self.results.add(final_result(table))
            if closes:
                self.folder.archive_table(table)

        return write

    def _record_resignations(self, table: Table) -> None:
        for left in table.resignations:
            if not self.results.has(resignation_name(table.match_name, left.seat)):
                # The same person may turn out to have had another seat, whose save has the match's own name.
                name = f"{table.match_name}-{left.seat}"
                self.folder.file_match(left.identity, name, table.record_of_resignation(left))
                self.results.add(resignation_result(table, left))

    def _announce(self, table: Table) -> None:
        """Most saves are of a move, which changes no listing, and those wake nobody."""
        at_stake = [table.is_at_stake(seat) for seat in range(len(table.members))]
        shown = table.listing(""), tuple(table.members), tuple(table.expected), tuple(table.latecomers), at_stake
        if table.code in self._tables and shown != self._announced.get(table):
            self._announced[table] = shown
            self.presence.note_change()

    async def _remove(self, table: Table) -> None:
        """Close the table for good. Each of its players gets the match, finished or not."""
        if table.code not in self._tables:
            return
        del self._tables[table.code]
        self._announced.pop(table, None)
        self.presence.note_change()
        if table in self._runners:
            self._runners.pop(table).close()
        async with self._locks[table]:
            if not table.over:  # A finished table is archived by its last save, however late that succeeds.
                await self._write(table, self._writer(table, closes=True))
        del self._locks[table]

    async def _write(self, table: Table, write: Write) -> None:
        saver = self._saver_for(table)
        saver.queue(table.code, write)
        await asyncio.to_thread(saver.flush)
