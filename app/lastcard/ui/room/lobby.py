"""The card room's shared tables, the people who are here, and how they stand."""

import asyncio
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Grid, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import DataTable, Label

from lastcard.engine.errors import LastcardError
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.play.actions import BACK, HELP, Action
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.listing import RoomListing
from lastcard.room.protocol import TableListing, cost_of_giving_up
from lastcard.ui.asking import PROMPT_SECONDS, ask_room
from lastcard.ui.dialogs.question import YesNoDialog
from lastcard.ui.page import Page
from lastcard.ui.room.crowd import Crowd
from lastcard.ui.room.everyone import DAILY, EVERYONE, DailyBoard, RatingsBoard
from lastcard.ui.room.invite import InviteDialog
from lastcard.ui.room.seating import display_of, go_to_table, join_table
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import FOCUS_ARROWS, LIST_KEYS, KeyButton, bindings, is_possible
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.showcase import Display, Showcase
from lastcard.ui.widgets.top_bar import TopBar

ROOM_FOR_EVERY_COLUMN = 72
COLUMNS = {"  Code": 8, "Game": 12, "Seats": 5, "Play": 7}
NARROW_COLUMNS = {"  Game": 8, "Seats": 5, "Play": 7}
EMPTY = (
    "No public table is open. Any that opens will show here at once.\n\n"
    "NEW TABLE opens one, for anybody or just for friends. CODE finds the table of a friend."
)
RETURN = Action("return_to_seat", "RETURN", ("r",), when=lambda table: table.seat is not None or table.next_deal)
JOIN = Action("join", "JOIN", ("j",), when=lambda table: table.seat is None and (table.kept or table.can_join))
GIVE_UP = Action("give_up", "GIVE UP", ("g",), when=lambda table: table.is_own)
WATCH = Action("watch_table", "WATCH", ("w",), when=lambda table: not GIVE_UP.when(table))
INVITE = Action("invite", "INVITE", ("i",), when=RETURN.when)
FOR_A_TABLE = (RETURN, JOIN, GIVE_UP, WATCH, INVITE)
ALWAYS = (Action("app.new_table", "NEW TABLE", ("n",)), Action("app.join_table", "CODE", ("c",)))


def _prompt(table: TableListing | None) -> Prompt:
    offered = [action for action in FOR_A_TABLE if table and action.when(table)]
    if table and table.hand and WATCH in offered:
        offered.reverse()  # Enter does not break into a match that has begun.
    answers = tuple(map(Answer.of, (*offered, *ALWAYS)))
    if table is None:
        return Prompt("Play with other people", Content("Computers fill any empty seats."), answers, focus=0)
    more = "A rematch is keeping your seat" if table.kept else table.options.describe_company()
    text = Content.assemble(f"{table.describe()}.\n", (f"{more}.", "$dim"))
    return Prompt(", ".join(table.people), text, answers, focus=0, footnote=table.code)


def _seats(table: TableListing) -> str:
    if table.hand and not table.options.late_seats:
        return "full"
    return f"{len(table.people) + len(table.expected)}/{table.options.seats}"


class TableList(DataTable[Text], can_focus=False):
    """A list of the tables. The focus stays on the buttons, and the screen passes on the keys that move here."""

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self.tables: list[TableListing] = []

    @property
    def selected(self) -> TableListing | None:
        return self.tables[self.cursor_row] if self.tables else None

    def on_resize(self) -> None:
        self.show(self.tables)

    def show(self, tables: list[TableListing]) -> None:
        """The cursor stays on its table, wherever that has moved to."""
        selected, codes = self.selected, [table.code for table in tables]
        cursor = codes.index(selected.code) if selected and selected.code in codes else self.cursor_row
        self.tables = tables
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


