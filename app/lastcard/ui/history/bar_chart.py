"""This bar chart has a labelled axis."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from lastcard.plain.chart import AXIS, SHARES, Scale, chart


class BarChart(Widget):
    """A Sparkline would stretch its values to fill the height, so it could have no axis."""

    DEFAULT_CSS = "BarChart { color: $success; text-wrap: nowrap; }"

    def __init__(self, values: Sequence[float], scale: Scale = SHARES, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._values = values
        self._scale = scale

    def render(self) -> Content:
        if self.size.width <= AXIS:
            return Content()
        rows = chart(self._values, self.size.width, self.size.height, self._scale)
        return Content("\n").join(Content.assemble((row.axis, "$dim"), row.bars) for row in rows)
