"""The page of the statistics that shows the player's habits."""

from collections.abc import Iterator

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from lastcard.play.progress import BETTER, STEADY, TRENDS, WORSE, HabitRecord, HabitReport
from lastcard.ui.widgets.empty_state import EmptyState

TREND_COLOURS = {BETTER: "$good", WORSE: "$alert", STEADY: "$dim"}


def _lines(record: HabitRecord) -> Content:
    trend = Content.styled(f" · {TRENDS[record.trend]}", TREND_COLOURS[record.trend]) if record.trend else ""
    title, advice = (record.habit.title, "bold $accent"), (record.habit.advice, "$dim")
    return Content.assemble(title, f" · {record.cost_in_words}", trend, "\n", advice)


def _panel(title: str, text: Content) -> Static:
    panel = Static(text, classes="panel")
    panel.border_title = title
    return panel


def habit_panels(found: HabitReport) -> Iterator[Widget]:
    if not found.matches:
        yield EmptyState("No habits yet", "Finish a match, and the coach will look for them.")
        return
    if found.habits:
        yield _panel(found.heading, Content("\n\n").join(map(_lines, found.habits)))
    else:
        yield _panel("Habits", Content(f"{found.heading}."))
    levels = "\n".join(like.in_words() for like in found.levels)
    yield _panel("Played like", Content(levels or "These matches do not yet point clearly to one level."))
