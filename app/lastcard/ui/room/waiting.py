"""A shared table before its match begins."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Label

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.play.actions import BACK, HELP, QUIT, Action
from lastcard.play.front_page import LOBBY
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import GIVEN_UP_ELSEWHERE, TableListing
from lastcard.ui.asking import ask_room
from lastcard.ui.dialogs.question import YesNoDialog
from lastcard.ui.messages import Go, WhenInSight
from lastcard.ui.page import Page
from lastcard.ui.room.chat import ChatDialog, ChatLog
from lastcard.ui.room.invite import copy_invitations, invitation_text, invitations_for
from lastcard.ui.room.seating import display_of, go_to_table, join_table
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import FOCUS_ARROWS, KeyButton, bindings, is_possible
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.showcase import Showcase
from lastcard.ui.widgets.top_bar import TopBar

START = Action("start", "START", ("s",), when=lambda table: table.seat is not None)
GIVE_UP = Action("give_up", "GIVE UP SEAT", ("g",), when=START.when)
CHAT = Action("chat", "CHAT", ("/",), when=lambda table: not table.options.public)
JOIN = Action("join", "JOIN", ("j",), when=lambda table: table.seat is None and table.can_join)
COPY = Action("copy", "Copy invitation", ("c", "i"))
BACK_TO_LOBBY = replace(LOBBY, label="Lobby", keys=BACK.keys)
AT_THE_TABLE = (START, GIVE_UP, CHAT, JOIN)
IS_PUBLIC = "It is listed in the lobby, so anybody may sit down."


def _prompt(table: TableListing) -> Prompt:
    answers = tuple(Answer.of(action) for action in AT_THE_TABLE if action.when(table))
    if table.seat is None:
        return Prompt("Waiting for the match to begin", answers=(Answer.of(LOBBY), *answers), focus=0)
    if table.expected:  # There is no focus, so that a second Enter does not start the rematch without them.
        return Prompt(f"Waiting for {listed(table.expected)}", Content("START begins without them."), answers)
    return Prompt("It begins when the table is full", Content("Or START, and computers fill it."), answers, focus=0)


def _about(table: TableListing, invitation: Content) -> Content:
    code = (f" {table.code} ", "bold $on-button on $button")
    return Content.assemble(("Table ", "bold"), code, f" {table.describe()}\n", invitation)


class WaitingScreen(Page):
    """A screen for a shared table whose match has not begun."""

    CSS_PATH = [STYLES / "showcase.tcss", STYLES / "waiting.tcss"]
    AUTO_FOCUS = ""  # The prompt says which button has the focus.
    BINDINGS = [*bindings(*AT_THE_TABLE, LOBBY, BACK_TO_LOBBY, COPY, *FOCUS_ARROWS)]

    def __init__(self, profile: Profile, lobby: LobbyClient, table: TableListing) -> None:
        super().__init__(profile)
        self._lobby = lobby
        self._table = table
        self._is_leaving = False
        self._has_closed = False
        self._showcase = Showcase(display_of(table, table.code))
        self._invitations = invitations_for(self, lobby.addresses, table.code)
        self._chat = ChatLog(table.chat, classes="panel")
        self._box = MessageBox(_prompt(table))
        self.set_class(not table.options.public, "-private")

    def compose(self) -> ComposeResult:
        table = self._table
        yield TopBar(*map(KeyButton.of, (BACK_TO_LOBBY, HELP, COPY, QUIT)))
        yield self._showcase
        about = _about(table, invitation_text(self._invitations, self.app.size.width))
        invitation = Label(about, id="invitation", classes="panel")
        invitation.border_title = "Invite your friends"
        invitation.border_subtitle = table.options.describe_company()
        yield invitation
        yield Horizontal(Label(IS_PUBLIC, id="about") if table.options.public else self._chat, self._box, id="below")

    def on_mount(self) -> None:
        self.run_worker(self._follow_table())

    def on_screen_resume(self) -> None:
        self._move_on()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return is_possible(action, AT_THE_TABLE, self._table)

    @on(Go)
    def _leave_once(self, message: Go) -> None:
        """The news that the match has begun comes both as the answer to START and from the table's stream."""
        if self._is_leaving:
            message.stop()
        self._is_leaving = True

    def action_copy(self) -> None:
        copy_invitations(self.app, self._invitations)

    async def action_join(self) -> None:
        await join_table(self, self._lobby, self._table.code)

    async def action_chat(self) -> None:
        await self.app.push_screen(ChatDialog(self._lobby, self._table))

    async def action_start(self) -> None:
        await go_to_table(self, lambda: self._lobby.start(self._table.code))

    async def action_give_up(self) -> None:
        await self.app.push_screen(YesNoDialog("Give up your seat?", "", default=False), self._give_up)

    async def _give_up(self, sure: bool | None) -> None:
        if not sure or self._table.hand:  # Once the match has begun, the question is not the one that was asked.
            return
        self._is_leaving = True

        def leave(_: object) -> Awaitable[bool]:
            return self.app.run_action("lobby")

        await ask_room(self, partial(self._lobby.give_up, self._table.code), leave, leave)

    async def _follow_table(self) -> None:
        try:
            async for table in self._lobby.follow_table(self._table.code):
                if table != self._table:
                    if self._table.seat is not None and table.seat is None and not self._is_leaving:
                        self.profile.notices.tell(GIVEN_UP_ELSEWHERE)
                    self._table = table
                    self._showcase.showing = display_of(table, table.code)
                    self._box.prompt = _prompt(table)
                    self._chat.lines = table.chat
                    if not table.hand or table.seat is None:  # The app rings for the player's own match.
                        self.app.bell()
                    self._move_on()
        except LastcardError:
            self._has_closed = True
            self._move_on()

    def _move_on(self) -> None:
        """Change screens only while this one is in front."""
        if not self.is_active or self._is_leaving:
            return
        if self._has_closed:
            self._is_leaving = True
            self.profile.notices.tell(self._table.why_it_closed)
            self.post_message(WhenInSight(partial(self.app.run_action, "lobby"), self))
        elif self._table.hand:
            self.post_message(Go(self._table))
