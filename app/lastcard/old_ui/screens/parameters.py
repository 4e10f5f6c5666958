"""The parameters of a new match."""

import os
from functools import partial

from lastcard.old_ui import screens
from lastcard.old_ui.prompt import GREY, Button, Prompt, yes_or_no
from lastcard.old_ui.screens.form import FormScreen
from lastcard.old_ui.session import Session
from lastcard.play.starting import NewMatch, deal_new_match
from lastcard.profile import fields


class ParametersScreen(FormScreen):
    def __init__(self, session: Session, start: NewMatch) -> None:
        shown = fields.parameters(start.game)
        super().__init__(
            session, start.game, f"{start.game.title}: parameters", shown, session.profile.settings.as_dict()
        )
        self._start = start
        self._at_first = dict(self.values)

    def prompt(self) -> Prompt:
        rules = Button("HOUSE RULES", "rules", "h", pen=GREY)
        if self.locks:
            text = "Enter starts the match. R registers, free and at once."
            return yes_or_no("Parameters okay?", text, "start", "edit", rules, Button("REGISTER", "register", "r"))
        return yes_or_no("Parameters okay?", "Enter starts the match.", "start", "edit", rules)

    def action_rules(self) -> None:
        key = fields.rules(self._start.game).key
        choose = partial(self.put, key)
        self.lastcard.open(screens.RulesScreen(self.session, self._start.game, str(self.values[key]), choose))

    def action_edit(self) -> None:
        self.at = None
        self.action_walk("1")

    def action_register(self) -> None:
        self.session.profile.register(True)
        self.lastcard.change_settings({})

    def action_start(self) -> None:
        if self.all_good():
            # Only what was edited is written, so as not to undo what another copy of the game has saved.
            first_time = not os.path.exists(self.session.profile.paths.settings)
            changes = {key: value for key, value in self.values.items() if first_time or value != self._at_first[key]}
            self.lastcard.change_settings(changes)
            self.lastcard.go(deal_new_match(self.session.profile, self._start))

    def action_back(self) -> None:
        self.action_home()
