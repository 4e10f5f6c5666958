"""The player's record, in figures and charts."""

from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, ProgressBar

from lastcard.profile.profile import Profile
from lastcard.profile.statistics import FORM_WINDOW, Tally, stats
from lastcard.ui.page import ReadingPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.empty_state import EmptyState
from lastcard.ui.widgets.pictures import Lettering
from lastcard.ui.widgets.share_chart import ShareChart
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button


class StatsScreen(ReadingPage):
    CSS_PATH = STYLES / "stats.tcss"

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._stats = stats(match.summary for match in profile.saves.listed())

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("any key goes back", "Statistics"))
        with VerticalScroll():
            if self._stats.total.matches:
                yield from self._figures()
            else:
                yield EmptyState("No record yet", "Finish a match, and your record starts here.")
            if len(self._stats.form) > 1:
                chart = ShareChart(self._stats.form, classes="panel")
                chart.border_title = f"Form: wins in the last {FORM_WINDOW}"
                yield chart
            if self._stats.total.matches or self._stats.practice.matches:
                yield from self._tallies()

    def _figures(self) -> ComposeResult:
        record = self._stats
        with Horizontal(id="figures"):
            yield Figure(str(record.total.matches), "played")
            yield Figure(str(record.total.wins), "won", ink="good")
            if record.streak > 0:
                yield Figure(str(record.streak), "won in a row", ink="good")
            else:
                yield Figure(str(-record.streak), "lost in a row", ink="alert")
            yield Figure(str(record.best_streak), "best streak", ink="accent")

    def _tallies(self) -> ComposeResult:
        with Vertical(id="tallies", classes="panel") as panel:
            panel.border_title = "By game and level"
            if self._stats.unfinished:
                panel.border_subtitle = f"{self._stats.unfinished:,} unfinished"
            with Horizontal(classes="dim"):
                yield Label(classes="name")
                yield Label("Played", classes="played")
                yield Label("Won", classes="won")
                yield Label(classes="bar")
                yield Label("Pts/hand", classes="points")
            for name, tally in self._stats.rows().items():
                yield _tally_row(name, tally, is_total=tally is self._stats.total)


class Figure(Vertical):
    """A number in large letters, or in ordinary ones where the stylesheet finds no room."""

    def __init__(self, number: str, caption: str, ink: str = "text") -> None:
        super().__init__(Center(Lettering(number, ink)), Label(number, classes="number"), Label(caption, classes="dim"))


def _tally_row(name: str, tally: Tally, is_total: bool) -> Horizontal:
    bar = ProgressBar(total=1, show_eta=False, show_percentage=False, classes="bar")
    bar.progress = tally.win_rate
    return Horizontal(
        Label(Content(name), classes="name"),
        Label(f"{tally.matches:,}", classes="played"),
        Label(f"{tally.win_rate:.0%}", classes="won"),
        bar,
        Label(f"{tally.points_per_hand:.1f}", classes="points"),
        classes="total" if is_total else "",
    )
