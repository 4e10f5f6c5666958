"""This runs a match for several people. Nobody can hold it, and a clock moves it on if one of them takes too long."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import STAND_IN
from lastcard.engine import refusals
from lastcard.engine.handovers import stand_in_for
from lastcard.engine.moves import Declare, Draw, Move
from lastcard.engine.view import ONLOOKER
from lastcard.play.runner import LocalSeat, MatchRunner, Save
from lastcard.play.seat import Notice, Refusal, TablePresence
from lastcard.room.protocol import REMOVED
from lastcard.server.absences import Absences
from lastcard.server.chat import TOO_FAST
from lastcard.server.limits import Limits, TokenBucket
from lastcard.server.presence import Presence
from lastcard.server.table import Table

WARNING_ELSEWHERE = "Your table is waiting for you. Go back, or your seat may be handed to a computer."
WARNING = "The table is waiting for you, and your seat may be handed to a computer."
NO_NEXT_DEAL = "Play ended before the next deal. A rematch will include you."


class TableRunner(MatchRunner):
    """The runner of a shared match, which adds the clock, absences, and seats that change hands."""

    def __init__(self, table: Table, save: Save, limits: Limits, presence: Presence) -> None:
        assert table.record is not None
        returning = bool(table.record.match.moves[0])
        super().__init__(table.record, save, table.options.pause, returning)
        self._table = table
        """The table says who has which seat, and shares its match with the runner."""
        self._room = presence
        self._turn_seconds = table.options.clock
        self._identities: dict[LocalSeat, str] = {}
        self._absences = Absences(limits.warning_seconds, self._warn, self._send_company)
        self._limits = limits
        self.save_warning = ""
        """While the table cannot be saved, whoever sits down is told this."""
        self._arriving: list[LocalSeat] = []
        """These seats are waiting for a moment between moves to join."""
        self._timed_out: set[int] = set()
        """These people let their last turn run out, and have done nothing since."""
        self._ready: set[int] = set()
        """These people have asked to cut the pause short, or for the next hand."""
        self._clock_started: float | None = None
        self._clock_used = 0.0
        """The clock had run for this long in the present turn when it was last looked at."""
        self._timed_turn: tuple[int | None, int, int] | None = None
        """The clock was started for this turn."""
        self._deadline: float | None = None
        self._company_changed = asyncio.Event()
        self._company_sent: TablePresence | None = None
        self._remark_buckets: dict[int, TokenBucket] = defaultdict(lambda: TokenBucket(rate=0.2, burst=3))

    @property
    def attended(self) -> bool:
        """A table is attended while one of its own people is connected. Watchers do not count."""
        return any(seat.index != ONLOOKER for seat in self.seats + self._arriving)

    def admit(self, identity: str) -> LocalSeat:
        """Return the player's own seat, or a watcher's. It joins between moves, so it never sees an unsaved one."""
        seat = LocalSeat(self, self._table.viewpoint_of(identity))
        self._identities[seat] = identity
        self._table.untold.discard(seat.index)

        async def job() -> None:
            if seat not in self._arriving:
                return
            self._arriving.remove(seat)
            self.seats.append(seat)
            self.show_table(seat)
            self._company_sent = None  # The new seat needs the company even if it has not changed.
            self.mark_present(seat)
            if self.save_warning:
                seat.send(Notice(self.save_warning))

        self._arriving.append(seat)
        self.queue(job)
        return seat

    def stand(self, seat: LocalSeat) -> None:
        if seat in self.seats:
            self.seats.remove(seat)
        if seat in self._arriving:
            self._arriving.remove(seat)
        self._identities.pop(seat, None)
        if seat.index not in self._absences.warned:  # A link that drops gets the whole time to come back.
            self._absences.forgive(seat.index)
        self.note_company_change()

    def close(self) -> None:
        self.stop()
        for seat in self.seats + self._arriving:
            seat.leave()
        self._absences.follow({})

    def hand_to_computer(self, index: int) -> None:
        """Follow the table, which has given a person's seat to a computer. Their windows go on as a watcher's."""
        name = self._table.members[index].name
        was_removed = self._table.departed[-1] in self._table.removed
        theirs = [seat for seat in self._identities if seat.index == index]
        for seat in theirs:
            seat.index = ONLOOKER
        if was_removed and not theirs:
            self._room.tell_or_keep(self._table.departed[-1], Notice(f"Table {self._table.code}: {REMOVED}"))
        self._timed_out.discard(index)
        self._absences.forgive(index)

        async def job() -> None:
            self._follow_table()
            news = f"{name} was absent, and is out of the match." if was_removed else f"{name} has left."
            for seat in self.seats:
                if seat not in theirs:
                    seat.send(Notice(f"{news} A computer plays on."))
            were_ready = self._ready - {index}
            await self.commit()  # This shows who has the seat, and sets the computer thinking.
            self._ready |= were_ready
            self.note_company_change()

        self.queue(job)

    def tell_players(self, text: str) -> None:
        for seat in self.seats:
            if seat.index != ONLOOKER:
                seat.send(Notice(text, is_warning=False))

    async def deal_next_hand(self) -> None:
        """Latecomers get their seats only now, so that none sees a card of a hand that they came into."""
        for member in list(self._table.latecomers):
            index = self._table.replace_computer(member)
            seated = self._table.members[index]
            assert seated.replaced is not None
            self.broadcast(Notice(f"{seated.name} takes over from {seated.replaced.name}.", is_warning=False))
            for seat, identity in self._identities.items():
                if identity == member.identity:
                    seat.index = index
        self._follow_table()
        await super().deal_next_hand()

    def _follow_table(self) -> None:
        record = self._table.record
        assert record is not None
        self.record = replace(self.record, handovers=record.handovers)
        if record.players != self.players:
            self.change_players(record.players)

    def mark_present(self, seat: LocalSeat) -> None:
        self._timed_out.discard(seat.index)
        self._absences.forgive(seat.index)
        self.note_company_change()

    def submit(self, seat: LocalSeat, move: Move, revision: int) -> None:
        self.mark_present(seat)
        if seat.index == ONLOOKER:
            seat.send(Refusal(refusals.OnlyWatching()))
        elif revision != self.revision:
            seat.send(Refusal(refusals.TableMovedOn()))
        else:
            super().submit(seat, move, revision)

    def proceed(self, seat: LocalSeat, revision: int) -> None:
        """It takes everyone who is there to cut a pause short or to deal."""
        if revision == self.revision and seat.index != ONLOOKER:
            self._ready.add(seat.index)
        self.mark_present(seat)

    def say(self, seat: LocalSeat, text: str) -> None:
        self.mark_present(seat)
        if seat.index == ONLOOKER:
            seat.send(Refusal(refusals.WatchersKeepQuiet()))
        elif self._remark_buckets[seat.index].spend(1):
            self.broadcast(Remark(seat.index, text))
        else:
            seat.send(Notice(TOO_FAST))

    def pass_on(self, message: Remark) -> None:
        """Show the table a typed message. Whoever typed it is not absent."""
        self._absences.forgive(message.seat)
        self.broadcast(message)
        self._send_company()

    def _connected(self) -> set[int]:
        return {seat.index for seat in self.seats if seat.index != ONLOOKER}

    def _present(self) -> set[int]:
        """Return the people who are connected and have not timed out."""
        return self._connected() - self._timed_out

    def _people(self) -> list[int]:
        return [seat for seat, member in enumerate(self._table.members) if not member.gave_up]

    def _missed(self) -> dict[int, float]:
        """Return the people who are gone or hold somebody up, each with the seconds until they are absent."""
        if self.match.winners:
            return {}
        connected, present, usual = self._connected(), self._present(), self._limits.absent_seconds
        if connected.issuperset(self._people()):
            self._table.adjourned_at = 0
        to_come_back = max(usual, self._table.adjourned_at + self._limits.adjourned_seconds - time.time())
        missed = {}
        for seat in self._people():
            holds_up_deal = self.match.turn is None and bool(self._ready) and seat not in self._ready
            if present - {seat} and (seat not in present or seat == self.match.turn or holds_up_deal):
                missed[seat] = max(usual, self._turn_seconds) if seat in connected else to_come_back
        return missed

    def _everyone_is_ready(self) -> bool:
        return bool(self._ready) and self._ready.issuperset(self._present())

    def note_company_change(self) -> None:
        self._company_changed.set()
        if self._everyone_is_ready():
            self.pacer.skip()
        self._send_company()

    def _warn(self, index: int) -> None:
        theirs = [seat for seat in self.seats if seat.index == index]
        for seat in theirs:
            seat.send(Notice(WARNING))
        if not theirs:
            self._room.tell(self._table.members[index].identity, Notice(WARNING_ELSEWHERE))

    def presence(self) -> TablePresence:
        present = self._present()
        return TablePresence(
            away=tuple(seat for seat in self._people() if seat not in present),
            ready=tuple(sorted(self._ready)),
            watchers=sum(seat.index == ONLOOKER for seat in self.seats),
            deadline=self._deadline,
            warned=tuple(sorted(self._absences.warned)),
            absent=tuple(sorted(self._absences.absent)),
            opener=self._table.opener,
        )

    def _send_company(self) -> None:
        self._absences.follow(self._missed())
        company = self.presence()
        if company != self._company_sent:
            self._company_sent = company
            self.broadcast(company)

    async def commit(self) -> None:
        self._deadline = None
        self._ready.clear()
        await super().commit()
        for member in self._table.latecomers if self.match.winners else ():
            self._room.tell_or_keep(member.identity, Notice(f"Table {self._table.code}: {NO_NEXT_DEAL}"))
        turn = self._present_turn()
        if turn != self._timed_turn:
            self._timed_turn = turn
            self._clock_started, self._clock_used = None, 0

    def _present_turn(self) -> tuple[int | None, int, int]:
        """Return what tells this turn from the one before. Drawing and declaring begin no new turn."""
        other_moves = sum(not isinstance(move, Draw | Declare) for move in self.match.moves[-1])
        return self.match.turn, len(self.match.moves), other_moves

    async def await_next(self) -> None:
        """Run the clock if the table waits for a person. A move cancels this, but only a new turn resets it."""
        turn = self.match.turn
        is_computers_turn = turn is not None and not self.players[turn].human
        if self.cutting or self.match.winners or is_computers_turn:
            self._send_company()
            await super().await_next()
            return
        await self._wait_until_time_is_up()
        if turn is None:
            self.queue_unless_stale(self.deal_next_hand)
        else:
            await self._move_for(turn)

    def _time_limit(self) -> float | None:
        """Return how many seconds the table waits, or None while the wait holds nobody up."""
        turn = self.match.turn
        if turn is None:  # The hand is over, and its results are showing.
            if self._everyone_is_ready():
                return 0
            if self._ready and self._turn_seconds:
                return self._limits.results_seconds
            return None
        others_waiting = self._present() - {turn}
        if not others_waiting or not self._turn_seconds or turn in self._table.untold:
            return None
        if turn in self._timed_out:
            return min(self._limits.away_seconds, self._turn_seconds)
        return self._turn_seconds

    async def _wait_until_time_is_up(self) -> None:
        """The time limit depends on who is there, so it is worked out again whenever that changes."""
        with suppress(TimeoutError):
            while True:
                seconds_left = self._run_clock(self._time_limit())
                self._send_company()
                self._company_changed.clear()
                async with asyncio.timeout(seconds_left):
                    await self._company_changed.wait()

    def _run_clock(self, time_limit: float | None) -> float | None:
        """Start the clock, or stop it if there is no limit. Return the seconds that are left."""
        now, self._deadline = time.time(), None
        if self._clock_started is not None:
            self._clock_used = now - self._clock_started
        if time_limit is None:
            self._clock_started = None
            return None
        if self._clock_started is None:
            self._clock_started = now - self._clock_used
        if time_limit:  # Otherwise there is no countdown to show.
            self._deadline = self._clock_started + time_limit
        return time_limit - self._clock_used

    async def _move_for(self, index: int) -> None:
        """Have a computer take the turn of a person whose time is up."""
        stand_in = replace(self.players[index], kind=STAND_IN)
        plan = await self.plan_for(stand_in)

        async def job() -> None:
            if index not in self._people():  # They have just left, and the seat's own computer is about to move.
                return
            if index not in self._timed_out:  # The table is told the first time only.
                for seat in self.seats:
                    whom = "you" if seat.index == index else stand_in.name
                    seat.send(Notice(f"Time ran out, so the computer moved for {whom}."))
            self._timed_out.add(index)
            self._table.credit(index, stand_in_for(stand_in.name))
            for move in plan.moves:
                self.match.apply(move)
            self._table.credit(index)
            self._follow_table()
            await self.commit()

        self.queue_unless_stale(job)
