"""The table as it looks, whether a match is being played on it or replayed."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.content import Content
from textual.reactive import Initialize, var

from lastcard.engine.view import ONLOOKER
from lastcard.play.seat import Update
from lastcard.profile.profile import Profile
from lastcard.storage.modes import LESSON
from lastcard.ui.messages import MatchChanged
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.table.felt import Felt
from lastcard.ui.table.hand import Holding
from lastcard.ui.table.log import PlayLog
from lastcard.ui.table.prompts import MOST_ANSWERS
from lastcard.ui.table.race import RacePanel
from lastcard.ui.table.results import who_wins
from lastcard.ui.table.seat import SeatLabel
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import MessageBox, Prompt
from lastcard.ui.widgets.top_bar import TopBar


class TablePage(Page):
    """A subclass sets these reactives, and the widgets that are bound to them do the rest."""

    CSS_PATH = STYLES / "table.tcss"
    SCOPED_CSS = False
    AUTO_FOCUS = ""  # The prompt says which button has the focus.
    BINDINGS = [
        Binding("pageup", "scroll_result(-1)", "Scroll up"),
        Binding("pagedown", "scroll_result(1)", "Scroll down"),
    ]

    def _first_update(self) -> Update:
        return self._first

    latest: var[Update] = var(Initialize(_first_update), init=False)
    holding: var[Holding] = var(Holding)
    prompt: var[Prompt] = var(Prompt)
    status: var[tuple[str, ...]] = var(())
    news: var[tuple[Content, ...]] = var(())

    def __init__(self, profile: Profile, first: Update, *buttons: KeyButton) -> None:
        self._first = first
        super().__init__(profile, first.view.game, first.mode)
        self.top_bar = TopBar(*buttons)
        self.felt = Felt(first)
        self.box = MessageBox(Prompt(), MOST_ANSWERS)

    @property
    def shown(self) -> Update:
        return self.latest

    def compose(self) -> ComposeResult:
        first = self._first
        yield self.top_bar.data_bind(TablePage.status)
        with Container(id="room"):
            yield self.felt.data_bind(TablePage.latest, TablePage.holding)
            with Container(id="side"):
                yield RacePanel(first).data_bind(TablePage.latest)
                with Vertical(id="story", classes="panel") as story:
                    story.border_title = "Play"
                    yield PlayLog(first).data_bind(TablePage.latest, TablePage.news)
                    if first.view.seat != ONLOOKER:
                        yield SeatLabel(first, first.view.seat).data_bind(TablePage.latest)
                yield self.box.data_bind(TablePage.prompt)

    def on_mount(self) -> None:
        self.watch(self, "latest", self._tell_the_scores, init=False)

    def _tell_the_scores(self) -> None:
        if not self.is_active:
            self.app.post_message(MatchChanged())

    def watch_prompt(self, prompt: Prompt) -> None:
        """Without a focused button, Enter and the arrows are the table's."""
        if prompt.focus is None:
            self.set_focus(None)

    def action_scroll_result(self, pages: int) -> None:
        """A crowded result may not fit a small screen."""
        self.felt.results.scroll_relative(y=pages * (self.felt.size.height - 1), animate=False)

    def status_parts(self) -> list[str]:
        view = self.latest.view
        parts = [view.game.title, f"hand {view.hand_number}"]
        if self.latest.practice:
            parts.append("practice")
        return parts

    def footnote(self) -> str:
        view = self.latest.view
        length = "one hand" if self.mode == LESSON else f"to {view.target}"
        goal = f"{length} · {who_wins(view)}"
        return f"daily · {goal}" if self.latest.daily else goal
