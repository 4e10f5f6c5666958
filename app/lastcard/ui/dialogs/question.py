"""Dialogs that dim the screen behind them until they are answered."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import ModalScreen

from lastcard.ui.page import KEYS_EVERYWHERE
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt

Result = TypeVar("Result")


class Dialog(ModalScreen[Result]):
    """A message box in the middle of the screen."""

    BINDINGS = [*KEYS_EVERYWHERE]
    AUTO_FOCUS = ""  # The prompt says which button has the focus.

    def __init__(self, prompt: Prompt) -> None:
        super().__init__()
        self._prompt = prompt

    def compose(self) -> ComposeResult:
        yield MessageBox(self._prompt)


class YesNoDialog(Dialog[bool]):
    BINDINGS = [Binding("y", "dismiss(True)", "Yes"), Binding("n,escape", "dismiss(False)", "No")]

    def __init__(self, question: str, text: str = "", default: bool = True) -> None:
        answers = (Answer("YES", "y", "screen.dismiss(True)"), Answer("NO", "n", "screen.dismiss(False)"))
        super().__init__(Prompt(question, Content(text), answers, focus=0 if default else 1))


class NoteDialog(Dialog[None]):
    BINDINGS = [Binding("o,n,escape", "dismiss", "OK")]

    def __init__(self, title: str, text: str) -> None:
        super().__init__(Prompt(title, Content(text), (Answer("OK", "o", "screen.dismiss"),), focus=0))
