"""The latest typed messages are shown with the newest at the bottom."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from lastcard.room.protocol import ChatLine


def spoken_line(name: str, text: str) -> Content:
    return Content.assemble((f"{name}: ", "bold $accent"), text)


class ChatLog(Widget):
    lines: reactive[tuple[ChatLine, ...]] = reactive(())

    def __init__(self, lines: tuple[ChatLine, ...], classes: str = "") -> None:
        super().__init__(classes=classes)
        self.set_reactive(ChatLog.lines, lines)

    def render(self) -> Content:
        if not self.lines:
            return Content.styled("Nobody has typed anything yet.", "$dim")
        width, height = self.size
        rows = [row for line in self.lines for row in spoken_line(line.name, line.text).wrap(max(1, width))]
        return Content("\n").join(rows[-height:])
