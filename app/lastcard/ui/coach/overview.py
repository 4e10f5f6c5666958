"""The top half of a review, which is about the whole match."""

from dataclasses import dataclass
from math import ceil

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from lastcard.coach.review import Decision, Review
from lastcard.plain.chart import AXIS, chart

MOST_MARKS = 8
"""Only the dearest mistakes are marked, or a beginner's chart would be all marks."""
HAND_SHADES = ("$good 75%", "$good 50%")
LABEL_WIDTH = 12


class ChanceChart(Widget):
    """A chart of the chance of winning through a match, with its hands and its mistakes marked."""

    @dataclass
    class Chosen(Message):
        """A message that a click was nearest to this mistake."""

        mistake: Decision

    chosen: reactive[Decision | None] = reactive(None)

    def __init__(self, review: Review) -> None:
        super().__init__(classes="panel")
        self.border_title = "Your chance of winning"
        self._review = review
        self._marked = review.mistakes[:MOST_MARKS]

    @property
    def _columns(self) -> int:
        return self.size.width - AXIS

    def _column_of(self, step: int) -> int:
        return min(self._columns - 1, ceil(step * self._columns / len(self._review.chances)))

    def render(self) -> Content:
        if self._columns < 1 or self.size.height < 3:
            return Content()
        marks = {self._column_of(mistake.step): ("▽", "$alert") for mistake in self._marked}
        if self.chosen:
            marks[self._column_of(self.chosen.step)] = ("▼", "$accent")
        starts = [self._column_of(deal) for deal in self._review.deals]
        spans = list(zip(starts, [*starts[1:], self._columns], strict=True))
        lines = [Content.assemble(" " * AXIS, *(marks.get(column, " ") for column in range(self._columns)))]
        for row in chart(self._review.chances, self.size.width, self.size.height - 2):
            bars = Content(row.bars)
            for hand, (start, end) in enumerate(spans):
                bars = bars.stylize(HAND_SHADES[hand % 2], start, end)
            for column, (_, colour) in marks.items():
                bars = bars.stylize(colour, column, column + 1)
            lines.append(Content.assemble((row.axis, "$dim"), bars))
        return Content("\n").join([*lines, Content.styled(_hand_numbers(spans), "$dim")])

    def on_click(self, event: events.Click) -> None:
        if self._marked:
            event.stop()
            clicked = event.get_content_offset_capture(self).x - AXIS
            distances = [abs(self._column_of(mistake.step) - clicked) for mistake in self._marked]
            self.post_message(self.Chosen(self._marked[distances.index(min(distances))]))


def _hand_numbers(spans: list[tuple[int, int]]) -> str:
    """Return a line with each hand's number under its first column, where there is room."""
    line = "hand".ljust(AXIS)
    for number, (start, end) in enumerate(spans, 1):
        label = str(number) if len(str(number)) < end - start else ""
        line += label.ljust(end - start)
    return line


def _line(label: str, figure: str, colour: str = "$text") -> Content:
    return Content.assemble((label.ljust(LABEL_WIDTH), "$dim"), (figure, f"bold {colour}"))


def _share(label: str, percent: int) -> Content:
    return _line(label, f"{percent:+}%", "$alert" if percent < 0 else "$good")


class MatchFigures(Static):
    """A panel of the few figures that sum up a player's match."""

    def __init__(self, review: Review) -> None:
        cards, play = review.percentages
        lines = [
            _line("Best move", f"{review.best_moves} of {len(review.choices)}"),
            _line("Mistakes", str(len(review.mistakes))),
            _line("Given away", f"{review.points_a_move:.1f} a move"),
            _line("Played like", review.level, "$accent")
            if review.level
            else _line("Played like", "see STATS", "$dim"),
            _line("Chance", f"{review.chances[0]:.0%} to {review.chances[-1]:.0%}"),
            _share("The cards", cards),
            _share("Your play", play),
        ]
        super().__init__(Content("\n").join(lines), classes="panel")
        self.border_title = "This match"
