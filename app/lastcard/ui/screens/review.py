"""The coach's review of a match. Leaving cancels it."""

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList, ProgressBar, Static

from lastcard.coach.review import Choice, Review, review
from lastcard.play.replay import Replay
from lastcard.play.thinking import think
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from lastcard.ui.messages import ReplayMatch
from lastcard.ui.page import ReadingPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.share_chart import ShareChart
from lastcard.ui.widgets.top_bar import TopBar, back_button

PROGRESS_SECONDS = 0.2


class ReviewScreen(ReadingPage):
    CSS_PATH = STYLES / "review.tcss"
    BINDINGS = [("p", "replay", "Replay")]

    def __init__(self, profile: Profile, record: Record) -> None:
        super().__init__(profile)
        self._record = record
        self._share_done = 0.0
        self._mistakes: list[Choice] = []
        self._bar = ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        replay = KeyButton("Replay", "p", "screen.replay")
        yield TopBar(back_button(), replay, status=(self._record.match.game.title, "Review"))
        with Vertical(id="thinking"):
            yield Label("Reviewing your choices", classes="heading")
            yield self._bar
            yield Label("Any key cancels.", classes="dim")

    def on_mount(self) -> None:
        self._review()

    @work
    async def _review(self) -> None:
        def note_progress(done: int, total: int) -> None:
            self._share_done = done / total

        timer = self.set_interval(PROGRESS_SECONDS, lambda: self._bar.update(progress=self._share_done))
        match, seat = self._record.match, self._record.seat
        result = await think(lambda checkpoint: review(match, seat, note_progress, checkpoint))
        timer.stop()
        await self._show(result)

    async def _show(self, result: Review) -> None:
        self._mistakes = result.mistakes
        chart = ShareChart(result.chances, classes="panel")
        chart.border_title = "Your chance of winning"
        chart.border_subtitle = "from the first deal to the last move"
        page = VerticalScroll(chart, Static("\n".join(result.summary()), id="summary"))
        await self.remove_children("#thinking")
        await self.mount(page)
        page.focus()
        if self._mistakes:
            lessons = OptionList(*map(Content, result.lessons()), classes="panel")
            lessons.border_title = "Worth another look"
            lessons.border_subtitle = "Enter replays from there"
            lessons.highlighted = 0
            await page.mount(lessons)
            lessons.focus(scroll_visible=False)

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, OptionList):
            event.prevent_default()

    @on(OptionList.OptionSelected)
    def _replay_mistake(self, message: OptionList.OptionSelected) -> None:
        mistake = self._mistakes[message.option_index]
        deal = Replay(self._record).deals[mistake.view.hand_number - 1]
        self.post_message(ReplayMatch(self._record, deal + mistake.number - 1))

    def action_replay(self) -> None:
        self.post_message(ReplayMatch(self._record))
