"""A match changes only here. Each change is saved before anyone is shown it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from lastcard.bots.characters.banter import Banter, Remark
from lastcard.bots.players import Player
from lastcard.engine import refusals
from lastcard.engine.handovers import in_hand
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, Jump, Move
from lastcard.engine.refusals import Cause
from lastcard.engine.view import ONLOOKER
from lastcard.play.computer import Computers, Plan, make_jumps
from lastcard.play.pacer import Pacer
from lastcard.play.seat import Hint, Message, Notice, Refusal, Seat, TakenOver, Update
from lastcard.play.threads import run_in_thread
from lastcard.profile.counting import Origin, dated, marked, why_unrated
from lastcard.storage.record import Record, summarise

Job = Callable[[], Awaitable[None]]
"""Jobs run one at a time, so that no change begins while another is being saved."""
Save = Callable[[Record], Awaitable[Record]]
"""This stores the record, and returns it as it was stored."""

CUT_SECONDS = 1.0
LONGEST_CUT_SECONDS = 2.0
CHECK_SECONDS = 1.0
JUMP_SECONDS = 3.0
"""A person gets at least this long to jump in."""


class CarriedOnElsewhere(Exception):
    """The failure of a save, because another window now drives the match. What was not saved is never shown."""


class MatchRunner:
    """The owner of a match in play. It queues each seat's request as a job, and only a job changes the match."""

    def __init__(
        self,
        record: Record,
        save: Save,
        pause: float,
        returning: bool = False,
        set_pieces: Mapping[str, Remark] | None = None,
    ) -> None:
        match = record.match
        self.record = record
        self.pacer = Pacer(pause)
        self.seats: list[LocalSeat] = []
        self.revision = 0
        """This counts the updates. A request names the one that it answers, so that a late one can be refused."""
        self._save = save
        self._returning = returning
        self._computers = Computers()
        self._banter = Banter(record.players, match.setup.seed, set_pieces)
        self._jobs: asyncio.Queue[Job] = asyncio.Queue()
        self._cuts = [] if match.moves[0] or returning else list(match.cuts)
        """These cuts for dealer are still to be shown."""
        self._events_told = len(match.round.events) if match.moves[-1] else 0
        self._shown: Update | None = None
        self._running: asyncio.Task[None] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._hinting: asyncio.Task[None] | None = None

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def players(self) -> tuple[Player, ...]:
        return self.record.players

    @property
    def cutting(self) -> bool:
        """Tell whether a cut for dealer is showing, in which case play has not begun."""
        return bool(self._cuts)

    @property
    def has_shown_table(self) -> bool:
        return self._shown is not None

    @property
    def stopped(self) -> bool:
        return self._running is not None and self._running.done()

    def sit(self, index: int) -> "LocalSeat":
        seat = LocalSeat(self, index)
        self.seats.append(seat)
        return seat

    def start(self) -> None:
        if self._running is None:
            self._running = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._running is not None:
            self._running.cancel()

    def stand(self, seat: "LocalSeat") -> None:
        if seat in self.seats:
            self.seats.remove(seat)
        if not self.seats:
            self.stop()

    def keep_checking(self, is_in_doubt: Callable[[], bool]) -> None:
        """Save whenever the file is in doubt, so that a player who is only thinking learns of a takeover too."""

        async def check() -> None:
            if is_in_doubt():
                self.record = await self._save(self.record)
            asyncio.get_running_loop().call_later(CHECK_SECONDS, self.queue, check)

        self.queue(check)

    def broadcast(self, message: Message | Exception) -> None:
        for seat in self.seats:
            seat.send(message)

    def submit(self, seat: "LocalSeat", move: Move, revision: int) -> None:
        async def job() -> None:
            if revision != self.revision:
                seat.send(Refusal(refusals.TableMovedOn()))
            elif self.cutting or self.match.round.mover(move) != seat.index:
                seat.send(Refusal(refusals.NotYourTurn()))
            elif cause := self.refusal(seat, move):
                seat.send(Refusal(cause))
            elif not self.match.view(seat.index).would_hand_on_penalty(move):
                await self.make_moves([move])
            elif isinstance(move, Jump):
                seat.send(Refusal(refusals.UndeclaredTrade()))
            else:
                await self.make_moves([DECLARE, move])

        self.queue(job)

    def proceed(self, seat: "LocalSeat", revision: int) -> None:
        if revision != self.revision:
            return
        if not self.match.round.over:
            self.pacer.skip()
        elif not self.match.winners:
            self.queue_unless_stale(self.deal_next_hand)

    def undo(self, seat: "LocalSeat") -> None:
        async def job() -> None:
            if self.match.winners:
                seat.send(Refusal(refusals.TooLateToUndo()))
            elif earlier := self.match.before_last_move_of(*seat.plays_for):
                self.record = marked(replace(self.record, match=earlier), Origin.UNDONE)
                self._events_told = len(earlier.round.events)
                await self.commit()
            else:
                seat.send(Refusal(refusals.NothingToUndo()))

        self.queue(job)

    def hint(self, seat: "LocalSeat", revision: int) -> None:
        async def give_hint() -> None:
            from lastcard.coach.hints import advise  # A launch need not wait for the coach to be imported.

            view = self.match.view(seat.index)
            seat.send(Hint(revision, await run_in_thread(lambda: advise(view))))

        async def job() -> None:
            if revision != self.revision or self.cutting or self.match.turn != seat.index:
                return
            if not self.record.hinted:  # This is saved first, so that quitting cannot hide a hint.
                self.record = await self._save(replace(self.record, hinted=True))
            if not self._hinting or self._hinting.done():
                self._hinting = self._tasks.create_task(give_hint())

        self.queue(job)

    def rename(self, name: str) -> None:
        """The revision stays as it is, so that a move which is already on its way is not refused."""

        async def job() -> None:
            if self.match.winners or self._shown is None:
                return
            players = list(self.players)
            players[self.record.seat] = replace(players[self.record.seat], name=name)
            self.record = await self._save(replace(self.record, players=tuple(players)))
            self._banter.players = self.players
            self._shown = replace(self._shown, players=self.players, remark=None)
            for seat in self.seats:
                self.show_table(seat)

        self.queue(job)

    # A subclass builds its own jobs from the methods below, and may extend them.

    def queue(self, job: Job) -> None:
        self._jobs.put_nowait(job)

    def queue_unless_stale(self, job: Job) -> None:
        """Queue a job that is dropped if anything else changes the match first."""
        revision = self.revision

        async def checked_job() -> None:
            if revision == self.revision:
                await job()

        self.queue(checked_job)

    def show_table(self, seat: "LocalSeat") -> None:
        """Send the latest update to a seat that came after it."""
        if self._shown is not None:
            seat.send(replace(self._shown, view=self.match.view(seat.index), events=()))

    def change_players(self, players: tuple[Player, ...]) -> None:
        self.record = replace(self.record, players=players)
        self._banter = Banter(players, self.match.setup.seed)

    def refusal(self, seat: "LocalSeat", move: Move) -> Cause | None:
        """Return why the seat to move may not make this move, or None if it may."""
        return self.match.round.refusal(move)

    async def plan_for(self, player: Player) -> Plan:
        """Work out the present turn, as this computer would play it."""
        match = self.match.copy()
        return await run_in_thread(lambda: self._computers.plan(match, player))

    async def make_moves(self, moves: list[Move]) -> None:
        for move in moves:
            self.match.apply(move)
        self.record = dated(self.record)
        await self.commit()

    async def deal_next_hand(self) -> None:
        self.match.next_hand()
        self._events_told = 0
        await self.commit()

    async def commit(self) -> None:
        """Save the match, show it, and set going whatever happens next without a person."""
        for task in (self._waiting, self._hinting):
            if task:
                task.cancel()
        self.revision += 1
        if not self._cuts:
            make_jumps(self.match, {seat: player.kind for seat, player in enumerate(self.players) if not player.human})
        self.record = await self._save(self.record)
        self._shown = self._next_update()
        for seat in self.seats:
            seat.send(replace(self._shown, view=self.match.view(seat.index)))
        self.pacer.reset()
        self._waiting = self._tasks.create_task(self.await_next())

    async def await_next(self) -> None:
        """Wait for whatever happens next without a person, and queue it. The next commit cancels this."""
        turn = self.match.turn
        if self._cuts:
            await self.pacer.wait_out_pause(at_least=CUT_SECONDS, at_most=LONGEST_CUT_SECONDS)
            self.queue_unless_stale(self._next_cut)
        elif turn is not None and not self.players[turn].human:
            await self._take_computers_turn(self.players[turn])

    async def _run(self) -> None:
        try:
            async with asyncio.TaskGroup() as self._tasks:
                await self.commit()
                while True:
                    job = await self._jobs.get()
                    await job()
        except ExceptionGroup as failure:
            cause = failure.exceptions[0]
            self.broadcast(TakenOver() if isinstance(cause, CarriedOnElsewhere) else cause)

    async def _next_cut(self) -> None:
        del self._cuts[0]
        await self.commit()

    def _next_update(self) -> Update:
        """Return the update as an onlooker gets it."""
        view = self.match.view(ONLOOKER)
        remark = self._banter.follow(view, returning=self._returning and self.revision == 1)
        update = Update(
            self.revision,
            view,
            self.players,
            faces=self._banter.faces(view),
            moods=self._banter.moods(view),
            remark=remark,
            practice=self.record.practice,
            daily=self.record.daily,
            mode=self.record.mode,
            hot_seat=self.record.hot_seat,
            handovers=in_hand(self.record.handovers, view.hand_number - 1),
            rated=not why_unrated(summarise(self.record)),
        )
        if self._cuts:
            return replace(update, cut=self._cuts[0], cut_again=len(self._cuts) > 1)
        events = view.history[self._events_told :]
        self._events_told = len(view.history)
        return replace(update, events=events)

    async def _take_computers_turn(self, player: Player) -> None:
        """The computer thinks during its pause, and moves when both are over."""
        person_may_jump = any(self.match.view(seat.index).legal for seat in self.seats)
        pause = self.pacer.wait_out_pause(at_least=JUMP_SECONDS if person_may_jump else 0)
        plan, _ = await asyncio.gather(self.plan_for(player), pause)
        await self.pacer.wait_while_held()
        if plan.notice:
            self.broadcast(Notice(plan.notice))
        self.queue_unless_stale(partial(self.make_moves, plan.moves))


class LocalSeat(Seat):
    """A seat at a match that runs in this process."""

    deals_alone = True

    def __init__(self, runner: MatchRunner, index: int) -> None:
        super().__init__()
        self.index = index
        self._runner = runner

    @property
    def plays_for(self) -> list[int]:
        return [self.index]

    def messages(self) -> AsyncIterator[Message]:
        self._runner.start()
        return super().messages()

    def submit(self, move: Move, revision: int) -> None:
        self._runner.submit(self, move, revision)

    def proceed(self, revision: int) -> None:
        self._runner.proceed(self, revision)

    def hint(self, revision: int) -> None:
        self._runner.hint(self, revision)

    def undo(self) -> None:
        self._runner.undo(self)

    def hold(self, held: bool) -> None:
        self._runner.pacer.hold(held)

    def set_pause(self, seconds: float) -> None:
        self._runner.pacer.set_pause(seconds)

    def rename(self, name: str) -> bool:
        if self._runner.match.winners:
            return False
        self._runner.rename(name)
        return True

    def leave(self) -> None:
        self._runner.stand(self)
        super().leave()
