"""Every saved match, to resume, replay, review or delete."""

import asyncio
from functools import partial

from rich.text import Text
from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import DataTable, Label

from lastcard.games import GAMES
from lastcard.play.actions import BACK, Action
from lastcard.play.table.policy import ReplayOf, ReviewOf
from lastcard.play.threads import run_in_thread
from lastcard.profile import looking
from lastcard.profile.counting import Look
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.saves import Listed
from lastcard.storage.record import Record
from lastcard.storage.summary import Summary
from lastcard.ui.dialogs.question import YesNoDialog, if_yes
from lastcard.ui.messages import Go
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.empty_state import EmptyState
from lastcard.ui.widgets.key_button import LIST_KEYS, KeyButton, bindings, is_possible, target_of
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.top_bar import TopBar, help_button

COLUMN_CHOICES = (
    {"Begun": 17, "Game": 7, "Rules": 18, "Level": 6, "Seats": 5, "Hands": 5, "Score": 5},
    {"Begun": 17, "Game": 7, "Level": 6, "Hands": 5, "Score": 5},
    {"Begun": 6, "Game": 6},
)
"""The table takes the first of these sets of columns and widths that leaves room for the result."""
RESULT_WIDTH = 20

LEAVE = Action("leave", "Back", BACK.keys)
FOR_A_MATCH = (
    Action("resume", "RESUME", ("r",), when=lambda match: match and not match.finished),
    Action("replay", "REPLAY", ("p",), when=bool),
    Action("review", "REVIEW", ("v",), when=bool),
    Action("delete", "DELETE", ("d",), when=bool),
)


def _prompt(match: Summary) -> Prompt:
    title = f"{GAMES[match.game].title}, {match.seats} seats, {match.rules} rules"
    text = Content(f"Hands played: {match.hands}. Your score: {match.score}.")
    answers = tuple(Answer.of(action) for action in FOR_A_MATCH if action.when(match))
    return Prompt(title, text, answers, focus=0, look="-calm")


class MatchTable(DataTable[Text], can_focus=False):
    """A table of one screenful of matches, because measuring thousands of rows would take seconds."""

    COMPONENT_CLASSES = {"match-table--won", "match-table--lost", "match-table--unfinished"}

    @property
    def screenful(self) -> int:
        return max(1, self.size.height - self.header_height)

    def show(self, matches: list[Summary]) -> None:
        fitting = (widths for widths in COLUMN_CHOICES if self._left_over(widths) >= RESULT_WIDTH)
        widths = next(fitting, COLUMN_CHOICES[-1])
        self.clear(columns=True)
        for title, width in widths.items():
            self.add_column(title, width=width)
        self.add_column("Result", width=max(1, self._left_over(widths)))
        for match in matches:
            cells = {
                "Begun": Text(f"{match.begun:%d %b %Y %H:%M}"[: widths["Begun"]]),
                "Game": Text(GAMES[match.game].words.short_title),
                "Rules": Text(match.rules, no_wrap=True, overflow="ellipsis"),
                "Seats": Text(str(match.seats), justify="right"),
                "Level": Text(match.level),
                "Hands": Text(str(match.hands), justify="right"),
                "Score": Text(str(match.score), justify="right"),
            }
            self.add_row(*(cells[title] for title in widths), self._result(match))

    def _left_over(self, widths: dict[str, int]) -> int:
        padding = 2 * self.cell_padding * (len(widths) + 1)
        return self.size.width - sum(widths.values()) - padding

    def _result(self, match: Summary) -> Text:
        look = "unfinished"
        if match.finished:
            look = "won" if match.won else "lost"
        style = self.get_component_rich_style(f"match-table--{look}", partial=True)
        return Text(match.outcome, style, no_wrap=True, overflow="ellipsis")

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    class Resized(Message):
        """A message that a screenful is no longer the same number of rows."""


