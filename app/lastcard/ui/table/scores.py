"""The match as a race, and hand by hand."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import DataTable

from lastcard.engine.house_rules import highest_wins
from lastcard.play.seat import Update
from lastcard.storage.modes import LESSON
from lastcard.ui.kept import Situation
from lastcard.ui.page import ReadingPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.table.race import Race
from lastcard.ui.table.results import who_wins
from lastcard.ui.widgets.empty_state import EmptyState
from lastcard.ui.widgets.top_bar import TopBar, back_button

LABEL_WIDTH = 7
NARROWEST_COLUMN = 8
WIDEST_COLUMN = 16


def _ending(shown: Update) -> str:
    view = shown.view
    if shown.mode == LESSON:
        return "A lesson lasts one hand"
    if view.game.overshoot and not highest_wins(view.rules):
        return f"It ends when a score passes {view.target}"
    return f"It ends when a score reaches {view.target}"


class ScoreTable(DataTable[Text], can_focus=False):
    """What some of the seats scored in each hand."""

    def __init__(self, shown: Update, seats: range, column_width: int) -> None:
        super().__init__(cursor_type="none", zebra_stripes=True)
        self._shown = shown
        self._seats = seats
        self._text_width = column_width - 2 * self.cell_padding

    def on_mount(self) -> None:
        view, seats = self._shown.view, self._seats
        self.add_column("Hand", width=LABEL_WIDTH - 2 * self.cell_padding)
        for seat in seats:
            self.add_column(self._cell(self._shown.names[seat]), width=self._text_width)
        brought = [view.scores[seat] - sum(result.points[seat] for result in view.results) for seat in seats]
        if any(brought):
            self._add_scores("start", [str(points) for points in brought])
        for number, result in enumerate(view.results, 1):
            marks = {result.went_out: "★ "}
            self._add_scores(str(number), [f"{marks.get(seat, '')}{result.points[seat]}" for seat in seats])
        self._add_scores("Total", [str(view.scores[seat]) for seat in seats], style="bold")

    def _add_scores(self, label: str, scores: list[str], style: str = "") -> None:
        self.add_row(Text(label, style), *(self._cell(score, style) for score in scores))

    def _cell(self, text: str, style: str = "") -> Text:
        return Text(text, style, justify="right", no_wrap=True, overflow="ellipsis")

    def on_click(self, event: events.Click) -> None:
        """Leave every click to the screen, which goes back. The stock table would keep it."""
        event.prevent_default()


class HandByHand(Vertical):
    """As many tables as it takes to fit all the seats into the width."""

    def __init__(self, shown: Update) -> None:
        super().__init__(classes="panel")
        self._shown = shown
        self._room = 0
        self.border_title = "Hand by hand"
        self.border_subtitle = "★ went out"

    def compose(self) -> ComposeResult:
        if self._room >= NARROWEST_COLUMN:
            seats = self._shown.view.seats
            width = max(NARROWEST_COLUMN, min(WIDEST_COLUMN, self._room // len(seats)))
            across = self._room // width
            for first in seats[::across]:
                yield ScoreTable(self._shown, seats[first : first + across], width)

    async def on_resize(self) -> None:
        if self._room != self.size.width - LABEL_WIDTH:
            self._room = self.size.width - LABEL_WIDTH
            await self.recompose()


class ScoresScreen(ReadingPage):
    CSS_PATH = STYLES / "scores.tcss"

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation.profile)
        self._match = situation.shown

    async def follow(self, situation: Situation, opening: bool) -> None:
        if situation.shown is not self._match:
            self._match = situation.shown
            await self.recompose()

    def compose(self) -> ComposeResult:
        if not self._match:
            yield TopBar(back_button(), status=("any key goes back", "Scores"))
            yield EmptyState("No scores yet", "Scores show here once you are at a table.")
            return
        view = self._match.view
        yield TopBar(back_button(), status=("any key goes back", view.game.title, f"hand {view.hand_number}", "Scores"))
        with VerticalScroll():
            race = Race(self._match, classes="panel")
            race.border_title = who_wins(view).capitalize()
            race.border_subtitle = _ending(self._match)
            yield race
            yield HandByHand(self._match)
