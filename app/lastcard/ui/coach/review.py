"""The coach's review of a match."""

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.reactive import var
from textual.widgets import Label

from lastcard.coach import wording
from lastcard.coach.exercise import Exercise, try_again
from lastcard.coach.judge import NotCoached
from lastcard.coach.review import Decision, Lesson, Review, review
from lastcard.engine.narration import listed
from lastcard.play.actions import Action
from lastcard.play.own_mistakes import keep_mistakes
from lastcard.play.table.policy import ReplayOf
from lastcard.play.threads import run_in_thread
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from lastcard.ui.coach.mistakes import REPLAY_FROM_HERE, TRY_AGAIN, MistakeList, MistakePanel, example_of
from lastcard.ui.coach.overview import ChanceChart, MatchFigures
from lastcard.ui.messages import Go
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton, bindings, is_possible
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

REPLAY = Action("replay", "Replay", ("p",))
SCROLL = (Action("scroll_page(-1)", keys=("pageup",)), Action("scroll_page(1)", keys=("pagedown",)))


class ReviewScreen(Page):
    """A screen with the coach's review of a match."""

    IS_FOR_READING = True
    CSS_PATH = STYLES / "review.tcss"
    # The list of mistakes has the focus, and would take the page keys.
    BINDINGS = [*bindings(REPLAY, REPLAY_FROM_HERE, TRY_AGAIN), *bindings(*SCROLL, priority=True)]

    chosen: var[Decision | None] = var(None)

    def __init__(self, profile: Profile, record: Record) -> None:
        super().__init__(profile, mode=record.mode)
        self._record = record
        self._names = [player.name for player in record.players]
        self._entries: list[Lesson | Decision] = []
        self._exercises: dict[Decision, Exercise] = {}
        """These are the choices that have been tried again."""
        self._habit = Label(id="habit", markup=False)
        self._news = Label("Reviewing your choices…", id="news", classes="heading")

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), KeyButton.of(REPLAY), status=self._status())
        yield self._news

    def _compose_review(self, result: Review) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            with Container(id="overview"):
                yield ChanceChart(result).data_bind(ReviewScreen.chosen)
                yield MatchFigures(result)
            if self._entries:
                with Container(id="lessons"):
                    yield Vertical(MistakeList(self._entries), self._habit, id="entries")
                    yield MistakePanel(self._names).data_bind(ReviewScreen.chosen)
            else:
                yield Label("\n".join(wording.closing_words(result)), id="verdict", classes="heading")

    def _status(self) -> tuple[str, ...]:
        match, seat = self._record.match, self._record.seat
        others = listed([name for other, name in enumerate(self._names) if other != seat])
        outcome = "you won" if seat in match.winners else "you lost"
        title = f"Review of {self._names[seat]}'s play" if self._record.hot_seat else "Review"
        return f"against {others}", outcome if self._record.finished else "unfinished", match.game.title, title

    @on(events.Mount)
    @work
    async def _work_out_review(self) -> None:
        try:
            result = await run_in_thread(lambda: review(self._record.match, self._record.seat, self._record.joined))
        except NotCoached as error:
            self._news.update(str(error))
        else:
            keep_mistakes(self.profile, self._record, result)
            self.app.run_worker(self.profile.saver.flush, thread=True)
            self.call_later(self._show_review, result)  # Data can be bound only in the screen's own queue.

    async def _show_review(self, result: Review) -> None:
        """The top bar stays as it is, since a click on it may be under way."""
        self._entries = [*result.lessons, *result.mistakes]
        with self.app.batch_update():
            self._news.display = False
            await self.mount_compose(self._compose_review(result))

    def on_screen_resume(self) -> None:
        for choice, exercise in self._exercises.items():
            if exercise.solved:
                self.query_one(MistakeList).mark_solved(choice)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return is_possible(action, (TRY_AGAIN, REPLAY_FROM_HERE), self.chosen)

    @on(MistakeList.OptionHighlighted)
    def _show_mistake(self, message: MistakeList.OptionHighlighted) -> None:
        entry = self._entries[message.option_index]
        self.chosen = example_of(entry)
        self._habit.display = isinstance(entry, Lesson)
        if isinstance(entry, Lesson):
            self._habit.update(entry.habit.advice)

    @on(ChanceChart.Chosen)
    def _highlight_mistake(self, message: ChanceChart.Chosen) -> None:
        self.query_one(MistakeList).highlighted = self._entries.index(message.mistake)

    @on(MistakeList.OptionSelected)
    def action_try_again(self) -> None:
        assert self.chosen
        if self.chosen not in self._exercises:
            self._exercises[self.chosen] = try_again(self._record, self.chosen.moment)
        self.post_message(Go(self._exercises[self.chosen]))

    def action_replay_from_here(self) -> None:
        assert self.chosen
        self.post_message(Go(ReplayOf(self._record, self.chosen.moment)))

    def action_scroll_page(self, pages: int) -> None:
        for page in self.query(VerticalScroll):
            page.scroll_relative(y=pages * (page.size.height - 1), animate=False)

    def action_replay(self) -> None:
        self.post_message(Go(ReplayOf(self._record)))
