"""The shared tables of the server that the player has come in on."""

from lastcard.engine.errors import LastcardError
from lastcard.old_ui import screens
from lastcard.old_ui.canvas import clip
from lastcard.old_ui.prompt import GREY, Button, Prompt, yes_or_no
from lastcard.old_ui.screens.listing import Listing
from lastcard.old_ui.session import Session
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing

POLL_SECONDS = 1.0
EMPTY = (
    "No public table is open. Any that opens will show here at once.\n \n"
    "NEW TABLE opens one, for anybody or just for friends.\nCODE finds the table of a friend."
)
ALWAYS = (Button("NEW TABLE", "new", "n"), Button("CODE", "code", "c", pen=GREY))


class LobbyScreen(Listing):
    def __init__(self, session: Session, lobby: LobbyClient) -> None:
        super().__init__(session, "Lobby", EMPTY)
        self._lobby = lobby
        self._tables: list[TableListing] = []
        self._poll()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._tick)

    def _tick(self) -> None:
        if not self.held and self._poll():
            self.redraw()

    def _poll(self) -> bool:
        """Whether anything has changed. The selection stays on its table."""
        before = self._tables
        try:
            self._tables = self._lobby.tables()
        except LastcardError as error:
            self.notices[:] = [str(error)]
            return True
        waiting = {table.code for table in before if not table.hand}
        if any(table.code in waiting and table.hand and table.seat is not None for table in self._tables):
            self.notices[:] = ["Your match has begun. RETURN takes you to it."]
            self.lastcard.ring()
        if self.at < len(before):
            self.at = next((n for n, new in enumerate(self._tables) if new.code == before[self.at].code), self.at)
        return self._tables != before

    @property
    def count(self) -> int:
        return len(self._tables)

    def columns(self, width: int) -> str:
        return f" {'Code':8}{'Game':14}{'Seats':7}{'Play':9}People (★ you have a seat)" * (width >= 70)

    def row(self, index: int, width: int) -> str:
        table = self._tables[index]
        mine = "★" if table.seat is not None else " "
        seats = "full" if table.hand else f"{len(table.people) + len(table.expected)}/{table.options.seats}"
        start = f"{table.game.title.split()[-1]:7}{seats:6}"
        if width >= 70:
            start = f"{table.code:8}{table.game.title:14}{seats:7}"
        return clip(f"{mine}{start}{table.state:9}{', '.join(table.people)}", width)

    def redraw(self) -> None:
        super().redraw()
        if not self._tables:
            prompt = Prompt("Play with other people", "Computers fill any empty seats.", ALWAYS, 0)
        else:
            table = self._tables[self.at]
            if table.seat is not None:
                buttons = [Button("RETURN", "enter", "r"), Button("GIVE UP", "ask", "g", pen=GREY)]
            else:
                buttons = [Button("JOIN", "join", "j")] * (not table.hand) + [Button("WATCH", "enter", "w")]
            prompt = Prompt(", ".join(table.people), f"{table.describe()}.", (*buttons, *ALWAYS), 0)
        if prompt.buttons == self.box.prompt.buttons:
            prompt = prompt.moved(self.box.prompt.focus or 0)
        self.box.prompt = prompt

    def action_new(self) -> None:
        self.lastcard.open(screens.TermsScreen(self.session))

    def action_code(self) -> None:
        self.lastcard.open(screens.JoinScreen(self.session))

    def action_join(self) -> None:
        code, name = self._tables[self.at].code, self.session.profile.settings.name
        if name:
            self.visit(lambda lobby: lobby.join(code, name))
        else:
            self.lastcard.open(screens.JoinScreen(self.session, code))

    def action_enter(self) -> None:
        self.visit(lambda lobby: lobby.look(self._tables[self.at].code))

    def action_ask(self) -> None:
        table = self._tables[self.at]
        text = "A computer plays it from here on." if table.hand else ""
        self.question = yes_or_no("Give up your seat?", text, f"give_up {table.code}", "nothing", default=False)

    def action_give_up(self, code: str) -> None:
        try:
            self._lobby.give_up(code)
        except LastcardError as error:
            self.notices.append(str(error))
        self._poll()

    def action_back(self) -> None:
        self.action_home()
