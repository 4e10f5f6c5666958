"""No screen is laid out below the smallest size. In a smaller terminal, a note covers it."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Label

from lastcard.play.actions import QUIT
from lastcard.ui.widgets.key_button import bindings

SMALLEST = Size(40, 16)


def at_least_smallest(size: Size) -> Size:
    return Size(max(size.width, SMALLEST.width), max(size.height, SMALLEST.height))


class TooSmallDialog(ModalScreen[None]):
    """The note that holds the game while the terminal is too small for it."""

    BINDINGS = [*bindings(QUIT)]

    def compose(self) -> ComposeResult:
        with Container():
            yield Label("A little more room, please", classes="heading")
            yield Label(f"Lastcard needs {SMALLEST.width} columns and {SMALLEST.height} rows. It will wait.")

    def on_mount(self) -> None:
        self.watch(self.app, "window", self._fit)

    def _fit(self, window: Size) -> None:
        note = self.query_one(Container)
        note.styles.width, note.styles.height = window
