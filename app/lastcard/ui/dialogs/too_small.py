"""The note that holds the game while the terminal is too small for it."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Label

SMALLEST = Size(40, 16)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class TooSmallDialog(ModalScreen[None]):
    BINDINGS = [Binding("q", "app.quit", "Quit")]

    def compose(self) -> ComposeResult:
        yield Label("A little more room, please", classes="heading")
        yield Label(f"Lastcard needs {SMALLEST.width} columns and {SMALLEST.height} rows. It will wait.")

    def on_resize(self, event: events.Resize) -> None:
        self._close_if_there_is_room(event.size)

    def on_screen_resume(self) -> None:
        self._close_if_there_is_room(self.app.size)

    def _close_if_there_is_room(self, size: Size) -> None:
        if self.is_active and not is_too_small(size):
            self.dismiss()
