"""What all screens share. A key or a click becomes an action such as "card 3", run as `action_card("3")`."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.errors import NoWidget
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.old_ui import screens
from lastcard.old_ui.pointer import LEFT
from lastcard.old_ui.prompt import Button, Prompt, yes_or_no
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.message_box import MessageBox
from lastcard.old_ui.widgets.painted import Painted
from lastcard.old_ui.widgets.sheet import Sheet
from lastcard.play.seat import Update

if TYPE_CHECKING:
    from lastcard.old_ui.app import LastcardApp
    from lastcard.server.client import LobbyClient
    from lastcard.server.protocol import TableListing

HELP, SCORES = Button("Help", "help", "f1"), Button("Scores", "scores", "f2")
JUKEBOX = Button("♪", "jukebox")
BACK, QUIT = Button("Back", "back", "esc"), Button("Quit", "quit")
EVERYWHERE = {
    "m": "music", "j": "jukebox", "ctrl+z": "hide",
    "f1": "help", "?": "help", "f2": "scores", "t": "scores", "q": "quit", "ctrl+c": "quit", "ctrl+q": "quit",
}  # fmt: skip
ARROWS = {"left": -1, "right": 1, "shift+tab": -1, "tab": 1}
SCROLLING = {"up": "scroll -1", "down": "scroll 1", "pageup": "page -1", "pagedown": "page 1"}
SMALLEST = (40, 16)
_TOO_SMALL = Prompt("A little more room, please", "Lastcard needs 40 columns and 16 rows. It will wait.")
_NO_SOUND = Prompt("No music here", "A card room has only the bell.", (Button("OK", "nothing", "n"),), focus=0)


class Page(Screen[None]):
    KEYS: ClassVar[dict[str, str]] = {}

    covered: var[bool] = var(False, init=False)
    """Another screen is on top."""
    tiny: var[bool] = var(False, init=False)
    question: var[Prompt | None] = var(None, init=False)
    """A dialog, which takes all input until it is answered."""
    update: var[Update | None] = var(None, init=False)
    """The match on show, if there is one."""

    def __init__(self, session: Session, game: Game | None = None) -> None:
        super().__init__()
        self.session, self.game = session, game
        self.notices: list[str] = []
        self.box = MessageBox(id="prompt")
        self.sheet = Sheet()
        self._dialog = MessageBox(id="dialog")

    @property
    def lastcard(self) -> "LastcardApp":
        return cast("LastcardApp", self.app)

    @property
    def typing(self) -> bool:
        """A text field has the keyboard."""
        return False

    @property
    def held(self) -> bool:
        return self.covered or self.tiny or self.question is not None

    def parts(self) -> Iterable[Widget]:
        raise NotImplementedError

    def redraw(self) -> None:
        """Bring the widgets' reactive attributes up to date. Called after every input."""

    def leave(self) -> None:
        """The screen is being closed for good."""

    def other_key(self, key: str) -> None:
        """A key that nothing is bound to."""

    def other_click(self, button: int) -> None:
        """A click on nothing, or with another button than the left."""

    def compose(self) -> ComposeResult:
        yield from self.parts()
        yield self._dialog

    def on_mount(self) -> None:
        self._fit(*self.app.size)
        self.show_problems()

    def on_resize(self, event: events.Resize) -> None:
        self._fit(*event.size)

    def _fit(self, width: int, height: int) -> None:
        self.set_class(width < 72 or height < 21, "compact")
        self.tiny = width < SMALLEST[0] or height < SMALLEST[1]

    def show_problems(self) -> None:
        self.notices += self.session.problems
        self.session.problems.clear()
        self.redraw()

    def watch_covered(self) -> None:
        self.show_problems()

    def watch_tiny(self) -> None:
        self.watch_question()

    def watch_question(self) -> None:
        self._dialog.prompt = self.question or _TOO_SMALL
        self.set_class(self.question is not None, "asking")
        self.set_class(self.question is not None and len(self.question.buttons) > 4, "menu")
        self.set_class(self.tiny, "tiny")
        self.redraw()

    def press(self, key: str) -> None:
        name = key.lower()
        if self.question:
            if action := self.question.action_for("n" if name == "escape" else name):
                self._answer(action)
            elif name in ARROWS:
                self.question = self.question.moved(ARROWS[name])
            elif name in EVERYWHERE:
                self.act(EVERYWHERE[name])
        elif self.tiny:
            self.act("quit" * (EVERYWHERE.get(name) == "quit"))
        elif self.typing and len(key) == 1:
            self.other_key(key)
            self.redraw()
        elif name in ARROWS and self.box.prompt.focus is not None:
            self.box.prompt = self.box.prompt.moved(ARROWS[name])
        elif action := self.box.prompt.action_for(name) or self.key_action(name) or EVERYWHERE.get(name, ""):
            self.act(action)
        else:
            self.other_key(name)
            self.redraw()

    def key_action(self, key: str) -> str:
        return self.KEYS.get(key, "")

    def click(self, button: int, x: int, y: int) -> None:
        widget, action = self._under(x, y) if button == LEFT else (None, "")
        if self.question:
            if widget is self._dialog and action:
                self._answer(action)
            elif action in ("help", "scores", "hide"):
                self.act(action)
        elif action:
            self.act(action)
        elif not self.tiny:
            self.other_click(button)
            self.redraw()

    def wheel(self, step: int) -> None:
        if not self.held:
            self.sheet.scroll_lines(3 * step)

    def act(self, action: str) -> None:
        if action:
            name, _, argument = action.partition(" ")
            getattr(self, f"action_{name}")(*[argument] * bool(argument))
            self.redraw()

    def _answer(self, action: str) -> None:
        if action != "exit":  # The game stays held until it has gone.
            self.question = None
        self.act(action)

    def _under(self, x: int, y: int) -> tuple[Widget | None, str]:
        try:
            widget, region = self.get_widget_at(x, y)
        except NoWidget:
            return None, ""
        return widget, widget.canvas.action_at(x - region.x, y - region.y) if isinstance(widget, Painted) else ""

    def action_nothing(self) -> None:
        pass

    def action_scroll(self, step: str) -> None:
        self.sheet.scroll_lines(int(step))

    def action_page(self, step: str) -> None:
        self.sheet.scroll_lines(int(step) * max(1, self.sheet.size.height - 2))

    def action_help(self) -> None:
        self.lastcard.open_help()

    def action_scores(self) -> None:
        self.lastcard.open_scores()

    def action_jukebox(self) -> None:
        if self.session.hosted:
            self.question = _NO_SOUND
        else:
            self.lastcard.open_jukebox()

    def action_music(self) -> None:
        if self.session.hosted:
            self.question = _NO_SOUND
            return
        self.lastcard.audio.previewing = False
        self.lastcard.change_settings({"music": not self.session.profile.settings.music})

    def action_hide(self) -> None:
        self.lastcard.hide()

    def action_back(self) -> None:
        self.lastcard.back()

    def action_home(self) -> None:
        self.lastcard.go(None)

    def action_lobby(self) -> None:
        if self.session.lobby:
            self.lastcard.replace_all(screens.LobbyScreen(self.session, self.session.lobby))

    def visit(self, find: "Callable[[LobbyClient], TableListing]") -> None:
        """Go to the shared table that the lobby answers with, or show its refusal."""
        assert self.session.lobby
        try:
            self.lastcard.go_to_table(find(self.session.lobby))
        except LastcardError as error:
            self.notices[:] = [str(error)]

    @property
    def parting_words(self) -> str:
        """What becomes of this screen's match if the player quits."""
        return ""

    def action_quit(self) -> None:
        self.question = yes_or_no("Quit Lastcard?", self.lastcard.pages[0].parting_words, "exit", "nothing")

    def action_exit(self) -> None:
        self.app.exit()
