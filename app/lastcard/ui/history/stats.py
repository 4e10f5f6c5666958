"""The player's record, in figures and charts."""

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, ProgressBar, TabbedContent, TabPane, Tabs

from lastcard.play.actions import Action
from lastcard.play.threads import run_in_thread
from lastcard.profile.statistics import FORM_WINDOW, Stats, Tally, stats
from lastcard.ui.history.figures import BarChart, Figure, RatingPanel, RivalCard
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.empty_state import EmptyState
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

TURN_PAGE = (Action("turn_page(-1)", keys=("left",)), Action("turn_page(1)", keys=("right",)))


class StatsScreen(Page):
    """A screen with the player's record, ratings, rivals and habits."""

    IS_FOR_READING = True
    CSS_PATH = STYLES / "stats.tcss"
    BINDINGS = [*bindings(*TURN_PAGE)]

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("Statistics",), about_keys=("← → turn the page",))
        yield Label("Adding up your matches…", classes="waiting dim")

    @on(events.Mount)
    @work
    async def _add_up(self) -> None:
        """Read the saves in a worker, since there may be thousands."""
        record = await run_in_thread(lambda: stats(self.profile.saves.summaries()))
        with self.app.batch_update():
            self.query_one(".waiting").display = False
            await self.mount(StatsPages(record))

    def action_turn_page(self, step: int) -> None:
        for tabs in self.query(Tabs):
            if step > 0:
                tabs.action_next_tab()
            else:
                tabs.action_previous_tab()

    @on(TabbedContent.TabActivated, pane="#habits")
    @work(exclusive=True, group="habits")
    async def _find_habits(self) -> None:
        """Reviewing matches takes a while, so that waits until their page is turned to."""
        page = self.query_one("#habits VerticalScroll")
        waiting = page.query(".waiting")
        if any(label.display for label in waiting):
            from lastcard.play.progress import progress_of  # The other pages need not wait for numpy.
            from lastcard.ui.history.habits import habit_panels

            found = await run_in_thread(lambda: progress_of(self.profile))
            with self.app.batch_update():
                waiting.set(display=False)
                await page.mount_all(habit_panels(found))


class StatsPages(Vertical):
    """The tabbed pages of the statistics."""

    def __init__(self, record: Stats) -> None:
        super().__init__()
        self._stats = record

    def compose(self) -> ComposeResult:
        with TabbedContent():
            with TabPane("Record"), VerticalScroll():
                yield from self._record()
            with TabPane("Ratings"), VerticalScroll():
                yield from (RatingPanel(rating) for rating in self._stats.ratings.values())
                if not self._stats.ratings:
                    yield EmptyState("No rating yet", "Finish a match with no hint and no undo.")
            with TabPane("Rivals"), VerticalScroll():
                if self._stats.rivals:
                    yield Grid(*(RivalCard(rival) for rival in self._stats.rivals.values()), id="rivals")
                else:
                    yield EmptyState("No rivals yet", "Finish a match against the computer.")
            with TabPane("Habits", id="habits"), VerticalScroll():
                yield Label("Reviewing your latest matches…", classes="waiting dim")

    @on(events.Mount)
    @on(TabbedContent.TabActivated)
    def _focus_page(self) -> None:
        """There may be no page, since Textual mounts nothing more on a screen that is being left."""
        for pages in self.query(TabbedContent):
            if pages.active_pane:
                pages.active_pane.query_one(VerticalScroll).focus()

    def on_click(self, event: events.Click) -> None:
        """A click on a tab turns the page, and must not go back as well."""
        if self.query_one(Tabs).region.contains(event.screen_x, event.screen_y):
            event.stop()

    def _record(self) -> ComposeResult:
        if self._stats.total.matches:
            yield from self._figures()
        else:
            yield EmptyState("No record yet", "Finish a match, and your record starts here.")
        if len(self._stats.form) > 1:
            chart = BarChart(self._stats.form, classes="panel")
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
            yield Figure(str(record.daily_streak), "daily streak", ink="accent")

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