class MatchesScreen(Page):
    """A screen that lists the saved matches."""

    CSS_PATH = STYLES / "matches.tcss"
    AUTO_FOCUS = ""  # The prompt says which button has the focus.
    BINDINGS = [*bindings(LEAVE, *FOR_A_MATCH, *LIST_KEYS)]

    chosen: var[int] = var(0, init=False)
    """This is an index into the whole list."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._saved: list[Listed] = []
        self._has_listed = asyncio.Event()
        self._table = MatchTable(cursor_type="row", zebra_stripes=True)
        self._in_table = range(0)
        self._has_deleted = False
        self._may_be_marked = False

    def compose(self) -> ComposeResult:
        yield TopBar(KeyButton.of(LEAVE), help_button(), status=("Matches",))
        yield EmptyState("Nothing is saved yet", "Every match that you play will be listed here.")
        yield self._table
        with Horizontal(id="paging"):
            yield Label(id="place", classes="dim")
            for button in KeyButton("▲", "", "screen.move(-1, 'page')"), KeyButton("▼", "", "screen.move(1, 'page')"):
                button.can_focus = False
                yield button
        yield MessageBox(Prompt("Reading your matches…", look="-calm"))

    @on(events.Mount)
    @work(exclusive=True)
    async def _list_saves(self) -> None:
        """Read the saves in a worker, since there may be thousands."""
        self._saved = await run_in_thread(self.profile.saves.listed)
        self._has_listed.set()
        self._show_afresh()

    async def on_key(self, event: events.Key) -> None:
        """Keep a key that was typed ahead until there is a list for it to act on."""
        if event.key != "escape":
            await self._has_listed.wait()

    def validate_chosen(self, index: int) -> int:
        return max(0, min(index, len(self._saved) - 1))

    @on(MatchTable.Resized)
    def _show_afresh(self) -> None:
        if not self._has_listed.is_set():
            return
        self._in_table = range(0)
        self.set_reactive(MatchesScreen.chosen, self.validate_chosen(self.chosen))
        self.set_class(not self._saved, "-empty")
        self.watch_chosen()

    def watch_chosen(self) -> None:
        box = self.query_one(MessageBox)
        if not self._saved:
            box.prompt = Prompt("No matches", answers=(Answer("BACK", "", target_of(LEAVE)),), focus=0, look="-calm")
            return
        screenful = self._table.screenful
        with self.prevent(DataTable.RowHighlighted):
            if self.chosen not in self._in_table:
                first = self.chosen - self.chosen % screenful
                self._in_table = range(first, first + screenful)
                self._table.show([match.summary for match in self._saved[first : first + screenful]])
            self._table.move_cursor(row=self.chosen - self._in_table.start, scroll=False)
        self.query_one("#place", Label).update(f"{self.chosen + 1:,} of {len(self._saved):,}")
        self.set_class(len(self._saved) > screenful, "-paged")
        box.prompt = _prompt(self._saved[self.chosen].summary)

    @on(DataTable.RowHighlighted)
    def _choose_clicked_row(self, message: DataTable.RowHighlighted) -> None:
        self.chosen = self._in_table.start + message.cursor_row

    def on_mouse_scroll_up(self) -> None:
        self.chosen -= 1

    def on_mouse_scroll_down(self) -> None:
        self.chosen += 1

    def action_move(self, step: int, stride: str) -> None:
        self.chosen += step * {"row": 1, "page": self._table.screenful, "list": len(self._saved)}[stride]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return is_possible(action, FOR_A_MATCH, self._saved[self.chosen].summary if self._saved else None)

    def action_resume(self) -> None:
        if saved := self._open_chosen():
            self.post_message(Go(saved))

    async def action_replay(self) -> None:
        if saved := self._open_chosen():
            await self._look_at(saved.record, Look.PAST, "Replay this match?", ReplayOf(saved.record))

    async def action_review(self) -> None:
        if saved := self._open_chosen():
            await self._look_at(saved.record, Look.ADVICE, "Review this match?", ReviewOf(saved.record))

    async def _look_at(self, record: Record, look: Look, question: str, place: ReplayOf | ReviewOf) -> None:
        def go_ahead() -> None:
            with self.warning_of_errors():
                looking.allow(self.profile.saves, record, look)
                self._may_be_marked = not record.match.winners
                self.post_message(Go(place))

        with self.warning_of_errors():
            if warning := looking.warning_before(self.profile.saves, record, look):
                await self.app.push_screen(YesNoDialog(question, warning, default=False), if_yes(go_ahead))
            else:
                go_ahead()

    def on_screen_resume(self) -> None:
        if self._may_be_marked:
            self._list_saves()

    def _open_chosen(self) -> SavedMatch | None:
        with self.warning_of_errors():
            return self.profile.saves.open(self._saved[self.chosen].path)
        self._list_saves()
        return None

    async def action_delete(self) -> None:
        match = self._saved[self.chosen]  # The list may be read again while the question shows.
        if reason := self.profile.saves.why_kept(match):
            self.warn(reason)
            return
        question = YesNoDialog("Delete this match?", match.summary.cost_of_deleting, default=False)
        await self.app.push_screen(question, if_yes(partial(self._delete, match)))

    def _delete(self, match: Listed) -> None:
        with self.warning_of_errors():
            self.profile.saves.delete(match)
            self._saved = [other for other in self._saved if other.path != match.path]
            self._has_deleted = True
            self._show_afresh()

    async def action_leave(self) -> None:
        """After a deletion the front page is made anew, so that it does not offer a match that has gone."""
        await self.run_action("app.home" if self._has_deleted else "app.back")
