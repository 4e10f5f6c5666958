"""A message is typed in a dialog, so that none of its letters can be taken for a move."""

import asyncio
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widgets import Input, Label

from lastcard.engine.errors import LastcardError
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import MESSAGE_LENGTH, TableListing
from lastcard.ui.room.chat_log import ChatLog
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton

POLL_SECONDS = 0.5


class ChatDialog(ModalScreen[None]):
    CSS_PATH = STYLES / "chat.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("enter", "send", "Send", priority=True), Binding("escape", "dismiss", "Back", priority=True)]

    def __init__(self, lobby: LobbyClient, table: TableListing) -> None:
        super().__init__()
        self._lobby = lobby
        self._code = table.code
        self._log = ChatLog(table.chat)
        self._input = Input(placeholder="Type a short message", max_length=MESSAGE_LENGTH, compact=True)
        self._input.cursor_blink = False  # Nothing may be sent while the player is idle.
        self._problem = Label(id="problem", markup=False)

    def compose(self) -> ComposeResult:
        buttons = (
            KeyButton("Send", "enter", "screen.send", classes="-primary"),
            KeyButton("Back", "esc", "screen.dismiss"),
        )
        for button in buttons:
            button.can_focus = False
        with VerticalGroup(id="chat", classes="panel") as panel:
            panel.border_title = "Chat"
            yield self._log
            yield self._input
            yield HorizontalGroup(*buttons, self._problem)

    async def on_mount(self) -> None:
        await self._poll()
        self.set_interval(POLL_SECONDS, self._poll)

    async def action_send(self) -> None:
        """A message that is refused stays in the field."""
        try:
            if self._input.value.strip():
                await asyncio.to_thread(self._lobby.say, self._code, self._input.value)
        except LastcardError as error:
            self._problem.update(str(error))
        else:
            self.dismiss()

    async def _poll(self) -> None:
        with suppress(LastcardError):  # Sending says what is wrong.
            self._log.lines = (await asyncio.to_thread(self._lobby.look, self._code)).chat
