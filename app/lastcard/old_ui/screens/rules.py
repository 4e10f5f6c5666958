"""House rules, one by one."""

from collections.abc import Callable

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.old_ui.prompt import Button, Prompt
from lastcard.old_ui.screens.form import FormScreen
from lastcard.old_ui.session import Session
from lastcard.profile.fields import Field
from lastcard.storage.values import as_flag


class RulesScreen(FormScreen):
    LIVE = True
    VALUE_WIDTH = 9
    game: Game

    def __init__(self, session: Session, game: Game, chosen: str, choose: Callable[[str], None]) -> None:
        fields = [Field(rule.name, rule.name, rule.summary, read=as_flag) for rule in game.house_rules]
        rules = game.parse_rules(chosen)
        super().__init__(session, game, "House rules", fields, {field.key: field.key in rules for field in fields})
        self._chosen, self._choose = chosen, choose

    def prompt(self) -> Prompt:
        return Prompt(f"Rules: {self._chosen}", "↓ goes to the list.", (Button("DONE", "back"),), focus=0)

    def changed(self, key: str) -> None:
        self.errors.clear()
        try:
            rules = self.game.parse_rules(" ".join(name for name, on in self.values.items() if on))
        except LastcardError as error:
            self.values[key], self.errors[key] = False, str(error)
        else:
            self._chosen = self.game.rules_name(rules)
            self._choose(self._chosen)
