"""A table for several people. Nobody can hold it, and a clock moves it on when it waits too long for one of them."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakSet

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import STAND_IN, Player
from lastcard.engine.match import Match
from lastcard.engine.moves import Move
from lastcard.engine.view import ONLOOKER
from lastcard.play.computer import Computers, Summon
from lastcard.play.runner import TOO_LATE, LocalSeat, MatchRunner, Save
from lastcard.play.seat import Company, Message, Notice, Refusal
from lastcard.play.thinking import think
from lastcard.server.limits import Allowance, Limits
from lastcard.storage.record import Record


class SharedTable(MatchRunner):
    def __init__(
        self, record: Record, save: Save, pause: float, returning: bool, limits: Limits, summon: Summon
    ) -> None:
        async def save_and_warn(match: Match, practice: bool) -> str:
            self._trouble = await save(match, practice)
            self._warn()
            return ""

        super().__init__(record.match, record.players, save_and_warn, pause, returning)
        self._trouble = ""
        self._warned: WeakSet[LocalSeat] = WeakSet()
        self._computers, self._limits = Computers(summon), limits
        self._slow: set[int] = set()
        """People whose last turn ran out, and who have not stirred since."""
        self._ready: set[int] = set()
        self._arriving: list[LocalSeat] = []
        self._deadline: float | None = None
        self._stirred = asyncio.Event()
        self._company: Company | None = None
        self._voices: dict[int, Allowance] = defaultdict(lambda: Allowance(rate=0.2, burst=3))

    @property
    def attended(self) -> bool:
        return any(seat.index != ONLOOKER for seat in self._seats)

    @property
    def broken(self) -> bool:
        return bool(self._running and self._running.done())

    def sit(self, index: int) -> LocalSeat:
        """The seat joins between moves, so that it never sees one that is not yet saved."""
        seat = LocalSeat(self, index)

        async def step() -> None:
            if seat in self._arriving and self._shown:
                self._arriving.remove(seat)
                self._seats.append(seat)
                seat.send(replace(self._shown, view=self.match.view(index), events=()))
                self._company = None
                self.here(seat)
                self._warn()

        self._arriving.append(seat)
        self._steps.put_nowait(step)
        return seat

    def stand(self, seat: LocalSeat) -> None:
        for seats in (self._seats, self._arriving):
            if seat in seats:
                seats.remove(seat)
        self._stir()

    def close(self) -> None:
        if self._running:
            self._running.cancel()
        for seat in [*self._seats, *self._arriving]:
            seat.leave()

    def hand_over(self, players: tuple[Player, ...], leaver: int) -> None:
        """A computer has a person's seat for good."""

        async def step() -> None:
            self.players = players
            for seat in [seat for seat in (*self._seats, *self._arriving) if seat.index == leaver]:
                seat.leave()
            self.tell(Notice(f"{players[leaver].name} has left. A computer plays on."))
            if self.match.turn == leaver:
                await self._commit()
            self._stir()

        self._steps.put_nowait(step)

    def here(self, seat: LocalSeat) -> None:
        self._slow.discard(seat.index)
        self._stir()

    def submit(self, seat: LocalSeat, move: Move, revision: int) -> None:
        self.here(seat)
        if seat.index == ONLOOKER:
            seat.send(Refusal("You are only watching"))
        elif revision != self.revision:
            seat.send(TOO_LATE)
        else:
            super().submit(seat, move, revision)

    def proceed(self, seat: LocalSeat, revision: int) -> None:
        """It takes everyone who is there to cut a pause short or to deal."""
        if revision == self.revision and seat.index != ONLOOKER:
            self._ready.add(seat.index)
        self.here(seat)

    def say(self, seat: LocalSeat, text: str) -> None:
        self.here(seat)
        if seat.index == ONLOOKER:
            seat.send(Refusal("Watchers keep quiet"))
        elif self._voices[seat.index].spend(1):
            self.tell(Remark(seat.index, text))
        else:
            seat.send(Notice("Let the others get a word in."))

    @property
    def _present(self) -> set[int]:
        return {seat.index for seat in self._seats} - self._slow - {ONLOOKER}

    @property
    def _all_ready(self) -> bool:
        return bool(self._ready) and self._ready >= self._present

    def tell(self, message: Message) -> None:
        for seat in self._seats:
            seat.send(message)

    def _warn(self) -> None:
        for seat in self._seats:
            if self._trouble and seat not in self._warned:
                self._warned.add(seat)
                seat.send(Notice(self._trouble))

    def _stir(self) -> None:
        self._stirred.set()
        if self._all_ready:
            self.pacer.set(skipped=True)
        self._tell_company()

    def _tell_company(self) -> None:
        away = tuple(seat for seat, player in enumerate(self.players) if player.human and seat not in self._present)
        watchers = sum(seat.index == ONLOOKER for seat in self._seats)
        company = Company(away, tuple(sorted(self._ready)), watchers, self._deadline)
        if company != self._company:
            self._company = company
            self.tell(company)

    async def _commit(self) -> None:
        self._deadline = None
        self._ready.clear()
        await super()._commit()

    def _patience(self) -> float | None:
        """How long the table waits. None while that keeps nobody waiting."""
        if (turn := self.match.turn) is None:
            return 0 if self._all_ready else self._limits.results_seconds if self._ready else None
        if not self._present - {turn}:
            return None
        return self._limits.away_seconds if turn in self._slow else self._limits.turn_seconds

    async def _run_out(self) -> None:
        since = None
        with suppress(TimeoutError):
            while True:
                patience = self._patience()
                since = None if patience is None else since or time.time()
                self._deadline = since + patience if since and patience else None
                self._tell_company()
                self._stirred.clear()
                async with asyncio.timeout(since and since + (patience or 0) - time.time()):
                    await self._stirred.wait()

    async def _await_next(self) -> None:
        turn = self.match.turn
        if self._cuts or self.match.winners or (turn is not None and not self.players[turn].human):
            self._tell_company()
            await super()._await_next()
            return
        await self._run_out()
        if turn is None:
            self._unless_stale(self._next_hand)
            return
        stand_in = replace(self.players[turn], kind=STAND_IN)
        moves, _ = await think(partial(self._computers.plan, self.match.copy(), stand_in))

        async def step() -> None:
            if turn not in self._slow:
                for seat in self._seats:
                    whom = "you" if seat.index == turn else stand_in.name
                    seat.send(Notice(f"Time ran out, so the computer moved for {whom}."))
            self._slow.add(turn)
            await self._make(moves)

        self._unless_stale(step)
