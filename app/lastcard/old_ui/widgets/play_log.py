"""The latest plays, newest at the bottom."""

from textual.reactive import reactive

from lastcard.old_ui.canvas import Canvas, Span, clip, wrap
from lastcard.old_ui.widgets.painted import Painted


class PlayLog(Painted):
    lines: reactive[tuple[Span, ...]] = reactive(())

    def paint(self, canvas: Canvas) -> None:
        if canvas.height == 1:
            for span in self.lines[-1:]:
                canvas.text(0, 0, clip(span.text, canvas.width), span.pen)
            return
        rows = [Span(row, span.pen) for span in self.lines for row in wrap(span.text, canvas.width - 2)]
        rows = rows[-canvas.height :]
        for y, row in enumerate(rows, canvas.height - len(rows)):
            canvas.line(1, y, [row])
