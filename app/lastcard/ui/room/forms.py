"""The forms for opening a shared table and for joining one."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Label

from lastcard.bots.players import Player
from lastcard.engine.game import Game
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.play.actions import Action
from lastcard.play.keyboard import keys_for
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.room import option_fields
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import CODE_LENGTH, TableListing, read_table_options
from lastcard.storage.values import DEFAULT_NAME
from lastcard.ui.dialogs.house_rules import HouseRulesDialog
from lastcard.ui.page import Page
from lastcard.ui.room.seating import display_of, go_to_table
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import EnterAction, Form
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.showcase import Chair, Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

DEPEND_ON_THE_GAME = ("seats", "points", "rules")
OPEN = Action("open", "OPEN", ("o",))
RULES = Action("house_rules", "HOUSE RULES", ("h",))
NEW_PROMPT = Prompt("Open this table?", Content("Computers fill any empty seats."), (Answer.of(OPEN), Answer.of(RULES)))
JOIN = Action("join", "JOIN", ("j",))
WATCH = Action("watch_table", "WATCH", ("w",))
JOIN_PROMPT = Prompt("Take a seat?", Content("If no seat is free, you watch."), (Answer.of(JOIN), Answer.of(WATCH)))


class NewTableScreen(Page):
    """A form for opening a shared table."""

    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [*bindings(OPEN, RULES)]

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile)
        self._lobby = lobby
        shown = (fields.NAME, option_fields.game_field(), *option_fields.fields_for(DEFAULT_GAME))
        values = {"name": profile.settings.name, **option_fields.usual_options(profile.settings, DEFAULT_GAME)}
        self._showcase = Showcase()
        self._form = Form(shown, values, self._changed, NEW_PROMPT, self._showcase)
        self._form.shortcuts = {field.key: EnterAction("screen.done_editing", "Enter goes to OPEN.") for field in shown}

    @property
    def _chosen_game(self) -> Game:
        return GAMES[str(self._form.values["game"])]

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("A new table",))
        yield self._form

    def on_mount(self) -> None:
        self._show_table()
        if self.profile.settings.name:
            self._form.focus_answers()
        else:
            self._form.focus_field("name")

    def action_done_editing(self) -> None:
        self._form.focus_answers()

    async def action_house_rules(self) -> None:
        row = self._form.rows["rules"]
        self._form.focus_answers()
        await self.app.push_screen(HouseRulesDialog(self._chosen_game, str(row.value), row.enter))

    async def action_open(self) -> None:
        if self._form.check():
            values = self._form.values
            self.change_settings({"name": values["name"]})
            await go_to_table(self, lambda: self._lobby.open(read_table_options(values), self.profile.settings.name))

    def _changed(self, key: str, value: object) -> None:
        if key == "game":
            usual = option_fields.usual_options(self.profile.settings, self._chosen_game)
            for field in option_fields.fields_for(self._chosen_game):
                if field.key in DEPEND_ON_THE_GAME:
                    self._form.rows[field.key].field = field
                    self._form.rows[field.key].put(usual[field.key])
        self._show_table()

    def _show_table(self) -> None:
        values, game = self._form.values, self._chosen_game
        host = Chair(Player(str(values["name"]) or DEFAULT_NAME), "-own")
        empty = [Chair()] * (read_table_options(values).seats - 1)
        self._showcase.showing = Display(game.title, game.deck, (host, *empty))


def _code_display(code: str) -> Display:
    return Display(code[:CODE_LENGTH].ljust(CODE_LENGTH, "-"), DEFAULT_GAME.deck, caption="A code has six letters.")


class JoinScreen(Page):
    """A form for joining a table by its code, or for giving a name before joining one that is already chosen."""

    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [*bindings(JOIN, WATCH)]

    def __init__(self, profile: Profile, lobby: LobbyClient, table: TableListing | None = None) -> None:
        super().__init__(profile)
        self._lobby = lobby
        self._table = table
        self._showcase = Showcase(display_of(table, table.game.title) if table else _code_display(""))
        shown = (fields.NAME,) if table else (option_fields.CODE, fields.NAME)
        values = {"code": "", "name": profile.settings.name}
        self._form = Form(shown, values, self._changed, JOIN_PROMPT, self._showcase)
        self.set_class(table is not None, "-invited")

    @property
    def _code(self) -> str:
        return self._table.code if self._table else keys_for(str(self._form.values["code"]))

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=(f"Table {self._code}" if self._table else "Join a table",))
        if table := self._table:
            welcome = f"Play {table.game.title} {table.company}"
            yield Label(Content.assemble((welcome, "bold $accent"), f"\n{table.describe()}"), id="welcome")
        yield self._form

    def on_mount(self) -> None:
        self._form.focus_field("name" if self._table else "code")

    async def action_join(self) -> None:
        code = self._code

        async def join() -> TableListing:
            table, why_watching = await self._lobby.join_or_watch(code, self.profile.settings.name)
            if why_watching:
                self.profile.notices.tell(why_watching)
            return table

        if self._form.check():
            self.change_settings({"name": self._form.values["name"]})
            await go_to_table(self, join)

    async def action_watch_table(self) -> None:
        code = self._code
        if name := self._form.values["name"]:
            self.change_settings({"name": name})
        await go_to_table(self, lambda: self._lobby.look(code))

    def _changed(self, key: str, value: object) -> None:
        if not self._table:
            self._showcase.showing = _code_display(self._code)
