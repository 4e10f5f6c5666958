"""The grey buttons, and a line of status beside them."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.reactive import reactive

from lastcard.old_ui.canvas import Canvas, Span, line_width
from lastcard.old_ui.prompt import Button
from lastcard.old_ui.widgets.painted import Painted

STATUS_ROOM = 26
"""Fixed, so that the buttons never move when the status changes."""


class TopBar(Painted):
    buttons: reactive[Sequence[Button]] = reactive(())
    status: reactive[str] = reactive("")
    """Parts joined by " · ". The first ones give way when room is short."""

    def __init__(self, buttons: Sequence[Button], status: str = "") -> None:
        super().__init__()
        self.buttons, self.status = buttons, status

    def paint(self, canvas: Canvas) -> None:
        parts = self.status.split(" · ")
        for form, spare in ((" {key}{label} ", STATUS_ROOM), (" {label} ", 0), ("{label}", 0)):
            line = self._line(form)
            if line_width(line) + spare <= canvas.width + 1:
                break
        else:
            line = self._line("{label:.4}")
        room = canvas.width - canvas.line(0, 0, line) - 1
        while parts and cell_len(" · ".join(parts)) > room:
            del parts[0]
        status = " · ".join(parts)
        canvas.text(canvas.width - cell_len(status) - 1, 0, status, "dim")

    def _line(self, form: str) -> list[Span]:
        line = []
        for button in self.buttons:
            label = form.format(key=f"{button.key.capitalize()} " * (len(button.key) > 1), label=button.label)
            line += [Span(label, "bold on_button/button", button.action), Span(" ")]
        return line
