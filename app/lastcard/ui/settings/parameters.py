"""The parameters of a new match."""

from collections.abc import Mapping
from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content

from lastcard.engine.game import Game
from lastcard.play.actions import Action
from lastcard.play.starting import NewMatch, deal_new_match
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.storage.files import is_missing
from lastcard.ui.dialogs.house_rules import HouseRulesDialog
from lastcard.ui.messages import Go, SettingsChanged
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import EnterAction, Form, answers_for
from lastcard.ui.widgets.key_button import bindings, target_of
from lastcard.ui.widgets.message_box import Prompt
from lastcard.ui.widgets.showcase import Chair, Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

START = Action("start", "YES", ("y",))
ACTIONS = (
    START,
    Action("edit", "NO", ("n",)),
    Action("house_rules", "HOUSE RULES", ("h",), when=lambda screen: screen.game.house_rules),
    Action("register", "REGISTER", ("r",), when=lambda screen: screen.locks),
)


class ParametersScreen(Page):
    """The form that sets up a new match, beside those who will play it."""

    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [*bindings(*ACTIONS, priority=True)]
    game: Game

    def __init__(self, profile: Profile, wanted: NewMatch) -> None:
        super().__init__(profile, wanted.game)
        self._wanted = wanted.seeded()  # The seed decides who sits down, and the screen shows them.
        self._is_first_visit = is_missing(profile.paths.settings)
        self._top_bar = TopBar(back_button(), help_button())
        self._showcase = Showcase()
        shown = [field for field in fields.parameters(self.game) if field != fields.MOUSE or not profile.in_browser]
        shown += [fields.people(self.game), fields.FRIENDS]
        values = {**profile.settings.as_dict(), "people": wanted.people}
        self._form = Form(shown, values, self._changed, self._prompt(), self._showcase)
        self._values_at_first = self._settings

    @property
    def locks(self) -> Mapping[str, object]:
        return self.profile.locks(self.game)

    @property
    def _settings(self) -> dict[str, object]:
        return {key: value for key, value in self._form.values.items() if key != "people"}

    def compose(self) -> ComposeResult:
        yield self._top_bar
        yield self._form

    def on_mount(self) -> None:
        self._show_edition()
        if self._is_first_visit and "name" not in self.locks:
            self._form.shortcuts["name"] = EnterAction(target_of(START), "Enter starts the match.")
            self._form.focus_field("name")
        else:
            self._form.focus_answers()

    def on_unmount(self) -> None:
        """Keep the edits of a player who leaves without starting the match, and say so."""
        rows = [self._form.rows[key] for key in self._settings]
        edited = [row for row in rows if row.problem or row.value != self._values_at_first[row.field.key]]
        if not edited:
            return
        self.profile.change({row.field.key: row.value for row in edited if not row.problem})
        self.app.post_message(SettingsChanged())
        faults = [f"{row.field.label} is as it was, since it {row.problem}." for row in edited if row.problem]
        saved = ["Your parameters are saved."] * (len(faults) < len(edited))
        self.app.notify(" ".join(saved + faults), markup=False, timeout=None if faults else 3)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return all(each.when(self) for each in ACTIONS if each.name == action)

    def action_edit(self) -> None:
        self._form.focus_answers()
        self._form.action_walk(1)

    async def action_house_rules(self) -> None:
        row = self._form.rows[fields.rules(self.game).key]
        self._form.focus_answers()
        await self.app.push_screen(HouseRulesDialog(self.game, str(row.value), row.enter))

    def action_register(self) -> None:
        self.profile.register(True)
        self.post_message(SettingsChanged())
        self._form.focus_answers()
        self._show_edition()

    def action_start(self) -> None:
        if not self._form.check():
            return
        changes = self._settings
        if not self._is_first_visit:  # Writing the rest would undo what another copy of the game has saved.
            changes = {key: value for key, value in changes.items() if value != self._values_at_first[key]}
        self.change_settings(changes)
        self._values_at_first = self._settings
        self.post_message(Go(deal_new_match(self.profile, self._wanted)))

    def _changed(self, key: str, value: object) -> None:
        if key == "people" and isinstance(value, int):
            self._wanted = replace(self._wanted, people=value)
        self._show_opponents()

    def _show_opponents(self) -> None:
        settings = self.profile.settings.changed({**self._settings, **self.locks})
        own = settings.for_game(self.game)
        players = self._wanted.players(own.name, self.game.parse_rules(own.rules), own.opponents, settings)
        chairs = tuple(map(Chair, players[1:]))
        self._form.rows[fields.FRIENDS.key].display = self._wanted.people > 1
        self._form.set_class(self._wanted.people > 1, "-crowded")
        caption = "Your opponent" if len(chairs) == 1 else "At the table with you"
        self._showcase.showing = Display(self.game.title, self.game.deck, chairs, caption)

    def _prompt(self) -> Prompt:
        start, register = (
            ("START deals the cards", "REGISTER is")
            if self.profile.by_touch
            else ("Enter starts the match", "R registers,")
        )
        text = f"{start}." + (f"\n{register} free and at once." if self.locks else "")
        return Prompt("Parameters okay?", Content(text), answers_for(ACTIONS, self))

    def _show_edition(self) -> None:
        edition = (self.profile.edition,) if self.game.shareware_locks else ()
        self._top_bar.status = (f"{self.game.title}: parameters", *edition)
        self._form.prompt = self._prompt()
        self._form.lock_fields(self.locks)
        self._show_opponents()
