"""The shared tables of the server that the player has come in on."""

import asyncio

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import DataTable, Label

from lastcard.engine.errors import LastcardError
from lastcard.games import DEFAULT_GAME
from lastcard.profile.profile import Profile
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing
from lastcard.ui.card_room import CardRoomPage, chairs_at
from lastcard.ui.dialogs.question import YesNoDialog
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.showcase import Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

POLL_SECONDS = 1.0
ROOM_FOR_EVERY_COLUMN = 72
COLUMNS = {"  Code": 8, "Game": 12, "Seats": 5, "Play": 8}
NARROW_COLUMNS = {"  Game": 8, "Seats": 5, "Play": 8}
EMPTY = (
    "No public table is open. Any that opens will show here at once.\n\n"
    "NEW TABLE opens one, for anybody or just for friends.\nCODE finds the table of a friend."
)
RETURN = Answer("RETURN", "r", "screen.return_to_seat")
GIVE_UP = Answer("GIVE UP", "g", "screen.give_up")
JOIN = Answer("JOIN", "j", "screen.join")
WATCH = Answer("WATCH", "w", "screen.watch_table")
ALWAYS = (Answer("NEW TABLE", "n", "app.new_table"), Answer("CODE", "c", "app.join_table"))


def _prompt(table: TableListing | None) -> Prompt:
    if table is None:
        return Prompt("Play with other people", Content("Computers fill any empty seats."), ALWAYS, focus=0)
    if table.seat is not None:
        answers = [RETURN, GIVE_UP]
    elif table.hand:
        answers = [WATCH]
    else:
        answers = [JOIN, WATCH]
    return Prompt(", ".join(table.people), Content(f"{table.describe()}."), (*answers, *ALWAYS), focus=0)


class TableList(DataTable[Text], can_focus=False):
    """The focus stays on the buttons, and the screen passes on the keys that move through the list."""

    def show(self, tables: list[TableListing], cursor: int) -> None:
        is_narrow = self.app.size.width < ROOM_FOR_EVERY_COLUMN
        self.clear(columns=True)
        for title, width in (NARROW_COLUMNS if is_narrow else COLUMNS).items():
            self.add_column(title, width=width)
        self.add_column("People" if is_narrow else "People (★ you have a seat)")
        for table in tables:
            mark = " " if table.seat is None else "★"
            seats = "full" if table.hand else f"{len(table.people) + len(table.expected)}/{table.options.seats}"
            names = (
                [f"{mark} {table.game.words.short_title}"] if is_narrow else [f"{mark} {table.code}", table.game.title]
            )
            self.add_row(*(Text(cell) for cell in (*names, seats, table.state, ", ".join(table.people))))
        self.move_cursor(row=cursor)


class LobbyScreen(CardRoomPage):
    CSS_PATH = [STYLES / "showcase.tcss", STYLES / "lobby.tcss"]
    # These are priority bindings so that they come before the keys of the button with the focus.
    BINDINGS = [
        Binding("escape", "app.home", "Back", priority=True),
        Binding("up", "move('cursor_up')", "Previous table", priority=True),
        Binding("down", "move('cursor_down')", "Next table", priority=True),
        Binding("pageup", "move('page_up')", "Previous page", priority=True),
        Binding("pagedown", "move('page_down')", "Next page", priority=True),
        Binding("home", "move('scroll_top')", "First table", priority=True),
        Binding("end", "move('scroll_bottom')", "Last table", priority=True),
        Binding("left,shift+tab", "app.focus_previous", "Previous answer", priority=True),
        Binding("right,tab", "app.focus_next", "Next answer", priority=True),
        Binding("enter", "answer", "Give this answer", priority=True),
        *(Binding(each.key, each.action, each.text, priority=True) for each in (RETURN, GIVE_UP, JOIN, WATCH, *ALWAYS)),
    ]

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile, lobby)
        self._tables: list[TableListing] = []
        self._trouble = ""
        self._list = TableList(cursor_type="row")
        self._showcase = Showcase()
        self._box = MessageBox(_prompt(None), most_answers=4)

    @property
    def _selected(self) -> TableListing | None:
        return self._tables[self._list.cursor_row] if self._tables else None

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("Lobby",))
        with Vertical(id="tables", classes="panel") as panel:
            panel.border_title = "Tables"
            yield self._list
            yield Label(EMPTY, id="empty")
        yield self._showcase
        yield self._box

    async def on_mount(self) -> None:
        await self._poll()
        self._show_selected()
        self.set_interval(POLL_SECONDS, self._poll)

    def on_resize(self) -> None:
        self._list.show(self._tables, self._list.cursor_row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A key answers only while its button is on offer."""
        absent = {RETURN, GIVE_UP, JOIN, WATCH} - set(self._box.prompt.answers)
        return all(answer.action != f"screen.{action}" for answer in absent)

    async def action_move(self, how: str) -> None:
        if self._tables:
            await self._list.run_action(how)
            self._show_selected()

    def action_answer(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.press()

    async def action_join(self) -> None:
        table, name = self._selected, self.profile.settings.name
        if table and name:
            await self.visit(lambda: self.lobby.join(table.code, name))
        elif table:
            await self.app.run_action(f"join_table({table.code!r})")

    async def action_watch_table(self) -> None:
        if table := self._selected:
            await self.visit(lambda: self.lobby.look(table.code))

    async def action_return_to_seat(self) -> None:
        await self.action_watch_table()

    async def action_give_up(self) -> None:
        table = self._selected
        if table is None:
            return

        async def answered(sure: bool | None) -> None:
            if sure:
                try:
                    await asyncio.to_thread(self.lobby.give_up, table.code)
                except LastcardError as error:
                    self.warn(str(error))
                await self._poll()

        text = "A computer plays it from here on." if table.hand else ""
        await self.app.push_screen(YesNoDialog("Give up your seat?", text, default=False), answered)

    async def _poll(self) -> None:
        try:
            tables = await asyncio.to_thread(self.lobby.tables)
        except LastcardError as error:
            if str(error) != self._trouble:
                self._trouble = str(error)
                self.profile.notices.tell(self._trouble)
            return
        self._trouble = ""
        if tables != self._tables:
            self._announce_own_match(tables)
            self._show_tables(tables)

    def _announce_own_match(self, tables: list[TableListing]) -> None:
        were_waiting = {table.code for table in self._tables if not table.hand}
        if any(table.code in were_waiting and table.hand and table.seat is not None for table in tables):
            self.profile.notices.tell("Your match has begun. RETURN takes you to it.")
            self.app.bell()

    def _show_tables(self, tables: list[TableListing]) -> None:
        """The cursor stays on its table, wherever that has moved to."""
        selected, codes = self._selected, [table.code for table in tables]
        cursor = codes.index(selected.code) if selected and selected.code in codes else self._list.cursor_row
        self._tables = tables
        self._list.show(tables, cursor)
        self._show_selected()

    @on(DataTable.RowHighlighted)
    def _show_selected(self) -> None:
        table = self._selected
        self.set_class(table is None, "-empty-lobby")
        self._box.prompt = _prompt(table)
        if table:
            self._showcase.showing = Display(table.game.title, table.game.deck, chairs_at(table))
        else:
            self._showcase.showing = Display("Lobby", DEFAULT_GAME.deck)
