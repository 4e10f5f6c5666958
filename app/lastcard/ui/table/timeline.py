"""A line that stands for a whole match, with a mark for each deal. A click or a drag goes to that move."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events, on
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from lastcard.ui.terminal.pointer import LEFT


class Timeline(Widget):
    @dataclass
    class Chosen(Message):
        index: int

    index: reactive[int] = reactive(0)

    def __init__(self, moment_count: int, deals: Sequence[int]) -> None:
        super().__init__()
        self._last = max(1, moment_count - 1)
        self._deals = deals

    def _column_of(self, index: int) -> int:
        return round(index * (self.size.width - 1) / self._last)

    def render(self) -> Content:
        now = self._column_of(self.index)
        cells = ["━" if column < now else "─" for column in range(self.size.width)]
        for deal in self._deals:
            cells[self._column_of(deal)] = "┃"
        return Content.assemble(("".join(cells[:now]), "$accent"), ("●", "bold $text"), "".join(cells[now + 1 :]))

    @on(events.MouseDown)
    @on(events.MouseMove)
    def _choose(self, event: events.MouseEvent) -> None:
        if event.button == LEFT:
            column = event.get_content_offset_capture(self).x
            self.post_message(self.Chosen(round(column * self._last / max(1, self.size.width - 1))))
