"""Opening a shared table."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from lastcard.bots.players import Player
from lastcard.engine.game import Game
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.room import option_fields
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import read_table_options
from lastcard.storage.values import DEFAULT_NAME
from lastcard.ui.dialogs.house_rules import HouseRulesDialog
from lastcard.ui.room.page import CardRoomPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import Form, Shortcut
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.showcase import Chair, Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

DEPEND_ON_THE_GAME = ("seats", "points", "rules")
PROMPT = Prompt(
    "Open this table?",
    Content("Computers fill any empty seats."),
    (Answer("OPEN", "o", "screen.open"), Answer("HOUSE RULES", "h", "screen.house_rules")),
)


class NewTableScreen(CardRoomPage):
    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    BINDINGS = [
        Binding("o", "open", "Open the table", priority=True),
        Binding("h", "house_rules", "House rules", priority=True),
    ]

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile, lobby)
        shown = (fields.NAME, option_fields.game_field(), *option_fields.fields_for(DEFAULT_GAME))
        values = {"name": profile.settings.name, **option_fields.usual_options(profile.settings, DEFAULT_GAME)}
        self._showcase = Showcase()
        self._form = Form(shown, values, self._changed, PROMPT, self._showcase)
        self._form.shortcuts = {field.key: Shortcut("screen.done_editing", "Enter goes to OPEN.") for field in shown}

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

        def choose(rules: str) -> None:
            row.put(rules)
            self._show_table()

        self._form.focus_answers()
        await self.app.push_screen(HouseRulesDialog(self._chosen_game, str(row.value), choose))

    async def action_open(self) -> None:
        if self._form.check():
            values = self._form.values
            self.change_settings({"name": values["name"]})
            await self.visit(lambda: self.lobby.open(read_table_options(values), self.profile.settings.name))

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
