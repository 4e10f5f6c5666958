"""A screen that is only there to be read."""

from collections.abc import Iterable, Sequence

from textual.widget import Widget

from lastcard.old_ui.canvas import Line
from lastcard.old_ui.prompt import Button
from lastcard.old_ui.screens.page import BACK, SCROLLING, Page
from lastcard.old_ui.widgets.top_bar import TopBar


class Reader(Page):
    KEYS = SCROLLING
    tabs: Sequence[Button] = ()

    def lines(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def parts(self) -> Iterable[Widget]:
        self.sheet.writer = self.lines
        yield TopBar((BACK, *self.tabs), "any other key goes back" if self.tabs else "any key goes back")
        yield self.sheet

    def other_key(self, key: str) -> None:
        self.action_back()

    def other_click(self, button: int) -> None:
        self.action_back()
