"""The settings that can change during a match. Each takes effect at once."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from lastcard.bots.players import STARS, Player
from lastcard.engine.game import Game
from lastcard.games import DEFAULT_GAME
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import Form
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.showcase import Chair, Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

BROWSER = Answer("BROWSER", "b", "screen.join_browser")
SSH_KEY = Answer("SSH KEY", "k", "screen.join_browser")


class OptionsScreen(Page):
    CSS_PATH = [STYLES / "form.tcss", STYLES / "showcase.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("l", "leave_table", "Leave the table", priority=True),
        Binding("b,k", "join_browser", "Join a browser to an SSH key", priority=True),
    ]

    def __init__(self, profile: Profile, game: Game | None, lobby: LobbyClient | None, mode: str) -> None:
        """There is no game when it is opened from the front page. A match with a mode has its own pace."""
        super().__init__(profile, game, mode)
        shown = [fields.PAUSE, fields.BEEP, fields.MOUSE, fields.CHATTER, fields.THEME, fields.MOTION]
        answers = [Answer("DONE", "", "app.back")]
        self._can_join_browser = bool(lobby and lobby.addresses.web and not game)
        if lobby is None:
            answers.append(Answer("MUSIC", "j", "app.jukebox"))
        elif lobby.in_browser:
            shown.remove(fields.MOUSE)
        if lobby and self._can_join_browser:
            answers.append(SSH_KEY if lobby.in_browser else BROWSER)
        if mode:
            shown.remove(fields.PAUSE)
        elif game:
            shown.insert(1, fields.verify(game))
        if game:
            answers.append(Answer("LEAVE TABLE", "l", "screen.leave_table"))
        prompt = Prompt("Options", Content("Changes are saved as you make them."), tuple(answers))
        stars = tuple(Chair(Player(name, profile.settings.level)) for name in STARS)
        sample = Showcase(Display("Options", (game or DEFAULT_GAME).deck, stars))
        self._form = Form(shown, profile.settings.as_dict(), self._changed, prompt, sample, live=True)

    def compose(self) -> ComposeResult:
        has_editions = self.game and self.game.shareware_locks
        yield TopBar(back_button(), help_button(), status=(self.profile.edition,) if has_editions else ())
        yield self._form

    def on_mount(self) -> None:
        locks = self.profile.locks(self.game) if self.game and not self.mode else {}
        for key, row in self._form.rows.items():
            if key in locks:
                row.lock_at(locks[key])
        self._form.focus_answers()

    async def action_leave_table(self) -> None:
        if self.game:
            await self.app.run_action("home")

    async def action_join_browser(self) -> None:
        if self._can_join_browser:
            await self.app.run_action("join_browser")

    def _changed(self, key: str, value: object) -> None:
        self.change_settings({key: value})
