"""The session is the table's only model. Commands and the seat's messages go in, and a new state comes out."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.refusals import refusal_in_words
from lastcard.play.actions import Action
from lastcard.play.choice import Choice
from lastcard.play.seat import Hint, Message, Notice, Refusal, TakenOver, Update
from lastcard.play.table.actions import FRONT_PAGE, PLAY_HERE, PROCEED
from lastcard.play.table.parts import ordinary_table
from lastcard.play.table.policy import EVERYWHERE, Later, Outcome, Request, TablePolicy
from lastcard.play.table.prompts import TAKEN_OVER
from lastcard.play.table.state import TableState
from lastcard.play.table.turn import Turn
from lastcard.play.threads import run_in_thread
from lastcard.profile.settings import GameSettings
from lastcard.storage.record import Record, summarise

RESULT_SECONDS = 0.6
"""A result is shown for this long before it takes a key."""
CURTAIN_FACTOR = 1.5
"""A curtain waits this much longer. A screen drops repeated keys at first, and one must get through to be noticed."""
AFTER_A_TAKEOVER = (PLAY_HERE, FRONT_PAGE)
ANSWER_SECONDS = 0.5
"""Keys that were typed ahead wait at most this long for the answer to a move."""


class TableSession:
    """The model of one player's table. A front end shows `state`, and sets `on_change` to hear of each new one."""

    def __init__(
        self, policy: TablePolicy, first: Update, messages: AsyncIterator[Message], result_seconds: float
    ) -> None:
        self.policy = policy
        self.messages = messages
        """The front end passes each of these to `receive`, when it is ready for one."""
        self.on_change: Callable[[TableState], None] = lambda state: None
        self.awaits_answer = False
        """A move or a new name has been sent, and the seat has yet to take it or refuse it."""
        self.is_taken_over = False
        self.rating: asyncio.Task[None] | None = None
        """This works out what a finished match did to the player's rating."""
        self._rating_news = ""
        self._result_seconds = result_seconds
        self._result_asks_at = 0.0
        self._received = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._start_rating(first)
        self._settings = policy.profile.in_force(first.view.game, first.mode)
        self._show(Turn(first, Choice(first.view), self._settings))

    @classmethod
    async def open(cls, policy: TablePolicy, result_seconds: float) -> "TableSession":
        """Wait for the seat's first update, so that a session is never without a state."""
        messages = policy.seat.messages()
        async for message in messages:
            policy.receive(message)
            if isinstance(message, Update):
                return cls(policy, message, messages, result_seconds)
            if isinstance(message, Refusal):
                raise LastcardError(refusal_in_words(message.cause))
            if isinstance(message, Notice):
                policy.profile.notices.tell(message.text)
        raise LastcardError("That table has closed.")

    def close(self) -> None:
        for pending in (self._timer, self.rating):
            if pending:
                pending.cancel()
        self.policy.seat.leave()

    @property
    def turn(self) -> Turn:
        return self.state.turn

    @property
    def quit_warning(self) -> str:
        return "" if self.turn.view.winners else self.policy.quit_warning()

    def can(self, action: Action, *arguments: object) -> bool:
        if self.is_taken_over or action in AFTER_A_TAKEOVER:
            return self.is_taken_over and action in (*AFTER_A_TAKEOVER, *EVERYWHERE)
        is_offered = action in self.policy.commands and self.policy.allows(action, self.turn)
        return is_offered and bool(action.when(self.turn, *arguments))

    def do(self, action: Action, *arguments: object) -> Request | None:
        """Carry out an action if it is possible, and return anything that is left for the front end to do."""
        if not self.can(action, *arguments):
            if action is PROCEED and self.turn.update.behind_curtain:
                # Somebody is still hurrying the computers along, so the curtain waits for the keys to stop.
                self._hold_keys(self.turn.update)
            return None
        command, view = self.policy.commands[action], self.turn.view
        if action is PROCEED and view.hand_over and not view.winners and self.policy.seat.deals_alone:
            self.awaits_answer = True  # A second click must meet the new hand's prompt, and not this one.
        try:
            return self.carry_on(command(self.turn, *arguments)) if command else action
        except LastcardError as error:
            return Notice(str(error))

    async def wait_for(self, request: Later) -> Request | None:
        try:
            return await request.ask()
        except LastcardError as error:
            return Notice(str(error))

    def carry_on(self, outcome: Outcome) -> Request | None:
        turn = self.turn
        if isinstance(outcome, Turn):
            self._show(outcome)
        elif isinstance(outcome, Choice):
            self._show(turn.choosing(outcome))
        elif not isinstance(outcome, Move):
            return outcome
        elif turn.update.my_turn or outcome == turn.update.jump:
            if isinstance(outcome, Play) and turn.choice.card not in ("", outcome.card):
                self._show(turn.taken_back())
            self._submit(outcome, turn)
        return None

    async def answered(self) -> None:
        """Wait for the answer to a move, so that the next key is read against the table that the move leaves."""
        with suppress(TimeoutError):
            while self.awaits_answer:
                self._received.clear()
                await asyncio.wait_for(self._received.wait(), ANSWER_SECONDS)

    def receive(self, message: Message) -> Request | None:
        self.policy.receive(message)
        self._received.set()
        if request := self.policy.sit_again():
            return request
        turn = self.turn
        match message:
            case Update():
                self.awaits_answer = False
                if (message.view.hand_over or message.behind_curtain) and message.events:
                    self._hold_keys(message)
                self._start_rating(message)
                turn = turn.after(message)
            case Refusal():
                self.awaits_answer = False
                turn = turn.saying(self.policy.answer_to(message.cause, turn), is_alert=True)
            case Hint() if message.revision == turn.update.revision:
                turn = replace(turn, hint=message.advice, shows_count=False, note=None, pointed=None)
            case TakenOver():
                self.awaits_answer, self.is_taken_over = False, True
                turn = replace(turn.taken_back(), drawing_for=None)
            case Notice():
                return message
        self._show(turn)
        return None

    def refresh(self) -> None:
        """Work the state out again, because the settings or the time have changed."""
        self._show(self.turn)

    def _hold_keys(self, update: Update) -> None:
        self._result_asks_at = monotonic() + self._result_seconds * (CURTAIN_FACTOR if update.behind_curtain else 1)

    def _submit(self, move: Move, turn: Turn) -> None:
        self.awaits_answer = True
        self.policy.seat.submit(move, turn.update.revision)

    def _show(self, turn: Turn) -> None:
        policy, update = self.policy, turn.update
        result_seconds_left = self._result_asks_at - monotonic() if turn.view.hand_over or update.behind_curtain else 0
        self._follow_settings(policy.profile.in_force(turn.view.game, update.mode))
        turn = replace(
            turn,
            settings=self._settings,
            marked=policy.marked_move(turn),
            can_go_on=result_seconds_left <= 0,
        )
        if turn.drawing_for is not None and not self.awaits_answer:
            self._submit(DRAW, turn)
        state = ordinary_table(turn)
        state = policy.adjust(state if policy.profile.settings.chatter else replace(state, remarks=()))
        if self.is_taken_over:
            state = replace(state, prompt=TAKEN_OVER, question=TAKEN_OVER, curtain="")
        result = state.result and replace(state.result, rating_news=self._rating_news)
        self.state: TableState = replace(state, prompt=policy.with_note(state.prompt, turn), result=result)
        self._refresh_after(result_seconds_left, policy.seconds_until_change() or 0)
        self.on_change(self.state)

    def _follow_settings(self, settings: GameSettings) -> None:
        before, self._settings = self._settings, settings
        if settings.pause != before.pause:
            self.policy.seat.set_pause(settings.pause)
        if settings.name != before.name and self.policy.seat.rename(settings.name):
            self.awaits_answer = True

    def _refresh_after(self, *delays: float) -> None:
        if self._timer:
            self._timer.cancel()
        if soonest := min((delay for delay in delays if delay > 0), default=0):
            self._timer = asyncio.get_running_loop().call_later(soonest, self.refresh)

    def _start_rating(self, update: Update) -> None:
        def news(record: Record) -> str:
            from lastcard.profile.ratings import rating_news

            return rating_news(self.policy.profile.saves.summaries(), summarise(record), self.policy.is_shared)

        async def rate() -> None:
            with suppress(LastcardError):  # The result stands without the rating.
                if record := await self.policy.finished_record():
                    self._rating_news = await run_in_thread(partial(news, record))
                self.refresh()

        if update.view.winners and not self.rating:
            self.rating = asyncio.create_task(rate())
