"""The grey buttons upper left, and a few words on where the player is."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from lastcard.play.actions import BACK, HELP
from lastcard.ui.terminal.web_page import is_touched
from lastcard.ui.widgets.key_button import KeyButton, label_with_key

SHORTEST_WORD = 6


def back_button() -> KeyButton:
    return KeyButton.of(BACK)


def help_button() -> KeyButton:
    return KeyButton.of(HELP)


def joined_to_fit(parts: Sequence[str], width: int) -> str:
    """Join the parts with dots, leaving out the first ones until the rest fit."""
    for first in range(len(parts)):
        text = " · ".join(parts[first:])
        if cell_len(text) <= width:
            return text
    return ""


class Status(Widget):
    """The words at the right of the top bar."""

    parts: reactive[tuple[str, ...]] = reactive(())

    def __init__(self, about_keys: tuple[str, ...]) -> None:
        super().__init__()
        self._about_keys = () if is_touched(self) else about_keys

    def render(self) -> Content:
        return Content(joined_to_fit((*self._about_keys, *self.parts), self.size.width))


class TopBar(Horizontal):
    """The row of buttons and words at the top of a screen."""

    status: reactive[tuple[str, ...]] = reactive(())
    """The most important part comes last, because the first ones are left out where there is no room."""

    def __init__(self, *buttons: KeyButton, status: tuple[str, ...] = (), about_keys: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._about_keys = about_keys
        self._keys = {button: button.key for button in buttons}
        self.set_reactive(TopBar.status, status)

    def compose(self) -> ComposeResult:
        self._fit(self.app.size.width)
        for button in self._keys:
            button.can_focus = False  # Each has a key, so Tab is kept for the screen below.
            yield button
        yield Status(self._about_keys).data_bind(parts=TopBar.status)

    def on_resize(self) -> None:
        self._fit(self.size.width)

    def set_key(self, button: KeyButton, key: str) -> None:
        if key != self._keys[button]:
            self._keys[button] = key
            self._fit(self.app.size.width)

    def _fit(self, width: int) -> None:
        """Where the buttons do not fit, they give up their keys, then their padding, and then their last letters."""
        shown = {button: key for button, key in self._keys.items() if button.display}
        with_keys = sum(label_with_key(button.text, key).cell_length + 3 for button, key in shown.items())
        padded = sum(cell_len(button.text) + 3 for button in shown)
        bare = sum(cell_len(button.text) + 1 for button in shown) - 1
        most_letters = SHORTEST_WORD if bare > width else width
        for button, key in self._keys.items():
            button.relabel(button.text, key if with_keys <= width else "")
            if padded > width:
                button.styles.width = min(cell_len(button.text), most_letters)
            elif button.styles.inline.has_rule("width"):  # Clearing it asks for a layout, even if it was not set.
                button.styles.width = None
