"""A screen with a list to pick from, above a message box."""

from collections.abc import Iterable

from textual.widget import Widget

from lastcard.old_ui.canvas import Line, Span, pad
from lastcard.old_ui.screens.page import BACK, HELP, Page
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import paragraph
from lastcard.old_ui.widgets.top_bar import TopBar


class Listing(Page):
    KEYS = {
        "up": "scroll -1", "down": "scroll 1", "pageup": "page -1", "pagedown": "page 1",
        "home": "page -1000000", "end": "page 1000000", "escape": "back",
    }  # fmt: skip

    def __init__(self, session: Session, heading: str, when_empty: str) -> None:
        super().__init__(session)
        self.heading, self.when_empty = heading, when_empty
        self.at = 0
        self.bar = TopBar((BACK, HELP))
        self._room = 1

    @property
    def count(self) -> int:
        raise NotImplementedError

    def row(self, index: int, width: int) -> str:
        raise NotImplementedError

    def columns(self, width: int) -> str:
        """Their titles, if they need any."""
        return ""

    def parts(self) -> Iterable[Widget]:
        return self.bar, self.sheet, self.box

    def redraw(self) -> None:
        self.at = max(0, min(self.at, self.count - 1))
        self.sheet.writer = self._lines

    def wheel(self, step: int) -> None:
        if not self.held:
            self.act(f"scroll {step}")

    def action_scroll(self, step: str) -> None:
        self.at += int(step)

    def action_page(self, step: str) -> None:
        self.at += int(step) * self._room

    def action_select(self, index: str) -> None:
        self.at = int(index)

    def _lines(self, width: int, height: int) -> list[Line]:
        """Only the page on show is written, however long the list."""
        notes = paragraph("\n".join(self.notices[-1:]), width, "alert")
        notes += [[Span(titles, "dim")] for titles in [self.columns(width)] if titles and self.count]
        room = self._room = max(1, height - 1 - len(notes))
        first = self.at // room * room
        head = [Span(self.heading, "bold accent")]
        if self.count > room:
            head += [Span(f"  {self.at + 1} of {self.count}  ", "dim")]
            head += [Span(" ▲ ", "on_button/button", "page -1"), Span(" "), Span(" ▼ ", "on_button/button", "page 1")]
        rows: list[Line] = [
            [Span(pad(self.row(n, width), width), "bold on_accent/accent" if n == self.at else "ink", f"select {n}")]
            for n in range(first, min(first + room, self.count))
        ]
        lines = [head, *notes, *(rows or paragraph(self.when_empty, width, "dim"))]
        return lines + [()] * (height - len(lines))
