"""Dialogs that dim the screen behind them until they are answered."""

from collections.abc import Callable
from typing import Any, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.strip import Strip

from lastcard.play.actions import Action
from lastcard.ui.page import KEYS_EVERYWHERE, size_classes
from lastcard.ui.terminal.frames import lines_behind
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt

Result = TypeVar("Result")

YES = Action("dismiss(True)", "YES", ("y",))
NO = Action("dismiss(False)", "NO", ("n", "escape"))
OK = Action("dismiss", "OK", ("o", "n", "escape"))
CLOSE = Action("dismiss", "BACK", ("n", "escape"))
FRONT_PAGE = Action("front_page", "FRONT PAGE", ("f",))
YES_OR_NO = (Answer.of(YES), Answer.of(NO))


def if_yes(act: Callable[[], object]) -> Callable[[bool | None], Any]:
    """Return the callback for a question that needs nothing done after a no. The act may be a coroutine function."""
    return lambda agreed: act() if agreed else None


class Dialog(ModalScreen[Result]):
    """A message box in the middle of the screen."""

    BINDINGS = [*KEYS_EVERYWHERE]
    AUTO_FOCUS = ""  # The prompt says which button has the focus.

    def __init__(self, prompt: Prompt) -> None:
        super().__init__()
        self._prompt = prompt
        self._behind: list[Strip] | None = None

    def compose(self) -> ComposeResult:
        self.add_class(*size_classes(self.app.size))
        yield MessageBox(self._prompt)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # Its widgets were styled as they were mounted.

    def render_lines(self, crop: Region) -> list[Strip]:
        self._behind = None
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self._behind is None:
            self._behind = lines_behind(self)
        return self._behind[y] if y < len(self._behind) else Strip.blank(self.size.width, self.rich_style)


class YesNoDialog(Dialog[bool]):
    """A question whose answer goes to the callback of `push_screen`."""

    BINDINGS = [*bindings(YES, NO)]

    def __init__(self, question: str, text: str = "", default: bool = True) -> None:
        super().__init__(Prompt(question, Content(text), YES_OR_NO, focus=0 if default else 1))


class QuitDialog(Dialog[bool]):
    """The question before quitting, which offers the front page instead to a player who is elsewhere."""

    BINDINGS = [*bindings(YES, NO, FRONT_PAGE)]

    def __init__(self, warning: str, is_at_home: bool) -> None:
        answers = YES_OR_NO if is_at_home else (*YES_OR_NO, Answer.of(FRONT_PAGE))
        super().__init__(Prompt("Quit Lastcard?", Content(warning or "Come back soon."), answers, focus=0))
        self._is_at_home = is_at_home

    def action_front_page(self) -> None:
        if not self._is_at_home:
            self.app.call_next(self.app.run_action, "home")

    @classmethod
    def kept_by(cls, app: App[None], warning: str, is_at_home: bool) -> "QuitDialog":
        """Return the same dialog as last time, which opens sooner, unless it should now look different."""
        name = f"quit {warning} {is_at_home} {app.theme} {size_classes(app.size)}"
        if not app.is_screen_installed(name):
            app.install_screen(cls(warning, is_at_home), name)
        dialog = app.get_screen(name, cls)
        for box in dialog.query(MessageBox):
            box.focus_answer(0)
        return dialog


class NoteDialog(Dialog[None]):
    """A note that only has to be read."""

    BINDINGS = [*bindings(OK)]

    def __init__(self, title: str, text: str) -> None:
        super().__init__(Prompt(title, Content(text), (Answer.of(OK),), focus=0))
