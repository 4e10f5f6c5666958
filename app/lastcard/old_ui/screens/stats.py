"""The player's record."""

from lastcard.old_ui.canvas import Line, Span
from lastcard.old_ui.screens.reader import Reader
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import paragraph
from lastcard.plain.chart import chart
from lastcard.profile.statistics import FORM_WINDOW, stats


class StatsScreen(Reader):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stats = stats(match.summary for match in session.profile.saves.listed())

    def lines(self, width: int, height: int) -> list[Line]:
        heading, *rows = self._stats.table()
        lines: list[Line] = [[Span("Statistics", "bold accent")], [Span(heading, "dim")]]
        lines += [[Span(row, "bold ink" if row.startswith("All") else "ink")] for row in rows]
        lines += [(), *paragraph("\n".join(self._stats.remarks()), width)]
        if len(self._stats.form) > 1:
            lines += [(), [Span(f"Form: wins in the last {FORM_WINDOW}", "bold accent")]]
            bars = chart(self._stats.form, width, 5 + 4 * (height > 30))
            lines += [[Span(axis, "dim"), Span(row, "good")] for axis, row in bars]
        return [*lines, *paragraph("\n".join(self.notices), width, "alert")]
