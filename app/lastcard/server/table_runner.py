"""This runs a match for several people. Nobody can hold it, and a clock moves it on if one of them takes too long."""

import asyncio
import time
from collections import defaultdict
from dataclasses import replace

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import STAND_IN, Player
from lastcard.engine import refusals
from lastcard.engine.moves import Declare, Draw, Move
from lastcard.engine.view import ONLOOKER
from lastcard.play.runner import LocalSeat, MatchRunner, Save
from lastcard.play.seat import Notice, Refusal, TablePresence
from lastcard.room.protocol import TableOptions
from lastcard.server.chat import TOO_FAST
from lastcard.server.limits import Limits, TokenBucket
from lastcard.storage.record import Record


class TableRunner(MatchRunner):
    def __init__(self, record: Record, save: Save, options: TableOptions, limits: Limits) -> None:
        returning = bool(record.match.moves[0])
        super().__init__(record, save, options.pause, returning)
        self._turn_seconds = options.clock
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

    def sit(self, index: int) -> LocalSeat:
        """The seat joins between moves, so that it never sees one that is not yet saved."""
        seat = LocalSeat(self, index)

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
        self._on_company_change()

    def close(self) -> None:
        self.stop()
        for seat in self.seats + self._arriving:
            seat.leave()

    def hand_to_computer(self, index: int, players: tuple[Player, ...]) -> None:
        """Give a person's seat to a computer for good. In `players`, the computer has it already."""

        async def job() -> None:
            self.record = replace(self.record, players=players)
            for seat in self.seats + self._arriving:
                if seat.index == index:
                    seat.leave()
            self.broadcast(Notice(f"{players[index].name} has left. A computer plays on."))
            if self.match.turn == index:
                await self.commit()  # This sets the computer thinking.
            self._on_company_change()

        self.queue(job)

    def hand_to_person(self, index: int, players: tuple[Player, ...]) -> None:
        """Give a computer's seat to a late arrival. In `players`, they have it already."""

        async def job() -> None:
            self.broadcast(Notice(f"{players[index].name} takes over from {self.players[index].name}."))
            self.change_players(players)
            self._timed_out.discard(index)
            if self.match.turn == index:
                self._clock_started = None
            were_ready = set(self._ready)
            await self.commit()  # This drops any move that the computer was about to make.
            self._ready |= were_ready

        self.queue(job)

    def mark_present(self, seat: LocalSeat) -> None:
        self._timed_out.discard(seat.index)
        self._on_company_change()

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

    def _present(self) -> set[int]:
        """Return the people who are connected and have not timed out."""
        connected = {seat.index for seat in self.seats if seat.index != ONLOOKER}
        return connected - self._timed_out

    def _everyone_is_ready(self) -> bool:
        return bool(self._ready) and self._ready.issuperset(self._present())

    def _on_company_change(self) -> None:
        self._company_changed.set()
        if self._everyone_is_ready():
            self.pacer.skip()
        self._send_company()

    def _send_company(self) -> None:
        present = self._present()
        away = [index for index, player in enumerate(self.players) if player.human and index not in present]
        watchers = [seat for seat in self.seats if seat.index == ONLOOKER]
        company = TablePresence(
            away=tuple(away), ready=tuple(sorted(self._ready)), watchers=len(watchers), deadline=self._deadline
        )
        if company != self._company_sent:
            self._company_sent = company
            self.broadcast(company)

    async def commit(self) -> None:
        self._deadline = None
        self._ready.clear()
        await super().commit()
        turn = self._present_turn()
        if turn != self._timed_turn:
            self._timed_turn = turn
            self._clock_started = None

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
        if not others_waiting or not self._turn_seconds:
            return None
        if turn in self._timed_out:
            return min(self._limits.away_seconds, self._turn_seconds)
        return self._turn_seconds

    async def _wait_until_time_is_up(self) -> None:
        """The time limit depends on who is there, so it is worked out again whenever that changes."""
        while True:
            time_limit = self._time_limit()
            if time_limit is None:
                self._clock_started = None
                deadline = None
            else:
                if self._clock_started is None:
                    self._clock_started = time.time()
                deadline = self._clock_started + time_limit

            if time_limit == 0:
                self._deadline = None  # There is no countdown to show.
            else:
                self._deadline = deadline
            self._send_company()
            if not await self._company_changes_before(deadline):
                return

    async def _company_changes_before(self, deadline: float | None) -> bool:
        seconds_left = None
        if deadline is not None:
            seconds_left = deadline - time.time()
        self._company_changed.clear()
        try:
            async with asyncio.timeout(seconds_left):
                await self._company_changed.wait()
        except TimeoutError:
            return False
        return True

    async def _move_for(self, index: int) -> None:
        """Have a computer take the turn of a person whose time is up."""
        stand_in = replace(self.players[index], kind=STAND_IN)
        plan = await self.plan_for(stand_in)

        async def job() -> None:
            if index not in self._timed_out:  # The table is told the first time only.
                for seat in self.seats:
                    whom = "you" if seat.index == index else stand_in.name
                    seat.send(Notice(f"Time ran out, so the computer moved for {whom}."))
            self._timed_out.add(index)
            await self.make_moves(plan.moves)

        self.queue_unless_stale(job)
