"""Joining a table by its code, or giving a name before joining one from the list."""

from lastcard.old_ui.prompt import GREY, Button, Prompt
from lastcard.old_ui.screens.form import FormScreen
from lastcard.old_ui.session import Session
from lastcard.profile import fields
from lastcard.server import option_fields
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing


class JoinScreen(FormScreen):
    def __init__(self, session: Session, code: str = "") -> None:
        values = {"code": code, "name": session.profile.settings.name}
        super().__init__(session, None, "Join a table", (option_fields.CODE, fields.NAME), values)
        self.at = fields.NAME if code else option_fields.CODE

    def prompt(self) -> Prompt:
        buttons = (Button("JOIN", "join", "j"), Button("WATCH", "watch", "w", pen=GREY))
        return Prompt("Take a seat?", "If the match has begun, you watch.", buttons, focus=0)

    def action_join(self) -> None:
        def join(lobby: LobbyClient) -> TableListing:
            table = lobby.look(str(self.values["code"]))
            return table if table.hand else lobby.join(table.code, self.session.profile.settings.name)

        if self.all_good():
            self.lastcard.change_settings({"name": self.values["name"]})
            self.visit(join)

    def action_watch(self) -> None:
        self.visit(lambda lobby: lobby.look(str(self.values["code"])))
