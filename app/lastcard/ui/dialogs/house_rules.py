"""House rules, one by one."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import ModalScreen

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.play.actions import Action
from lastcard.profile.fields import Field
from lastcard.storage.values import as_flag
from lastcard.ui.page import KEYS_EVERYWHERE, size_classes
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.field_rows import ExplainedSwitchRow
from lastcard.ui.widgets.form import Form
from lastcard.ui.widgets.key_button import target_of
from lastcard.ui.widgets.message_box import Answer, Prompt

DONE = Action("dismiss", "DONE")


class HouseRulesDialog(ModalScreen[None]):
    """A dialog for choosing house rules. `choose` is told each change, as a preset's name or a list of rules."""

    CSS_PATH = [STYLES / "form.tcss", STYLES / "house_rules.tcss"]
    BINDINGS = [*KEYS_EVERYWHERE]
    AUTO_FOCUS = ""

    def __init__(self, game: Game, chosen: str, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._game = game
        self._choose = choose
        fields = [Field(rule.name, rule.name, rule.summary, as_flag) for rule in game.house_rules]
        rules = game.parse_rules(chosen)
        values = {field.key: field.key in rules for field in fields}
        self._form = Form(
            fields, values, self._changed, _prompt(chosen), live=True, back=target_of(DONE), make_row=ExplainedSwitchRow
        )

    def compose(self) -> ComposeResult:
        self._form.border_title = Content(f"House rules of {self._game.title}")
        yield self._form

    def on_compose(self) -> None:
        self.add_class(*size_classes(self.app.size))

    def on_mount(self) -> None:
        self._form.focus_answers()

    def _follow_needs(self, name: str, is_on: bool) -> None:
        """A rule brings along what it needs, and takes away what needs it."""
        for rule in self._game.house_rules:
            if is_on and rule.name == name:
                for needed in rule.needs:
                    self._form.rows[needed].put(True)
            elif not is_on and name in rule.needs:
                self._form.rows[rule.name].put(False)

    def _changed(self, key: str, value: object) -> None:
        for row in self._form.rows.values():
            row.problem = ""
        self._follow_needs(key, bool(value))
        try:
            rules = self._game.parse_rules(" ".join(name for name, on in self._form.values.items() if on))
        except LastcardError as error:
            self._form.rows[key].put(False)
            self._form.rows[key].problem = str(error)
        else:
            chosen = self._game.rules_name(rules)
            self._form.prompt = _prompt(chosen)
            self._choose(chosen)


def _prompt(chosen: str) -> Prompt:
    return Prompt(f"Rules: {chosen}", Content("Turn on any that you like."), (Answer.of(DONE),))
