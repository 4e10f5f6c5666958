"""A column of lines that scrolls when it must."""

from collections.abc import Callable, Sequence

from textual.reactive import reactive

from lastcard.old_ui.canvas import Canvas, Line, Span, line_width, wrap
from lastcard.old_ui.widgets.painted import Painted

Writer = Callable[[int, int], Sequence[Line]]
"""Gives the lines for a width and a height."""

COLUMN = 96


def paragraph(text: str, width: int, pen: str = "ink") -> list[Line]:
    return [[Span(line, pen)] for line in wrap(text, width)]


def centred(line: Line, width: int) -> Line:
    return [Span(" " * ((width - line_width(line)) // 2)), *line]


class Sheet(Painted):
    writer: reactive[Writer | None] = reactive(None, always_update=True)
    first: reactive[int] = reactive(0)
    """The top line on show."""
    follow: int | None = None
    """A line to bring into view at the next painting."""
    overflows = False

    def scroll_lines(self, step: int) -> None:
        self.first = max(0, self.first + step)

    def paint(self, canvas: Canvas) -> None:
        width = min(COLUMN, canvas.width - (4 if canvas.width >= 60 else 2))
        lines = self.writer(width, canvas.height) if self.writer else ()
        self.overflows = len(lines) > canvas.height
        room = canvas.height - self.overflows
        first = self.first
        if self.follow is not None:
            first, self.follow = max(min(first, self.follow - 1), self.follow + 2 - room), None
        first = max(0, min(first, len(lines) - room))
        self.set_reactive(Sheet.first, first)
        left = (canvas.width - width) // 2
        for y, line in enumerate(lines[first : first + room], self.margin_above(room - len(lines))):
            canvas.line(left, y, line)
        if self.overflows:
            up, down = first > 0, first + room < len(lines)
            pens = {True: "bold on_button/button", False: "on_off/off"}
            canvas.centre(
                room, [Span(" ▲ back ", pens[up], "page -1"), Span("  "), Span(" ▼ more ", pens[down], "page 1")]
            )

    def margin_above(self, spare: int) -> int:
        return max(int(spare > 0), (spare - 4) // 3)


class FeltSheet(Sheet):
    PAPER = "felt"

    def margin_above(self, spare: int) -> int:
        return max(0, spare // 2)
