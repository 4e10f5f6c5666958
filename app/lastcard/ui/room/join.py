"""Joining a table by its code, or giving a name before joining one from the list."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from lastcard.games import DEFAULT_GAME
from lastcard.play.keyboard import keys_for
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.room import option_fields
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import CODE_LENGTH, TableListing
from lastcard.ui.room.page import CardRoomPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import Form
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.showcase import Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

PROMPT = Prompt(
    "Take a seat?",
    Content("If no seat is free, you watch."),
    (Answer("JOIN", "j", "screen.join"), Answer("WATCH", "w", "screen.watch_table")),
)


def _display(code: str) -> Display:
    return Display(code[:CODE_LENGTH].ljust(CODE_LENGTH, "-"), DEFAULT_GAME.deck, caption="A code has six letters.")


class JoinScreen(CardRoomPage):
    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    BINDINGS = [Binding("j", "join", "Join", priority=True), Binding("w", "watch_table", "Watch", priority=True)]

    def __init__(self, profile: Profile, lobby: LobbyClient, code: str = "") -> None:
        super().__init__(profile, lobby)
        self._showcase = Showcase(_display(code))
        values = {"code": code, "name": profile.settings.name}
        self._form = Form((option_fields.CODE, fields.NAME), values, self._changed, PROMPT, self._showcase)

    @property
    def _code(self) -> str:
        return keys_for(str(self._form.values["code"]))

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("Join a table",))
        yield self._form

    def on_mount(self) -> None:
        self._form.focus_field("name" if self._code else "code")

    async def action_join(self) -> None:
        code = self._code

        def join() -> TableListing:
            table, why_watching = self.lobby.join_or_watch(code, self.profile.settings.name)
            if why_watching:
                self.profile.notices.tell(why_watching)
            return table

        if self._form.check():
            self.change_settings({"name": self._form.values["name"]})
            await self.visit(join)

    async def action_watch_table(self) -> None:
        code = self._code
        await self.visit(lambda: self.lobby.look(code))

    def _changed(self, key: str, value: object) -> None:
        self._showcase.showing = _display(self._code)
