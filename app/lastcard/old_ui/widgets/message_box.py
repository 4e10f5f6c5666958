"""The box that tells the player what is wanted, with buttons to answer."""

from textual.reactive import reactive

from lastcard.old_ui.canvas import Area, Canvas, Span, clip, flow, wrap
from lastcard.old_ui.prompt import Prompt
from lastcard.old_ui.widgets.painted import Painted


class MessageBox(Painted):
    prompt: reactive[Prompt] = reactive(Prompt(""))

    def paint(self, canvas: Canvas) -> None:
        prompt = self.prompt
        framed = canvas.height >= 5 and canvas.width >= 40
        if framed:
            canvas.box(Area(0, 0, canvas.width, canvas.height), "dim" if prompt.calm else "accent")
        x, top, bottom = (2, 1, canvas.height - 1) if framed else (0, 0, canvas.height)
        width = canvas.width - 2 * x
        buttons = [self._button(index) for index in range(len(prompt.buttons))]
        rows = min(
            flow(buttons, width, 2), flow(buttons, width, 1), key=lambda rows: (len(rows), rows and -len(rows[0]))
        )
        text = wrap(prompt.text, width)
        room = max(0, bottom - top - len(rows))
        lines = [Span(line, "alert" if prompt.alert else "ink") for line in text]
        if not (prompt.alert and len(text) >= room):  # A long explanation is worth the title's line.
            lines.insert(0, Span(clip(prompt.title, width), "bold ink"))
        if 0 < room < len(lines) and room > 1:
            lines[room - 1] = lines[room - 1]._replace(text=clip(lines[room - 1].text + " …", width))
        for y, span in enumerate(lines[:room], top):
            canvas.line(x, y, [span])
        for y, row in enumerate(rows, bottom - len(rows)):
            canvas.line(x, y, row)

    def _button(self, index: int) -> Span:
        button = self.prompt.buttons[index]
        label = f"[{button.label}]" if index == self.prompt.focus else f" {button.label} "
        return Span(label, button.pen if button.enabled else "on_off/off", button.action)
