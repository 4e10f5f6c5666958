"""From the player to the seat: what each key and click does at a table."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from textual import events, on, work

from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move, Swap
from lastcard.play.choice import CARD_FITS_ALREADY, Choice, ChoiceStage
from lastcard.play.threads import run_in_thread
from lastcard.profile.ratings import rating_news
from lastcard.storage.record import Record, summarise
from lastcard.ui.table.hand import HandCard
from lastcard.ui.table.keys import TABLE_KEYS, is_possible
from lastcard.ui.table.live import LivePage
from lastcard.ui.table.piles import DrawPile
from lastcard.ui.table.seat import SeatView
from lastcard.ui.terminal.pointer import RIGHT

ANSWER_SECONDS = 0.5
"""Keys that were typed ahead wait at most this long for the answer to a move."""
NEW_TURN_SECONDS = 0.3
"""Enter plays nothing this soon after the turn comes back, because it was meant for the turn before."""


class SeatedPage(LivePage):
    """Subclasses say what undoing, reviewing, leaving and another match mean at their table."""

    BINDINGS = [*TABLE_KEYS]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return is_possible(action, parameters, self.turn)

    @work(exclusive=True, group="rating")
    async def show_rating(self, finished: Record) -> None:
        match = summarise(finished)
        self.felt.results.rating_news = await run_in_thread(lambda: rating_news(self.profile.saves.summaries(), match))

    async def _submit(self, move: Move) -> None:
        """Wait for the answer, so that the next key is read against the table that this move leaves."""
        if self.latest.my_turn or move == self.latest.jump:
            self._answered.clear()
            self.seat.submit(move, self.latest.revision)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._answered.wait(), ANSWER_SECONDS)

    async def _carry_on(self, outcome: Choice | Move) -> None:
        if isinstance(outcome, Choice):
            self.turn = self.turn.choosing(outcome)
        else:
            await self._submit(outcome)

    async def _pick(self, place: int) -> None:
        if self.turn.stage is not ChoiceStage.NOTHING and place < len(self.turn.cards):
            outcome = self.turn.choice.pick(place, self.settings.verify)
            if not isinstance(outcome, Choice) and self.turn.choice.picked not in (None, place):
                self.turn = self.turn.taken_back()
            await self._carry_on(outcome)

    async def action_digit(self, digit: str) -> None:
        turn = self.turn
        if turn.stage is ChoiceStage.SWAP:
            if 1 <= int(digit) <= len(turn.choice.swaps):
                await self._submit(turn.choice.swaps[int(digit) - 1])
            return
        if turn.stage is ChoiceStage.NOTHING:
            return
        typed = turn.digits + digit
        places = turn.places_meant_by(typed)
        if len(places) > 1:
            self.turn = replace(turn, digits=typed, note="")
        elif places:
            self.turn = replace(turn, digits="")
            await self._pick(places[0])
        else:
            self.turn = turn.saying(f"There is no card {typed}. Type a number from 1 to {len(turn.cards)}.", alert=True)

    async def action_pick(self) -> None:
        """Play the card whose number is half typed, or else the one at the cursor."""
        turn = self.turn
        is_left_over = turn.pointed is None and monotonic() < self._turn_came_at + NEW_TURN_SECONDS
        if turn.digits:
            self.turn = replace(turn, digits="")
            if int(turn.digits):
                await self._pick(int(turn.digits) - 1)
        elif turn.cursor is not None and not is_left_over:
            await self._pick(turn.cursor)

    def action_step(self, step: int) -> None:
        self.turn = self.turn.stepped(step, to_one_that_fits=False)

    def action_step_to_fit(self, step: int) -> None:
        self.turn = self.turn.stepped(step, to_one_that_fits=True)

    def action_take_back(self) -> None:
        self.turn = self.turn.taken_back()

    def action_sort(self) -> None:
        self.turn = self.turn.sorted()

    async def action_confirm(self) -> None:
        await self._carry_on(self.turn.choice.confirm())

    async def action_name_suit(self, letter: str) -> None:
        await self._submit(self.turn.choice.name_suit(letter))

    async def action_swap(self, seat: int) -> None:
        await self._submit(Swap(seat))

    async def action_draw(self) -> None:
        await self._submit(DRAW)

    async def action_draw_to_fit(self) -> None:
        if self.latest.my_turn and self.latest.view.playable:
            self.turn = self.turn.saying(CARD_FITS_ALREADY)
            return
        while True:
            held = len(self.latest.view.hand)
            await self._submit(DRAW)
            was_refused = len(self.latest.view.hand) == held
            if was_refused or not self.latest.can_draw_to_fit:
                return

    async def action_pass(self) -> None:
        await self._submit(PASS)

    async def action_declare(self) -> None:
        await self._submit(DECLARE)

    async def action_accept(self) -> None:
        await self._submit(ACCEPT)

    async def action_challenge(self) -> None:
        await self._submit(CHALLENGE)

    async def action_jump_in(self) -> None:
        if self.latest.jump:
            await self._submit(self.latest.jump)

    async def action_hint(self) -> None:
        self.seat.hint(self.latest.revision)

    def action_proceed(self) -> None:
        if self.listening and not self.latest.my_turn:
            self.seat.proceed(self.latest.revision)

    def on_key(self, event: events.Key) -> None:
        """Any key that has no other use goes on from a cut or a result."""
        if (self.latest.cut or self.latest.view.hand_over) and not self.is_bound(event):
            self.action_proceed()

    async def on_click(self, event: events.Click) -> None:
        if event.button == RIGHT and self.latest.my_turn and PASS in self.latest.view.legal:
            await self._submit(PASS)
        else:
            self.action_proceed()

    @on(HandCard.Pointed)
    def _point_at_card(self, message: HandCard.Pointed) -> None:
        if message.place < len(self.turn.cards):
            self.turn = self.turn.pointing_at(message.place)

    @on(HandCard.Left)
    def _leave_card(self, message: HandCard.Left) -> None:
        if message.place == self.turn.pointed:
            self.turn = self.turn.pointing_at(None)

    @on(HandCard.Clicked)
    async def _click_card(self, message: HandCard.Clicked) -> None:
        """A double click may pick a card and then verify it, but never goes on to another card."""
        if not message.again or message.place == self.turn.choice.picked:
            await self._pick(message.place)

    @on(DrawPile.Clicked)
    async def _click_deck(self) -> None:
        await self._submit(DRAW)

    @on(SeatView.Clicked)
    async def _click_seat(self, message: SeatView.Clicked) -> None:
        await self._submit(Swap(message.seat))
