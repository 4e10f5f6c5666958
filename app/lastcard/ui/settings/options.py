"""The settings that can change during a match. Each takes effect at once."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content

from lastcard.bots.players import STARS, Player
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.play.actions import BACK, JUKEBOX, Action
from lastcard.profile import fields
from lastcard.profile.settings import for_every_match
from lastcard.storage.modes import QUICK
from lastcard.ui.kept import Situation
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import Form, answers_for
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import Prompt
from lastcard.ui.widgets.showcase import Chair, Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

VERIFY = fields.verify(DEFAULT_GAME)


def _can_join_browser(now: Situation) -> bool:
    return bool(now.lobby and now.lobby.addresses.web and not now.game)


ACTIONS = (
    replace(BACK, label="DONE", keys=()),
    replace(JUKEBOX, label="MUSIC", when=lambda now: now.has_music),
    Action("join_browser", "BROWSER", ("b",), when=lambda now: _can_join_browser(now) and not now.profile.in_browser),
    Action("join_browser", "SSH KEY", ("k",), when=lambda now: _can_join_browser(now) and now.profile.in_browser),
    Action("leave_table", "LEAVE TABLE", ("l",), when=lambda now: now.game),
)


def _prompt(situation: Situation) -> Prompt:
    return Prompt("Options", Content("Changes are saved as you make them."), answers_for(ACTIONS, situation))


def _values(now: Situation) -> dict[str, object]:
    """Away from a game, the pause and verify are a quick match's, since the parameters screen shows the others."""
    in_force = now.profile.in_force(now.game, now.mode) if now.game else now.profile.in_force(DEFAULT_GAME, QUICK)
    return {**now.profile.settings.as_dict(), fields.PAUSE.key: in_force.pause, VERIFY.key: in_force.verify}


class OptionsScreen(Page):
    """The options. They are the same wherever they are opened, and show what is in force there."""

    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [*bindings(*ACTIONS, priority=True)]

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation.profile)
        self._situation = situation
        self._top_bar = TopBar(back_button(), help_button())
        self._showcase = Showcase()
        shown = [
            *(fields.NAME, fields.PAUSE, VERIFY, fields.BEEP),
            *[fields.OVER_SSH] * situation.can_sound_over_ssh,
            *[fields.MOUSE] * (not self.profile.in_browser),
            *(fields.CHATTER, fields.THEME, fields.MOTION),
        ]
        self._form = Form(shown, _values(situation), self._changed, _prompt(situation), self._showcase, live=True)

    def compose(self) -> ComposeResult:
        yield self._top_bar
        yield self._form

    async def on_mount(self) -> None:
        await self.follow(self._situation, opening=True)

    async def follow(self, situation: Situation, opening: bool) -> None:
        self._situation = situation
        game, values = situation.game, _values(situation)
        for row in self._form.rows.values():
            if opening or row.value != values[row.field.key]:
                row.put(values[row.field.key])
        self._form.lock_fields(self.profile.locks(game, situation.mode) if game else {})
        self._form.prompt = _prompt(situation)
        has_edition = (game or DEFAULT_GAME).shareware_locks and self.profile.registration.registered is not None
        self._top_bar.status = (self.profile.edition,) if has_edition else ()
        stars = tuple(Chair(Player(name, self.profile.settings.level)) for name in STARS)
        self._showcase.showing = Display("Options", (game or DEFAULT_GAME).deck, stars)
        if opening:
            self._form.focus_answers()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        named = [each for each in ACTIONS if each.name == action]
        return not named or any(each.when(self._situation) for each in named)

    async def action_leave_table(self) -> None:
        await self.app.run_action("home")

    async def action_join_browser(self) -> None:
        await self.app.run_action("join_browser")

    def _changed(self, key: str, value: object) -> None:
        games = [self._situation.game] if self._situation.game else GAMES.values()
        keys = [fields.verify(game).key for game in games] if key == VERIFY.key else [key]
        self.change_settings(for_every_match(dict.fromkeys(keys, value)))
