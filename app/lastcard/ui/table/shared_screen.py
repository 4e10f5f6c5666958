"""A match that a server runs. It adds the other people, their remarks and the clock."""

import time
from contextlib import suppress
from dataclasses import replace
from math import ceil

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.timer import Timer

from lastcard.bots.characters.banter import Remark
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.play.seat import Message, TablePresence, Update
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient, RemoteSeat
from lastcard.room.protocol import TableListing
from lastcard.ui.messages import GoToSharedTable, ReviewMatch
from lastcard.ui.room.chat import ChatDialog, spoken_line
from lastcard.ui.room.invite import InviteDialog
from lastcard.ui.room.say import SayDialog
from lastcard.ui.table.feed import SeatFeed
from lastcard.ui.table.keys import TABLE_KEYS
from lastcard.ui.table.prompts import quit_answer
from lastcard.ui.table.seated import SeatedPage
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.top_bar import help_button, options_button, scores_button

COUNTDOWN_SECONDS = 20
REMARK_SECONDS = 10
JOINED_LATE = "You joined late, so this match will not count for or against you."


class SharedTableScreen(SeatedPage):
    BINDINGS = [
        Binding("i", "invite", "Invite a friend"),
        *TABLE_KEYS,
        Binding("v", "say", "Say something"),
        Binding("slash", "chat", "Type a message"),
        Binding("j", "join", "Take a computer's seat"),
        Binding("l", "app.lobby", "Lobby"),
    ]

    def __init__(
        self, profile: Profile, feed: SeatFeed, seat: RemoteSeat, lobby: LobbyClient, table: TableListing
    ) -> None:
        buttons = [help_button(), scores_button(), options_button()]
        if table.seat is not None:
            buttons.append(KeyButton("Say", "v", "screen.say"))
            buttons.append(
                KeyButton("Invite", "i", "screen.invite")
                if table.options.public
                else KeyButton("Chat", "/", "screen.chat")
            )
        super().__init__(profile, feed, *buttons, KeyButton("Lobby", "l", "app.lobby"))
        self._remote = seat
        self._lobby = lobby
        self._table = table
        self._company = TablePresence()
        self._remarks: list[Remark] = []
        """These were said in the last few seconds, and the latest is last."""
        self._clock: Timer | None = None

    @property
    def quit_warning(self) -> str:
        if self._table.seat is None or self.latest.view.winners:
            return ""
        return "A computer takes your seat." if self._lobby.guest else "Your seat is kept for you."

    @property
    def _can_chat(self) -> bool:
        return self._table.seat is not None and not self._table.options.public

    @property
    def _can_join(self) -> bool:
        """Tell whether this is a watcher, for whom a computer could make way."""
        has_computer = not all(player.human for player in self.latest.players)
        return (
            self._table.seat is None
            and self._table.options.late_seats
            and has_computer
            and not self.latest.view.winners
        )

    def on_mount(self) -> None:
        if self._table.joined_late:
            self.notify(JOINED_LATE)

    @property
    def plays_on_while_covered(self) -> bool:
        """The table plays on beside somebody who is typing."""
        return isinstance(self.app.screen, ChatDialog)

    def receive(self, message: Message) -> None:
        if isinstance(message, TablePresence):
            self._company = message
            self.felt.away = message.away
            self._tick()
        elif isinstance(message, Remark):
            self._remarks.append(message)
            self.set_timer(REMARK_SECONDS, self._forget_oldest_remark)
            self.show_turn()
        else:
            super().receive(message)
        if isinstance(message, Update) and message.view.winners and self._table.seat is not None:
            with suppress(LastcardError):  # The result stands without the rating.
                self.show_rating(self._lobby.record(self._table.code))

    def _forget_oldest_remark(self) -> None:
        del self._remarks[0]
        self.show_turn()

    def news_lines(self) -> tuple[Content, ...]:
        """There is one bubble, so a remark that another has followed goes under the plays."""
        if not self._remarks:
            return super().news_lines()
        remarks = self._remarks[:-1] if self.felt.speech_in(self.latest) else self._remarks
        return tuple(spoken_line(self.latest.names[remark.seat], remark.text) for remark in remarks)

    def _tick(self) -> None:
        """Show the clock, and come back when its next second begins."""
        if self._clock:
            self._clock.stop()
        self.show_turn()
        if (seconds_left := self._seconds_left) > 0:
            self._clock = self.set_timer(max(seconds_left - COUNTDOWN_SECONDS, seconds_left % 1) + 0.01, self._tick)

    @property
    def _seconds_left(self) -> float:
        deadline = self._company.deadline
        return deadline - time.time() if deadline else 0

    def dressed(self, update: Update) -> Update:
        """What a person says is shown even with the computers' chatter off."""
        return replace(update, remark=self._remarks[-1]) if self._remarks else super().dressed(update)

    def status_parts(self) -> list[str]:
        parts = super().status_parts()
        if self._table.joined_late:
            parts.append("joined late")
        if self._company.watchers:
            parts.append(f"{self._company.watchers} watching")
        if not self._table.options.public:
            parts.append(self._table.code)
        return parts

    def build_prompt(self) -> Prompt:
        prompt = super().build_prompt()
        view = self.latest.view
        if self._table.seat is None:
            answers: tuple[Answer, ...] = (Answer("LOBBY", "l", "app.lobby"), quit_answer(view))
            if self._can_join:
                answers = (Answer("JOIN IN", "j", "screen.join"), *answers)
            prompt = Prompt(prompt.title, Content("" if view.winners else "You are watching."), answers, look="-calm")
        elif text := self._about_the_company():
            prompt = replace(prompt, text=Content(text))
        if 0 < self._seconds_left <= COUNTDOWN_SECONDS:
            return replace(prompt, title=f"{prompt.title} · {ceil(self._seconds_left)} s")
        return prompt

    def _about_the_company(self) -> str:
        """Return what to say in place of the usual text, or an empty string."""
        update, view, company = self.latest, self.latest.view, self._company
        people = [seat for seat, player in enumerate(update.players) if player.human]
        waited_for = [update.names[seat] for seat in people if seat not in company.ready + company.away]
        if view.winners:
            return "Play these people again?" if self.listening else ""
        if update.my_turn or update.jump or (view.shown_hand and not view.hand_over and view.seat not in company.away):
            return ""
        if view.seat in company.away:
            return "You are marked away. Press any key."
        if view.turn in company.away and not update.cut:
            if not self._table.options.clock:
                return "They are away. With no clock, the table waits for them."
            return "They are away. When their time is up, the computer moves."
        if view.turn in people and not update.cut and self.turn.pointed is None:
            return "Press / to chat, or V for a remark." if self._can_chat else "Press V to say something."
        if view.seat in company.ready and waited_for:
            return f"Waiting for {listed(waited_for)}."
        return ""

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and self._table.seat in self._company.away:
            self._remote.mark_present()
        await super().on_event(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("say", "another_match") and self._table.seat is None:
            return False
        if action == "chat":
            return self._can_chat
        if action == "join":
            return self._can_join
        return super().check_action(action, parameters)

    async def action_say(self) -> None:
        def answered(remark: int | None) -> None:
            if remark is not None:
                self._remote.say(remark)

        await self.app.push_screen(SayDialog(), answered)

    async def action_chat(self) -> None:
        await self.app.push_screen(ChatDialog(self._lobby, self._table))

    async def action_invite(self) -> None:
        await self.app.push_screen(InviteDialog(self._lobby.addresses, self._table, self.size.width))

    async def action_join(self) -> None:
        name = self.profile.settings.name
        if not name:
            await self.app.run_action(f"join_table({self._table.code!r})")
            return
        try:
            self.post_message(GoToSharedTable(self._lobby.join(self._table.code, name)))
        except LastcardError as error:
            self.warn(str(error))

    def action_change_pause(self, step: int) -> None:
        self.turn = self.turn.saying("A shared table's pause is set when it opens.")

    def action_undo(self) -> None:
        self.seat.undo()

    def action_review(self) -> None:
        try:
            self.post_message(ReviewMatch(self._lobby.record(self._table.code)))
        except LastcardError as error:
            self.warn(str(error))

    def action_another_match(self) -> None:
        if not self.listening:
            return
        try:
            self.post_message(GoToSharedTable(self._lobby.rematch(self._table.code)))
        except LastcardError as error:
            self.warn(str(error))

    async def action_leave(self) -> None:
        if self.listening:
            await self.run_action("app.lobby")
