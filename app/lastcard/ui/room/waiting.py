"""A shared table before its match begins."""

import asyncio
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Label

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import TableListing
from lastcard.ui.room.chat import ChatDialog
from lastcard.ui.room.chat_log import ChatLog
from lastcard.ui.room.invitation import copy_invitations, invitation_text
from lastcard.ui.room.page import CardRoomPage, chairs_at
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.showcase import Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, help_button

POLL_SECONDS = 0.4
SEATED = (Answer("START", "s", "screen.start"), Answer("GIVE UP SEAT", "g", "screen.give_up"))
LOBBY = Answer("LOBBY", "l", "app.lobby")
JOIN = Answer("JOIN", "j", "screen.join")
CHAT = Answer("CHAT", "/", "screen.chat")
IS_PUBLIC = "It is listed in the lobby, so anybody may sit down."


def _prompt(table: TableListing) -> Prompt:
    if table.seat is None:
        return Prompt("Waiting for the match to begin", answers=(LOBBY, JOIN) if table.can_join else (LOBBY,), focus=0)
    answers = SEATED if table.options.public else (*SEATED, CHAT)
    if table.expected:  # There is no focus, so that a second Enter does not start the rematch without them.
        return Prompt(f"Waiting for {listed(table.expected)}", Content("START begins without them."), answers)
    return Prompt("It begins when the table is full", Content("Or START, and computers fill it."), answers, focus=0)


def _about(table: TableListing, invitation: Content) -> Content:
    code = (f" {table.code} ", "bold $on-button on $button")
    return Content.assemble(("Table ", "bold"), code, f" {table.describe()}\n", invitation)


class WaitingScreen(CardRoomPage):
    CSS_PATH = [STYLES / "showcase.tcss", STYLES / "waiting.tcss"]
    BINDINGS = [
        Binding("escape,l", "app.lobby", "Lobby", priority=True),
        Binding("s", "start", "Start the match", priority=True),
        Binding("g", "give_up", "Give up the seat", priority=True),
        Binding("j", "join", "Take a seat", priority=True),
        Binding("slash", "chat", "Type a message", priority=True),
        Binding("c,i", "copy", "Copy the invitation", priority=True),
        Binding("left", "app.focus_previous", "Previous answer", priority=True),
        Binding("right", "app.focus_next", "Next answer", priority=True),
    ]

    def __init__(self, profile: Profile, lobby: LobbyClient, table: TableListing) -> None:
        super().__init__(profile, lobby)
        self._table = table
        self._showcase = Showcase(Display(table.code, table.game.deck, chairs_at(table)))
        self._invitations = lobby.addresses.invitations(table.code)
        self._chat = ChatLog(table.chat, classes="panel")
        self._chat.border_title = "Chat"
        self._box = MessageBox(_prompt(table), most_answers=3)
        self.set_class(not table.options.public, "-private")

    def compose(self) -> ComposeResult:
        table = self._table
        copy = KeyButton("Copy invitation", "c", "screen.copy")
        yield TopBar(KeyButton("Lobby", "esc", "app.lobby"), help_button(), copy, KeyButton("Quit", "q", "app.quit"))
        yield self._showcase
        about = _about(table, invitation_text(self._invitations, self.app.size.width))
        invitation = Label(about, id="invitation", classes="panel")
        invitation.border_title = "Invite your friends"
        invitation.border_subtitle = table.options.describe_company()
        yield invitation
        yield Horizontal(Label(IS_PUBLIC, id="about") if table.options.public else self._chat, self._box, id="below")

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A key answers only while its button is on offer."""
        absent = {*SEATED, JOIN, CHAT} - set(self._box.prompt.answers)
        return all(answer.action != f"screen.{action}" for answer in absent)

    def action_copy(self) -> None:
        copy_invitations(self.app, self._invitations)

    async def action_join(self) -> None:
        await self.join(self._table)

    async def action_chat(self) -> None:
        await self.app.push_screen(ChatDialog(self.lobby, self._table))

    async def action_start(self) -> None:
        await self.visit(lambda: self.lobby.start(self._table.code))

    async def action_give_up(self) -> None:
        self.is_leaving = True
        with suppress(LastcardError):
            await asyncio.to_thread(self.lobby.give_up, self._table.code)
        await self.app.run_action("lobby")

    async def _poll(self) -> None:
        """Follow the table, but change screens only while this one is in front."""
        try:
            table = await asyncio.to_thread(self.lobby.look, self._table.code)
        except LastcardError:
            if self.is_active and not self.is_leaving:
                self.is_leaving = True
                self.profile.notices.tell("That table has closed.")
                self.app.call_later(self.app.run_action, "lobby")
            return
        if table != self._table:
            self._table = table
            self._showcase.showing = Display(table.code, table.game.deck, chairs_at(table))
            self._box.prompt = _prompt(table)
            self._chat.lines = table.chat
            self.app.bell()
        if table.hand and self.is_active:
            self.go_to(table)
