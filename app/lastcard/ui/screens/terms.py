"""Opening a shared table."""

from lastcard import fields
from lastcard.games import GAMES
from lastcard.games.one import ONE
from lastcard.server.protocol import read_table_options
from lastcard.session import Session
from lastcard.ui import screens
from lastcard.ui.prompt import GREY, Button, Prompt
from lastcard.ui.screens.form import FormScreen


class TermsScreen(FormScreen):
    def __init__(self, session: Session) -> None:
        values = {"name": session.settings.name, **fields.usual_terms(session.settings, ONE)}
        super().__init__(session, None, "A new table", (fields.NAME, *fields.terms(ONE)), values)
        if not session.settings.name:
            self.at = fields.NAME

    def prompt(self) -> Prompt:
        buttons = (Button("OPEN", "open", "o"), Button("HOUSE RULES", "rules", "h", pen=GREY))
        return Prompt("Open this table?", "↓ goes to the fields.", buttons, focus=0)

    def key_action(self, key: str) -> str:
        return "escape" if key == "enter" and self.at else super().key_action(key)

    def changed(self, key: str) -> None:
        if key == "game":
            game = GAMES[str(self.values[key])]
            self.fields = (fields.NAME, *fields.terms(game))
            usual = fields.usual_terms(self.session.settings, game)
            for name in ("seats", "points", "rules"):
                self.put(name, usual[name])

    def action_rules(self) -> None:
        game, chosen = GAMES[str(self.values["game"])], str(self.values["rules"])
        self.lastcard.open(screens.RulesScreen(self.session, game, chosen, lambda rules: self.put("rules", rules)))

    def action_open(self) -> None:
        if self.all_good():
            self.lastcard.change_settings({"name": self.values["name"]})
            self.visit(lambda lobby: lobby.open(read_table_options(self.values), self.session.settings.name))
