"""Typed messages at a private table."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Label

from lastcard.engine.errors import LastcardError
from lastcard.play.actions import Action
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import MESSAGE_LENGTH, ChatLine, TableListing
from lastcard.ui.asking import ask_room
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton, bindings

SEND = Action("send", "Send", ("enter",))
CLOSE = Action("dismiss", "Back", ("escape",))


def spoken_line(name: str, text: str) -> Content:
    return Content.assemble((f"{name}: ", "bold $accent"), text)


class ChatLog(Widget):
    """A list of the latest typed messages, with the newest at the bottom."""

    BORDER_TITLE = "Chat"

    lines: reactive[tuple[ChatLine, ...]] = reactive(())

    def __init__(self, lines: tuple[ChatLine, ...], classes: str = "") -> None:
        super().__init__(classes=classes)
        self.set_reactive(ChatLog.lines, lines)

    def render(self) -> Content:
        if not self.lines:
            return Content.styled("Nobody has typed anything yet.", "$dim")
        width, height = self.size
        rows: list[Content] = []
        for line in reversed(self.lines):
            message = spoken_line(line.name, line.text).wrap(max(1, width))
            if rows and len(rows) + len(message) > height:  # The end of a message would seem to be all of it.
                break
            rows[:0] = message
        return Content("\n").join(rows[-height:])


class ChatDialog(ModalScreen[None]):
    """A dialog for typing a message, so that none of its letters can be taken for a move. A watcher only reads."""

    CSS_PATH = STYLES / "chat.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS = [*bindings(SEND, priority=True), *bindings(CLOSE)]  # The text field would take Enter.

    def __init__(self, lobby: LobbyClient, table: TableListing) -> None:
        super().__init__()
        self._lobby = lobby
        self._code = table.code
        self._may_speak = table.seat is not None
        self._log = ChatLog(table.chat)
        self._input = Input(placeholder="Type a short message", max_length=MESSAGE_LENGTH, compact=True)
        self._input.cursor_blink = False  # Nothing may be sent while the player is idle.
        self._problem = Label(id="problem", markup=False)

    def compose(self) -> ComposeResult:
        buttons = [KeyButton.of(SEND, "-primary"), KeyButton.of(CLOSE)] if self._may_speak else [KeyButton.of(CLOSE)]
        for button in buttons:
            button.can_focus = False
        with VerticalGroup(id="chat", classes="panel") as panel:
            panel.border_title = "Chat"
            yield self._log
            yield self._input if self._may_speak else Label("Only those with a seat can type.", id="watching")
            yield HorizontalGroup(*buttons, self._problem)

    def on_mount(self) -> None:
        self.run_worker(self._follow_chat())

    async def action_send(self) -> None:
        """A message that is refused stays in the field."""
        if self._input.value.strip():
            say = partial(self._lobby.say, self._code, self._input.value)
            await ask_room(self, say, self._close, self._problem.update)
        else:
            self.dismiss()

    def _close(self, _: TableListing) -> None:
        if self.is_active:
            self.dismiss()

    async def _follow_chat(self) -> None:
        with suppress(LastcardError):  # Sending says what is wrong.
            async for table in self._lobby.follow_table(self._code):
                self._log.lines = table.chat
