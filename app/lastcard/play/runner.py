"""The one place where a match changes. Each change is saved before anyone is shown it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import partial

from lastcard.bots.characters.banter import Banter
from lastcard.bots.players import Player
from lastcard.engine.match import Match
from lastcard.engine.moves import Move
from lastcard.engine.view import ONLOOKER
from lastcard.play.computer import Computers, make_jumps
from lastcard.play.pacer import Pacer
from lastcard.play.seat import Hint, Message, Notice, Refusal, Update
from lastcard.play.thinking import think

Step = Callable[[], Awaitable[None]]
Save = Callable[[Match, bool], Awaitable[str]]
"""Stores the match and whether it is practice, and returns anything that the players should be told."""

CUT_SECONDS = 1.0
JUMP_SECONDS = 3.0
"""The least time that a person gets to jump in."""
TOO_LATE = Refusal("Too late: the table has moved on")


class MatchRunner:
    def __init__(
        self, match: Match, players: tuple[Player, ...], save: Save, pause: float, returning: bool = False
    ) -> None:
        self.match, self.players = match, players
        self.pacer = Pacer(pause)
        self.revision = 0
        self.practice = False
        self._save = save
        self._computers = Computers()
        self._hinting: asyncio.Task[None] | None = None
        self._banter, self._returning = Banter(players, match.setup.seed), returning
        self._seats: list[LocalSeat] = []
        self._steps: asyncio.Queue[Step] = asyncio.Queue()
        self._cuts = [] if match.moves[0] or returning else list(match.cuts)
        self._told = len(match.round.events) if match.moves[-1] else 0
        self._shown: Update | None = None
        self._running: asyncio.Task[None] | None = None
        self._waiting: asyncio.Task[None] | None = None

    def sit(self, index: int) -> "LocalSeat":
        seat = LocalSeat(self, index)
        self._seats.append(seat)
        return seat

    def start(self) -> None:
        self._running = self._running or asyncio.create_task(self._run())

    def stand(self, seat: "LocalSeat") -> None:
        if seat in self._seats:
            self._seats.remove(seat)
        if not self._seats and self._running:
            self._running.cancel()

    def submit(self, seat: "LocalSeat", move: Move, revision: int) -> None:
        async def step() -> None:
            if revision != self.revision:
                seat.send(TOO_LATE)
            elif self._cuts or self.match.round.mover(move) != seat.index:
                seat.send(Refusal("It is not your turn"))
            elif reason := self.match.round.refusal(move):
                seat.send(Refusal(reason))
            else:
                await self._make([move])

        self._steps.put_nowait(step)

    def proceed(self, seat: "LocalSeat", revision: int) -> None:
        if revision != self.revision:
            return
        if not self.match.round.over:
            self.pacer.set(skipped=True)
        elif not self.match.winners:
            self._unless_stale(self._next_hand)

    def undo(self, seat: "LocalSeat") -> None:
        async def step() -> None:
            if self.match.winners:
                seat.send(Refusal("The match is over. To try it another way, play on from its replay"))
            elif not (earlier := self.match.before_last_move_of(seat.index)):
                seat.send(Refusal("You have no move to take back"))
            else:
                vars(self.match).update(vars(earlier))
                self.practice, self._told = True, len(self.match.round.events)
                await self._commit()

        self._steps.put_nowait(step)

    def hint(self, seat: "LocalSeat", revision: int) -> None:
        async def advice() -> None:
            from lastcard.coach.hints import advise

            names = [player.name for player in self.players]
            seat.send(Hint(revision, *await think(partial(advise, self.match.view(seat.index), 0, names))))

        if revision != self.revision or self._cuts or self.match.turn != seat.index:
            seat.send(Refusal("Hints are for your own turn"))
        elif not self._hinting or self._hinting.done():
            self._hinting = self._tasks.create_task(advice())

    def _unless_stale(self, step: Step) -> None:
        revision = self.revision

        async def checked() -> None:
            if revision == self.revision:
                await step()

        self._steps.put_nowait(checked)

    async def _run(self) -> None:
        try:
            async with asyncio.TaskGroup() as self._tasks:
                await self._commit()
                while True:
                    step = await self._steps.get()
                    await step()
        except ExceptionGroup as failure:
            for seat in self._seats:
                seat.send(failure.exceptions[0])

    async def _make(self, moves: list[Move]) -> None:
        for move in moves:
            self.match.apply(move)
        await self._commit()

    async def _next_hand(self) -> None:
        self.match.next_hand()
        self._told = 0
        await self._commit()

    async def _next_cut(self) -> None:
        del self._cuts[0]
        await self._commit()

    async def _commit(self) -> None:
        """Save, show, and set up whatever happens next without a person."""
        for task in (self._waiting, self._hinting):
            if task:
                task.cancel()
        self.revision += 1
        if not self._cuts:
            make_jumps(self.match, [seat for seat, player in enumerate(self.players) if not player.human])
        notice = await self._save(self.match, self.practice)
        events = () if self._cuts else tuple(self.match.round.events[self._told :])
        self._told += len(events)
        cut = self._cuts[0] if self._cuts else ()
        public = self.match.view(ONLOOKER)
        remark = self._banter.follow(public, self._returning and self.revision == 1)
        faces, again = self._banter.faces(public), len(self._cuts) > 1
        self._shown = Update(self.revision, public, self.players, events, cut, again, faces, remark, self.practice)
        for seat in self._seats:
            seat.send(replace(self._shown, view=self.match.view(seat.index)))
            if notice:
                seat.send(Notice(notice))
        self.pacer.set(skipped=False)
        self._waiting = self._tasks.create_task(self._await_next())

    async def _await_next(self) -> None:
        turn = self.match.turn
        if self._cuts:
            await self.pacer.wait(lambda: max(self.pacer.pause, CUT_SECONDS))
            self._unless_stale(self._next_cut)
        elif turn is not None and not self.players[turn].human:
            least = JUMP_SECONDS * any(self.match.view(seat.index).legal for seat in self._seats)
            thinking = think(partial(self._computers.plan, self.match.copy(), self.players[turn]))
            (moves, notice), _ = await asyncio.gather(thinking, self.pacer.wait(lambda: max(self.pacer.pause, least)))
            await self.pacer.wait()
            for seat in self._seats if notice else ():
                seat.send(Notice(notice))
            self._unless_stale(partial(self._make, moves))


class LocalSeat:
    def __init__(self, table: MatchRunner, index: int) -> None:
        self.index = index
        self._table = table
        self._inbox: asyncio.Queue[Message | Exception | None] = asyncio.Queue()

    def send(self, message: Message | Exception) -> None:
        self._inbox.put_nowait(message)

    async def messages(self) -> AsyncIterator[Message]:
        self._table.start()
        while (message := await self._inbox.get()) is not None:
            if isinstance(message, Exception):
                raise message
            yield message

    def submit(self, move: Move, revision: int) -> None:
        self._table.submit(self, move, revision)

    def proceed(self, revision: int) -> None:
        self._table.proceed(self, revision)

    def hint(self, revision: int) -> None:
        self._table.hint(self, revision)

    def undo(self) -> None:
        self._table.undo(self)

    def hold(self, held: bool) -> None:
        self._table.pacer.set(held=held)

    def set_pause(self, seconds: float) -> None:
        self._table.pacer.set(pause=seconds)

    def leave(self) -> None:
        self._table.stand(self)
        self._inbox.put_nowait(None)
