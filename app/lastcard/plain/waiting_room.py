"""A player waits here for a shared match to begin, and hears who comes and goes."""

from time import monotonic

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.plain.console import NEWS_SECONDS, QUIT_WORDS, say
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.room_news import RoomNews, comings_and_goings
from lastcard.play.keyboard import keys_for
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing

POLL_SECONDS = 0.4
COMMANDS = (
    "start: begin now, with computers in the empty seats. table: hear who is here, and the invitation.",
    "back: go to the lobby, and keep your seat. give up: free your seat. quit (q): leave the card room.",
)
WATCHERS_COMMANDS = ("table: hear who is here. back: go to the lobby. quit (q): leave the card room.",)


class WaitingRoom:
    def __init__(self, lobby: LobbyClient, table: TableListing, editor: LineEditor, news: RoomNews) -> None:
        self._lobby = lobby
        self._table = table
        self._editor = editor
        self._news = news
        self._has_left = False

    def wait(self) -> TableListing | None:
        """Return the table when its match has begun, or None if the player stops waiting."""
        self._describe()
        next_look = monotonic() + POLL_SECONDS
        while not self._table.hand and not self._has_left:
            self._news.note_one(self._table)
            if (line := self._editor.line(self._question)) is not None:
                self._obey(line)
            elif monotonic() < next_look:
                self._editor.wait(NEWS_SECONDS)
            else:
                self._look()
                self._news.tell()
                next_look = monotonic() + POLL_SECONDS
        return None if self._has_left else self._table

    @property
    def _question(self) -> str:
        if self._table.seat is None:
            return "Type back to go:"
        return "Type start to give the empty seats to computers, or back, or help:"

    def _describe(self) -> None:
        table = self._table
        say(f"Table {table.code} has {listed(table.people)}, in {table.options.seats} seats. {table.describe()}.")
        if table.expected:
            say(f"Waiting for {listed(table.expected)}.")
        else:
            say("The match begins when the table is full.")
        if table.seat is not None:
            say(invitation(self._lobby, table))

    def _look(self) -> None:
        before = self._table
        try:
            self._table = self._lobby.look(before.code)
        except LastcardError as error:
            raise LastcardError("That table has closed.") from error
        say(*comings_and_goings(before, self._table))

    def _obey(self, line: str) -> None:
        is_seated = self._table.seat is not None
        match keys_for(line).lower().split():
            case [word] if word in QUIT_WORDS:
                raise EOFError
            case ["back" | "lobby"]:
                self._has_left = True
            case ["start"] if is_seated:
                self._table = self._lobby.start(self._table.code)
            case ["give", "up"] if is_seated:
                self._lobby.give_up(self._table.code)
                say("You have given up your seat.")
                self._has_left = True
            case [] | ["table" | "who" | "invite"]:
                self._describe()
            case _:
                say("The match has not begun.", *(COMMANDS if is_seated else WATCHERS_COMMANDS))


def invitation(lobby: LobbyClient, table: TableListing) -> str:
    """Nothing follows an address, so that it can be copied to the end of its line."""
    return "\n".join(["To invite somebody, send them this:", *lobby.addresses.invitations(table.code)])
