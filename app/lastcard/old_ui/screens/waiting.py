"""A shared table before its match begins."""

from collections.abc import Iterable
from contextlib import suppress

from textual.widget import Widget

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.old_ui.canvas import Line, Span, flow, pad, wrap
from lastcard.old_ui.prompt import GREY, Button, Prompt
from lastcard.old_ui.screens.page import HELP, QUIT, SCROLLING, Page
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import FeltSheet, centred
from lastcard.old_ui.widgets.top_bar import TopBar
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing

POLL_SECONDS = 0.4


class WaitingScreen(Page):
    KEYS = {**SCROLLING, "escape": "lobby"}

    def __init__(self, session: Session, lobby: LobbyClient, table: TableListing) -> None:
        super().__init__(session)
        self.sheet = FeltSheet()
        self._lobby, self._table = lobby, table

    def parts(self) -> Iterable[Widget]:
        return TopBar((Button("Lobby", "lobby", "esc"), HELP, QUIT)), self.sheet, self.box

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._tick)

    def _tick(self) -> None:
        try:
            table = self._lobby.look(self._table.code)
        except LastcardError:
            if not self.held:
                self.session.problems.append("That table has closed.")
                self.action_lobby()
            return
        if table != self._table:
            self._table = table
            self.lastcard.ring()
            self.redraw()
        if table.hand and not self.held:
            self.lastcard.go_to_table(table)

    def redraw(self) -> None:
        table = self._table
        self.sheet.writer = self._lines
        if table.seat is None:
            self.box.prompt = Prompt("Waiting for the match to begin", "", (Button("LOBBY", "lobby", "l"),), 0)
            return
        buttons = (Button("START", "start", "s"), Button("GIVE UP SEAT", "give_up", "g", pen=GREY))
        if table.expected:  # No focus, so that a second Enter does not start the rematch without them.
            self.box.prompt = Prompt(f"Waiting for {listed(table.expected)}", "START begins without them.", buttons)
        else:
            text = "Or START, and computers fill it."
            self.box.prompt = Prompt("It begins when the table is full", text, buttons, focus=0)

    def _lines(self, width: int, height: int) -> list[Line]:
        table, gap = self._table, [()] * (height >= 14)
        seats = [
            Span(f" {pad(name, 10)} ", "bold on_accent/accent" if seat == table.seat else "bold on_button/button")
            for seat, name in enumerate(table.people)
        ]
        seats += [Span(f" {pad(name, 10)}?", "on_off/off") for name in table.expected]
        seats += [Span(f" {'(empty)':10} ", "on_off/off")] * (table.options.seats - len(seats))
        where = "It is listed in the lobby." if table.options.public else "Friends need this code: LOBBY, then CODE."
        lines: list[Line] = [[Span("Table ", "bold felt_ink"), Span(f" {table.code} ", "bold on_accent/accent")]]
        lines += [*gap, *([Span(row, "felt_dim")] for row in wrap(where, width))]
        lines += [*([Span(row, "felt_ink")] for row in wrap(f"{table.describe()}.", width)), *gap]
        lines += [line for row in flow(seats, min(width, 66)) for line in (*gap, row)]
        lines += [[Span(row, "bold felt_accent")] for notice in self.notices[-1:] for row in wrap(notice, width)]
        return [centred(line, width) for line in lines]

    def action_start(self) -> None:
        self.visit(lambda lobby: lobby.start(self._table.code))

    def action_give_up(self) -> None:
        with suppress(LastcardError):
            self._lobby.give_up(self._table.code)
        self.action_lobby()
