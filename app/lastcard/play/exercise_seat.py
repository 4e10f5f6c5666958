"""This seat lets the real table ask for an exercise's move."""

import asyncio
from collections.abc import AsyncIterator

from lastcard.coach.exercise import Exercise, Verdict
from lastcard.engine.errors import Illegal
from lastcard.engine.moves import Move
from lastcard.play.seat import Message, Refusal, Update


class ExerciseSeat:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.verdict: Verdict | None = None
        """This goes with the latest update."""
        self._revision = 0
        self._messages: asyncio.Queue[Message] = asyncio.Queue()
        self.undo()

    async def messages(self) -> AsyncIterator[Message]:
        while True:
            yield await self._messages.get()

    def submit(self, move: Move | None, revision: int) -> None:
        try:
            self._show(self.exercise.attempt(move))
        except Illegal as error:
            self._messages.put_nowait(Refusal(str(error)))

    def proceed(self, revision: int) -> None:
        """The table asks this only out of turn, where it lets a chance of jumping in go by."""
        if not (self.verdict and self.verdict.is_right):
            self.submit(None, revision)

    def hint(self, revision: int) -> None:
        self._show(self.exercise.answer())

    def undo(self) -> None:
        self.exercise.start_again()
        self._show(None)

    def hold(self, held: bool) -> None:
        """Nobody else moves, so there is nothing to hold."""

    def set_pause(self, seconds: float) -> None:
        """Nobody else moves, so there is no pause."""

    def leave(self) -> None:
        """Nothing is running, and nothing is saved."""

    def _show(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        self._revision += 1
        self._messages.put_nowait(Update(self._revision, self.exercise.view, self.exercise.players))
