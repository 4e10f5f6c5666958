"""The card room's shared tables, the people who are here, and how they stand."""

import asyncio
from contextlib import suppress

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import DataTable, Label

from lastcard.engine.errors import LastcardError
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.listing import RoomListing
from lastcard.room.protocol import TableListing
from lastcard.ui.dialogs.question import YesNoDialog
from lastcard.ui.room.boards import DailyBoard, RatingsBoard
from lastcard.ui.room.crowd import Crowd
from lastcard.ui.room.invite import InviteDialog
from lastcard.ui.room.page import ROOM_POLL_SECONDS, CardRoomPage, chairs_at
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.showcase import Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

POLL_SECONDS = 1.0
ROOM_FOR_EVERY_COLUMN = 72
COLUMNS = {"  Code": 8, "Game": 12, "Seats": 5, "Play": 7}
NARROW_COLUMNS = {"  Game": 8, "Seats": 5, "Play": 7}
EMPTY = (
    "No public table is open. Any that opens will show here at once.\n\n"
    "NEW TABLE opens one, for anybody or just for friends. CODE finds the table of a friend."
)
RETURN = Answer("RETURN", "r", "screen.return_to_seat")
GIVE_UP = Answer("GIVE UP", "g", "screen.give_up")
JOIN = Answer("JOIN", "j", "screen.join")
WATCH = Answer("WATCH", "w", "screen.watch_table")
INVITE = Answer("INVITE", "i", "screen.invite")
FOR_A_TABLE = (RETURN, GIVE_UP, JOIN, WATCH, INVITE)
ALWAYS = (Answer("NEW TABLE", "n", "app.new_table"), Answer("CODE", "c", "app.join_table"))


def _prompt(table: TableListing | None) -> Prompt:
    if table is None:
        return Prompt("Play with other people", Content("Computers fill any empty seats."), ALWAYS, focus=0)
    if table.seat is not None:
        answers = [RETURN, GIVE_UP, INVITE]
    elif table.kept:
        answers = [JOIN, GIVE_UP]
    elif not table.can_join:
        answers = [WATCH]
    elif table.hand:
        answers = [WATCH, JOIN]
    else:
        answers = [JOIN, WATCH]
    more = "A rematch is keeping your seat" if table.kept else table.options.describe_company()
    text = Content.assemble(f"{table.describe()}.\n", (f"{more}.", "$dim"))
    return Prompt(", ".join(table.people), text, (*answers, *ALWAYS), focus=0, footnote=table.code)


def _seats(table: TableListing) -> str:
    if table.hand and not table.options.late_seats:
        return "full"
    return f"{len(table.people) + len(table.expected)}/{table.options.seats}"


class TableList(DataTable[Text], can_focus=False):
    """The focus stays on the buttons, and the screen passes on the keys that move through the list."""

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self._tables: list[TableListing] = []

    def on_resize(self) -> None:
        self.show(self._tables, self.cursor_row)

    def show(self, tables: list[TableListing], cursor: int) -> None:
        self._tables = tables
        is_narrow = self.size.width < ROOM_FOR_EVERY_COLUMN
        self.clear(columns=True)
        for title, width in (NARROW_COLUMNS if is_narrow else COLUMNS).items():
            self.add_column(title, width=width)
        self.add_column("People" if is_narrow else "People (★ you have a seat)")
        for table in tables:
            mark = "★" if table.is_own else " "
            names = (
                [f"{mark} {table.game.words.short_title}"] if is_narrow else [f"{mark} {table.code}", table.game.title]
            )
            self.add_row(*(Text(cell) for cell in (*names, _seats(table), table.state, ", ".join(table.people))))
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
        *(Binding(each.key, each.action, each.text, priority=True) for each in (*FOR_A_TABLE, *ALWAYS)),
        Binding("e", "app.everyone", "Everyone", priority=True),
        Binding("d", "app.daily", "The daily match", priority=True),
    ]

    room: var[RoomListing] = var(RoomListing, init=False)

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile, lobby)
        self._tables: list[TableListing] = []
        self._trouble = ""
        self._list = TableList()
        self._crowd = Crowd()
        buttons = KeyButton("Everyone", "e", "app.everyone"), KeyButton("Daily", "d", "app.daily")
        self._top_bar = TopBar(back_button(), help_button(), *buttons, status=("Lobby",))
        self._showcase = Showcase()
        self._box = MessageBox(_prompt(None), most_answers=5)

    @property
    def _selected(self) -> TableListing | None:
        return self._tables[self._list.cursor_row] if self._tables else None

    def compose(self) -> ComposeResult:
        yield self._top_bar
        yield self._crowd
        with Grid(id="hall"):
            with Vertical(id="tables", classes="panel") as panel:
                panel.border_title = "Tables"
                yield self._list
                yield Label(EMPTY, id="empty")
            yield self._showcase
            with Container(id="boards"):
                yield DailyBoard().data_bind(LobbyScreen.room)
                for game in GAMES.values():
                    yield RatingsBoard(game).data_bind(LobbyScreen.room)
        yield self._box

    async def on_mount(self) -> None:
        await self._poll()
        self._show_selected()
        self.set_interval(POLL_SECONDS, self._poll)
        self.run_worker(self._follow_room())

    def watch_room(self, room: RoomListing) -> None:
        self._crowd.people = room.people
        self._top_bar.status = ("Lobby", f"{len(room.people)} here")

    async def on_click(self, event: events.Click) -> None:
        regions = self._crowd.region, self.query_one("#boards").region
        if any(region.contains_point(event.screen_offset) for region in regions):
            await self.app.run_action("everyone")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A key answers only while its button is on offer."""
        absent = set(FOR_A_TABLE) - set(self._box.prompt.answers)
        return all(answer.action != f"screen.{action}" for answer in absent)

    async def action_move(self, how: str) -> None:
        if self._tables:
            await self._list.run_action(how)
            self._show_selected()

    def action_answer(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.press()

    async def action_join(self) -> None:
        if table := self._selected:
            await self.join(table)

    async def action_invite(self) -> None:
        if table := self._selected:
            await self.app.push_screen(InviteDialog(self.lobby.addresses, table, self.size.width))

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

    async def _follow_room(self) -> None:
        """This is a worker, so that no key waits while the server reads the standings."""
        while True:
            with suppress(LastcardError):  # `_poll` tells of a server that does not answer.
                self.room = await asyncio.to_thread(self.lobby.room)
            await asyncio.sleep(ROOM_POLL_SECONDS)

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
        game = table.game if table else DEFAULT_GAME
        for board in self.query(RatingsBoard):
            board.set_class(board.game is not game, "-other-game")
        if table:
            self._showcase.showing = Display(table.game.title, table.game.deck, chairs_at(table))
        else:
            self._showcase.showing = Display("Lobby", DEFAULT_GAME.deck)
