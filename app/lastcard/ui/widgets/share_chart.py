"""A bar chart of shares, against an axis from 0% to 100%."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from lastcard.plain.chart import AXIS, chart


class ShareChart(Widget):
    """A Sparkline would stretch its values to fill the height, so it could have no axis."""

    DEFAULT_CSS = "ShareChart { color: $success; text-wrap: nowrap; }"

    shares: reactive[Sequence[float]] = reactive(())

    def __init__(self, shares: Sequence[float] = (), classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.set_reactive(ShareChart.shares, shares)

    def render(self) -> Content:
        if not self.shares or self.size.width <= AXIS:
            return Content()
        rows = chart(self.shares, self.size.width, self.size.height)
        return Content("\n").join(Content.assemble((row.axis, "$dim"), row.bars) for row in rows)
