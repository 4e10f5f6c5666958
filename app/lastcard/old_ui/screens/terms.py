"""Opening a shared table."""

from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.old_ui import screens
from lastcard.old_ui.prompt import GREY, Button, Prompt
from lastcard.old_ui.screens.form import FormScreen
from lastcard.old_ui.session import Session
from lastcard.profile import fields
from lastcard.server import option_fields
from lastcard.server.protocol import read_table_options


class TermsScreen(FormScreen):
    def __init__(self, session: Session) -> None:
        values = {
            "name": session.profile.settings.name,
            **option_fields.usual_options(session.profile.settings, DEFAULT_GAME),
        }
        super().__init__(
            session,
            None,
            "A new table",
            (fields.NAME, option_fields.game_field(), *option_fields.fields_for(DEFAULT_GAME)),
            values,
        )
        if not session.profile.settings.name:
            self.at = fields.NAME

    def prompt(self) -> Prompt:
        buttons = (Button("OPEN", "open", "o"), Button("HOUSE RULES", "rules", "h", pen=GREY))
        return Prompt("Open this table?", "↓ goes to the fields.", buttons, focus=0)

    def key_action(self, key: str) -> str:
        return "escape" if key == "enter" and self.at else super().key_action(key)

    def changed(self, key: str) -> None:
        if key == "game":
            game = GAMES[str(self.values[key])]
            self.fields = (fields.NAME, option_fields.game_field(), *option_fields.fields_for(game))
            usual = option_fields.usual_options(self.session.profile.settings, game)
            for name in ("seats", "points", "rules"):
                self.put(name, usual[name])

    def action_rules(self) -> None:
        game, chosen = GAMES[str(self.values["game"])], str(self.values["rules"])
        self.lastcard.open(screens.RulesScreen(self.session, game, chosen, lambda rules: self.put("rules", rules)))

    def action_open(self) -> None:
        if self.all_good():
            self.lastcard.change_settings({"name": self.values["name"]})
            self.visit(lambda lobby: lobby.open(read_table_options(self.values), self.session.profile.settings.name))
