"""The coach's review of a match. Leaving cancels it."""

from collections.abc import Callable

from lastcard.coach.review import Review, review
from lastcard.old_ui.canvas import Line, Span
from lastcard.old_ui.screens.reader import Reader
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import paragraph
from lastcard.plain.chart import AXIS, chart
from lastcard.play.thinking import think
from lastcard.storage.record import Record


class ReviewScreen(Reader):
    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session)
        self._record = record
        self._done = 0.0
        self._result: Review | None = None

    def on_mount(self) -> None:
        self.run_worker(self._review())

    async def _review(self) -> None:
        def progress(done: int, total: int) -> None:
            self._done = done / total

        def work(checkpoint: Callable[[], None]) -> Review:
            return review(self._record.match, self._record.seat, progress, checkpoint)

        ticker = self.set_interval(0.2, self.redraw)
        self._result = await think(work)
        ticker.stop()
        self.redraw()

    def redraw(self) -> None:
        self.sheet.writer = self.lines

    def lines(self, width: int, height: int) -> list[Line]:
        if not (result := self._result):
            filled = round(self._done * (width - 6))
            bar = [Span("█" * filled, "accent"), Span("░" * (width - 6 - filled), "dim"), Span(f"{self._done:5.0%}")]
            return [[Span("Reviewing your choices", "bold accent")], (), bar, (), [Span("Any key cancels.", "dim")]]
        rows = max(5, min(13, height - 9 - 3 * len(result.lessons()))) | 1
        lines: list[Line] = [[Span("Review: your chance of winning", "bold accent")]]
        lines += [[Span(axis, "dim"), Span(bars, "good")] for axis, bars in chart(result.chances, width, rows)]
        lines.append([Span(f"{'':{AXIS}}{'first deal':{width - AXIS - 9}}last move", "dim")])
        lines += [(), *paragraph("\n".join(result.summary()), width, "bold ink")]
        for lesson in result.lessons():
            lines += [(), *paragraph(lesson, width)]
        return lines