class LobbyScreen(Page):
    """The card room's main screen."""

    CSS_PATH = [STYLES / "showcase.tcss", STYLES / "lobby.tcss"]
    AUTO_FOCUS = ""  # The prompt says which button has the focus.
    BINDINGS = [*bindings(BACK, *LIST_KEYS, *FOCUS_ARROWS, *FOR_A_TABLE, *ALWAYS, EVERYONE, DAILY)]

    room: var[RoomListing] = var(RoomListing, init=False)

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile)
        self._lobby = lobby
        self._is_listed = asyncio.Event()
        self._list = TableList()
        self._crowd = Crowd()
        self._ratings = [RatingsBoard(game) for game in GAMES.values()]
        self._top_bar = TopBar(*map(KeyButton.of, (BACK, HELP, EVERYONE, DAILY)), status=("Lobby",))
        self._empty = Label(EMPTY, id="empty")
        self._showcase = Showcase()
        self._box = MessageBox(_prompt(None))

    def compose(self) -> ComposeResult:
        yield self._top_bar
        yield self._crowd
        with Grid(id="hall"):
            with Vertical(id="tables", classes="panel") as panel:
                panel.border_title = "Tables"
                yield self._list
                yield self._empty
            yield self._showcase
            with Container(id="boards"):
                yield DailyBoard().data_bind(LobbyScreen.room)
                yield from (board.data_bind(LobbyScreen.room) for board in self._ratings)
        yield self._box

    async def on_mount(self) -> None:
        self._show_selected()
        self.run_worker(self._follow_tables())
        self.run_worker(self._follow_room())
        with suppress(TimeoutError):  # A key that was typed ahead is meant for the list.
            await asyncio.wait_for(self._is_listed.wait(), PROMPT_SECONDS)

    def watch_room(self, room: RoomListing) -> None:
        self._crowd.people = room.people
        self._top_bar.status = ("Lobby", f"{len(room.people)} here")

    async def on_click(self, event: events.Click) -> None:
        regions = self._crowd.region, self.query_one("#boards").region
        if any(region.contains_point(event.screen_offset) for region in regions):
            await self.app.run_action("everyone")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if table := self._list.selected:
            return is_possible(action, FOR_A_TABLE, table)
        return all(each.name != action for each in FOR_A_TABLE)

    def action_move(self, step: int, stride: str) -> None:
        rows = {"row": 1, "page": self._list.size.height - 1, "list": len(self._list.tables)}[stride]
        self._list.move_cursor(row=max(0, self._list.cursor_row + step * rows))
        self._show_selected()

    async def action_join(self) -> None:
        if table := self._list.selected:
            await join_table(self, self._lobby, table.code)

    async def action_invite(self) -> None:
        if table := self._list.selected:
            await self.app.push_screen(InviteDialog(self._lobby.addresses, table, self.size.width))

    async def action_watch_table(self) -> None:
        if table := self._list.selected:
            await go_to_table(self, lambda: self._lobby.look(table.code))

    action_return_to_seat = action_watch_table

    async def action_give_up(self) -> None:
        table = self._list.selected
        if table is None:
            return

        async def answered(sure: bool | None) -> None:
            if sure:
                await ask_room(self, partial(self._lobby.give_up, table.code), lambda _: None, self.warn)

        text = cost_of_giving_up(table.hand > 0, table.at_stake)
        await self.app.push_screen(YesNoDialog("Give up your seat?", text, default=False), answered)

    async def _follow_room(self) -> None:
        with suppress(LastcardError):  # `_follow_tables` tells of a server that does not answer.
            async for room in self._lobby.follow_room():
                self.room = room

    async def _follow_tables(self) -> None:
        try:
            async for tables in self._lobby.follow_tables():
                self._list.show(tables)
                self._show_selected()
                self._is_listed.set()
        except LastcardError as error:
            self.profile.notices.tell(str(error))

    @on(DataTable.RowHighlighted)
    def _show_selected(self) -> None:
        table = self._list.selected
        self._list.display, self._empty.display = table is not None, table is None
        self._box.prompt = _prompt(table)
        game = table.game if table else DEFAULT_GAME
        for board in self._ratings:
            board.set_class(board.game is not game, "-other-game")
        self._showcase.showing = display_of(table, game.title) if table else Display("Lobby", game.deck)
