"""The parameters of a new match."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from lastcard.engine.game import Game
from lastcard.engine.house_rules import seats_under
from lastcard.play.starting import NewMatch, deal_new_match
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.storage.files import is_missing
from lastcard.ui.dialogs.house_rules import HouseRulesDialog
from lastcard.ui.messages import PlayMatch, SettingsChanged
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import Form, Shortcut
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.showcase import Chair, Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button


class ParametersScreen(Page):
    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("y", "start", "Start the match", priority=True),
        Binding("n", "edit", "Go to the fields", priority=True),
        Binding("h", "house_rules", "House rules", priority=True),
        Binding("r", "register", "Register", priority=True),
    ]
    game: Game

    def __init__(self, profile: Profile, wanted: NewMatch) -> None:
        super().__init__(profile, wanted.game)
        self._wanted = wanted.seeded()  # The seed decides who sits down, and the screen shows them.
        self._is_first_visit = is_missing(profile.paths.settings)
        self._showcase = Showcase()
        shown = fields.parameters(self.game)
        self._form = Form(shown, profile.settings.as_dict(), self._changed, self._prompt(), self._showcase)
        self._values_at_first = self._form.values

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=self._status())
        yield self._form

    def on_mount(self) -> None:
        locks = self.profile.locks(self.game)
        for key, value in locks.items():
            self._form.rows[key].lock_at(value)
        self._show_opponents()
        if self._is_first_visit and "name" not in locks:
            self._form.shortcuts["name"] = Shortcut("screen.start", "Enter starts the match.")
            self._form.focus_field("name")
        else:
            self._form.focus_answers()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "register":
            return bool(self.profile.locks(self.game))
        if action == "house_rules":
            return bool(self.game.house_rules)
        return True

    def action_edit(self) -> None:
        self._form.focus_answers()
        self._form.action_walk(1)

    async def action_house_rules(self) -> None:
        row = self._form.rows[fields.rules(self.game).key]

        def choose(rules: str) -> None:
            row.put(rules)
            self._show_opponents()

        self._form.focus_answers()
        await self.app.push_screen(HouseRulesDialog(self.game, str(row.value), choose))

    def action_register(self) -> None:
        self.profile.register(True)
        self.post_message(SettingsChanged())
        for row in self._form.rows.values():
            row.unlock()
        self._form.focus_answers()
        self._form.prompt = self._prompt()
        self.query_one(TopBar).status = self._status()
        self._show_opponents()

    def action_start(self) -> None:
        if not self._form.check():
            return
        changes = self._form.values
        if not self._is_first_visit:  # Writing the rest would undo what another copy of the game has saved.
            changes = {key: value for key, value in changes.items() if value != self._values_at_first[key]}
        self.change_settings(changes)
        self.post_message(PlayMatch(deal_new_match(self.profile, self._wanted)))

    def _changed(self, key: str, value: object) -> None:
        self._show_opponents()

    def _show_opponents(self) -> None:
        settings = self.profile.settings.changed({**self._form.values, **self.profile.locks(self.game)})
        own = settings.for_game(self.game)
        seats = seats_under(self.game.parse_rules(own.rules), own.opponents + 1)
        chairs = tuple(Chair(player) for player in self._wanted.players(own.name, seats, settings.level)[1:])
        caption = "Your opponent" if len(chairs) == 1 else "At the table with you"
        self._showcase.showing = Display(self.game.title, self.game.deck, chairs, caption)

    def _status(self) -> tuple[str, ...]:
        if self.game.shareware_locks:
            return (f"{self.game.title}: parameters", self.profile.edition)
        return (f"{self.game.title}: parameters",)

    def _prompt(self) -> Prompt:
        text = "Enter starts the match."
        answers = [Answer("YES", "y", "screen.start"), Answer("NO", "n", "screen.edit")]
        if self.game.house_rules:
            answers.append(Answer("HOUSE RULES", "h", "screen.house_rules"))
        if self.profile.locks(self.game):
            text += "\nR registers, free and at once."
            answers.append(Answer("REGISTER", "r", "screen.register"))
        return Prompt("Parameters okay?", Content(text), tuple(answers))
