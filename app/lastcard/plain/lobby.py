"""A player opens, joins and watches shared tables here."""

import asyncio
from contextlib import AbstractContextManager

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.plain.console import QUIT_WORDS, ask, ask_for_text, confirm, edit, listening, ring, say
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.room_news import RoomNews
from lastcard.plain.shared_match import SharedMatch
from lastcard.plain.waiting_room import WaitingRoom
from lastcard.play.keyboard import keys_for
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.server import option_fields
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing, read_table_options

QUESTION = "Type open, join CODE, watch CODE, help or back. Enter lists the tables:"
COMMANDS = (
    "open: open a table, for anybody or just for friends.",
    "join CODE: take a seat, or go back to your own. watch CODE: watch, and see no hand.",
    "give up CODE: leave your seat to a computer for good.",
    "A table's number in the list does as well as its code.",
    "back: go to the menu. quit (q): leave the card room.",
)


def _ask_about_table(question: str) -> str:
    answer = ask_for_text(question)
    word = keys_for(answer).lower()
    if word in QUIT_WORDS:
        raise EOFError
    if word == "back":
        raise LastcardError("No table was opened.")
    return answer


def _line(table: TableListing) -> str:
    yours = "" if table.seat is None else " You have a seat."
    return (
        f"{table.code}: {table.describe()}. {listed(table.people)}, {table.options.seats} seats, {table.state}.{yours}"
    )


class CardRoom:
    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        self._profile = profile
        self.lobby = lobby
        self._editor = LineEditor()
        self._news = RoomNews(profile, lobby)
        self._listed: list[TableListing] = []

    def telling_news(self) -> AbstractContextManager[None]:
        """Until the block ends, no question keeps the player from hearing what happens in the room."""
        return listening(self._editor, self._news.tell)

    def browse(self, line: str = "") -> None:
        """Obey the line, and then those that the player types, until they go back."""
        self._news.in_lobby = True
        while (words := line.lower().split()) != ["back"]:
            try:
                self._obey(words)
            except LastcardError as error:
                say(str(error))
            line = ask(QUESTION)
        self._news.in_lobby = False

    def _obey(self, words: list[str]) -> None:
        match words:
            case [word] if word in QUIT_WORDS:
                raise EOFError
            case [] | ["tables" | "lobby"]:
                self._list_tables()
            case ["open"]:
                self._visit(self._open())
            case ["join", *code] if code:
                self._join(self._find(code))
            case ["watch", *code] if code:
                self._visit(self._find(code))
            case ["give", "up", *code] if code:
                self._give_up(self._find(code))
            case _:
                say(*COMMANDS)

    def _list_tables(self) -> None:
        self._listed = self.lobby.tables()
        self._news.note(self._listed)
        say(*(f"{number}. {_line(table)}" for number, table in enumerate(self._listed, 1)))
        if not self._listed:
            say("No public table is open.")

    def _find(self, words: list[str]) -> TableListing:
        """A number means the table that had it when the list was last told."""
        typed = "".join(words)
        numbered = {str(number): table.code for number, table in enumerate(self._listed, 1)}
        if typed.isdecimal() and typed not in numbered:
            raise LastcardError("No table in the list has that number.")
        return self.lobby.look(numbered.get(typed, typed))

    def _name(self) -> str:
        if not self._profile.settings.name:
            self._profile.change(edit(fields.NAME, ""))
            self._profile.saver.flush()
        return self._profile.settings.name

    def _open(self) -> TableListing:
        say("Answer each question, or type back.")
        chosen = edit(option_fields.game_field(), DEFAULT_GAME.key, _ask_about_table)
        game = GAMES[str(chosen.get("game", DEFAULT_GAME.key))]
        values = option_fields.usual_options(self._profile.settings, game)
        for field in option_fields.fields_for(game):
            if field.key == "rules":
                say(*(f"{rule.name}: {rule.summary}." for rule in game.house_rules))
            values |= edit(field, values[field.key], _ask_about_table)
        return self.lobby.open(read_table_options(values), self._name())

    def _join(self, table: TableListing) -> None:
        if table.seat is None:
            table, why_not = self.lobby.join_or_watch(table.code, self._name())
            if why_not:
                say(why_not)
        self._visit(table)

    def _give_up(self, table: TableListing) -> None:
        if table.seat is None or table.over:
            raise LastcardError("You have no seat to give up at that table.")
        consequence = " A computer plays it from here on." if table.hand else ""
        if confirm(f"Give up your seat?{consequence}", default=False):
            self.lobby.give_up(table.code)
            say("You have given up your seat.")

    def _visit(self, first: TableListing) -> None:
        """Stay at a table, and at its rematches, until the player goes back to the lobby."""
        self._news.in_lobby = False
        try:
            table: TableListing | None = first
            while table:
                self._news.present_code = table.code
                table = self._play(table) if table.hand else self._wait(table)
        except KeyboardInterrupt:
            self._editor.discard()
        finally:
            self._news.present_code = ""
            self._news.in_lobby = True
        self._list_tables()

    def _wait(self, table: TableListing) -> TableListing | None:
        begun = WaitingRoom(self.lobby, table, self._editor, self._news).wait()
        if begun:
            say("The match begins.")
            if self._profile.settings.beep:
                ring()
        return begun

    def _play(self, table: TableListing) -> TableListing | None:
        self._news.note_one(table)
        match = SharedMatch(self._profile, self.lobby, table, self._editor, self._news)
        try:
            return asyncio.run(match.play())
        except EOFError:
            say(*match.parting_words)
            raise
