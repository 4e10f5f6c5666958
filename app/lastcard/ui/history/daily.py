"""A finished daily match is shown beside the expert's on the same deals."""

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from lastcard.engine.narration import plural
from lastcard.play import daily
from lastcard.play.actions import BACK, Action
from lastcard.play.table.policy import ReplayOf, ReviewOf
from lastcard.play.threads import run_in_thread
from lastcard.profile.profile import Profile
from lastcard.profile.statistics import daily_streak
from lastcard.storage.modes import DAILY
from lastcard.storage.record import Record
from lastcard.ui.history.figures import Figure
from lastcard.ui.messages import Go
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import bindings, target_of
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

ACTIONS = (
    Action("copy", "COPY", ("c",)),
    Action("review", "REVIEW", ("v",)),
    Action("watch_expert", "WATCH EXPERT", ("w",)),
    Action("practice", "PRACTICE", ("p",)),
)
ANSWERS = (Answer("BACK", "", target_of(BACK)), *map(Answer.of, ACTIONS))
NEXT_DEAL = Content("There is a new deal at midnight UTC. Another try today is practice.")


class TryPanel(Vertical):
    """A panel that shows how one try ended, and what each hand cost."""

    def __init__(self, title: str, record: Record) -> None:
        super().__init__(classes="panel")
        self.border_title = title
        self._record = record

    def compose(self) -> ComposeResult:
        record = self._record
        match, seat = record.match, record.seat
        yield Figure(
            daily.place(record), plural(match.scores[seat], "point"), "good" if seat in match.winners else "text"
        )
        hands = ["★" if result.went_out == seat else f"+{result.points[seat]}" for result in match.results]
        yield Label(Content.assemble(("By hand: ", "$dim"), " ".join(hands)), classes="hands")


class DailyScreen(Page):
    """A screen with a finished daily match, beside the expert's on the same deals."""

    CSS_PATH = STYLES / "daily.tcss"
    AUTO_FOCUS = ""  # The prompt says which button has the focus.
    BINDINGS = [*bindings(BACK, *ACTIONS)]

    def __init__(self, profile: Profile, own: Record) -> None:
        super().__init__(profile, own.match.game, DAILY)
        self._own = own
        self._lines = "\n".join(daily.shared_lines(own))
        self._expert = daily.experts_try(own)
        self._top_bar = TopBar(back_button(), help_button(), status=("The daily match",))

    def compose(self) -> ComposeResult:
        yield self._top_bar
        with VerticalScroll(can_focus=False):
            with Horizontal(id="tries"):
                yield TryPanel(f"You{daily.caveat(self._own)}", self._own)
                yield TryPanel("Par: the expert", self._expert)
            lines = Label(Content(self._lines), id="lines", classes="panel")
            lines.border_title = "To share"
            yield lines
        yield MessageBox(Prompt(daily.verdict(self._own, self._expert), NEXT_DEAL, ANSWERS, focus=0, look="-calm"))

    @on(events.Mount)
    @work
    async def _count_the_days(self) -> None:
        days = await run_in_thread(lambda: daily_streak(self.profile.saves.summaries()))
        self._top_bar.status = ("The daily match", f"{plural(days, 'day')} running")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._lines)
        self.notify("Copied, if your terminal allows it. The lines are also printed when you quit.")

    def action_review(self) -> None:
        self.post_message(Go(ReviewOf(self._own)))

    def action_watch_expert(self) -> None:
        self.post_message(Go(ReplayOf(self._expert)))

    def action_practice(self) -> None:
        self.post_message(Go(daily.practice_try(self.profile, self._own)))
