"""A player opens, joins and watches shared tables here."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.plain import standings
from lastcard.plain.console import answer_to, ask, confirm, edit, listening, say, telling_errors
from lastcard.plain.history import review_match
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.room_news import RoomNews
from lastcard.plain.shared_table import SharedTableLines
from lastcard.plain.table import play_table
from lastcard.plain.table_talk import ask_unless_leaving, invitation, own_name
from lastcard.plain.waiting_room import WaitingRoom
from lastcard.play.starting import Invited
from lastcard.profile.profile import Profile
from lastcard.room import option_fields
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import TableListing, cost_of_giving_up, read_table_options
from lastcard.room.shared_table import NEXT_DEAL, SharedTablePolicy

QUESTION = "Type open, join CODE, watch CODE, who, ratings, daily, help or back. Enter lists the tables:"
COMMANDS = (
    "open: open a table, for anybody or just for friends.",
    "join CODE: take a seat, or go back to your own. watch CODE: watch, and see no hand.",
    "give up CODE: leave your seat to a computer for good. invite CODE: hear a table's invitation.",
    "A table's number in the list does as well as its code.",
    "who: hear who is here. ratings: hear the room's best players. daily: hear today's results.",
    "back: go to the menu. quit (q): leave the card room.",
)


def _line(table: TableListing) -> str:
    line = f"{table.code}: {table.describe()}. {listed(table.people)}, {table.options.seats} seats, {table.state}."
    if table.seat is not None:
        return f"{line} You have a seat."
    if table.kept:
        return f"{line} A rematch is keeping your seat."
    if table.next_deal:
        return f"{line} {NEXT_DEAL}"
    if not table.can_join:
        return line
    late_seat = " You can take a computer's seat at the next deal." if table.hand else ""
    return f"{line} {table.options.describe_company()}.{late_seat}"


class CardRoom:
    """The lobby in lines of text."""

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        self._profile = profile
        self.lobby = lobby
        self._news = RoomNews(profile, lobby)
        self._editor = LineEditor(self._news.inbox)
        self._listed: list[TableListing] = []

    @contextmanager
    def telling_news(self) -> Iterator[None]:
        """Until the block ends, no question keeps the player from hearing what happens in the room."""
        with self._news.following(), listening(self._editor, self._news.tell):
            yield

    def browse(self, line: str = "") -> None:
        """Obey the line, and then those that the player types, until they go back."""
        self._news.enter_lobby()
        while (words := line.lower().split()) != ["back"]:
            with telling_errors():
                self._obey(words)
            line = ask(QUESTION, *COMMANDS)
        self._news.leave_lobby()

    def _obey(self, words: list[str]) -> None:
        match words:
            case [] | ["tables" | "lobby"]:
                self._list_tables()
            case ["open"]:
                self._visit(self._open())
            case ["join", *code] if code:
                self._visit(self._take_seat(self._find(code)))
            case ["watch", *code] if code:
                self._visit(self._find(code))
            case ["give", "up", *code] if code:
                self._give_up(self._find(code))
            case ["invite", *code] if code:
                say(*invitation(self.lobby, self._find(code)))
            case ["who"]:
                say(*standings.who(answer_to(self.lobby.room())))
            case ["ratings"]:
                say(*standings.ratings(answer_to(self.lobby.room())))
            case ["daily"]:
                say(*standings.daily(answer_to(self.lobby.room())))
            case _:
                say(*COMMANDS)

    def _list_tables(self) -> None:
        room, self._listed = answer_to(self.lobby.room()), answer_to(self.lobby.tables())
        say(standings.in_brief(room))
        say(*(f"{number}. {_line(table)}" for number, table in enumerate(self._listed, 1)))
        if not self._listed:
            say("No public table is open.")

    def _find(self, words: list[str]) -> TableListing:
        """A number means the table that had it when the list was last told."""
        typed = "".join(words)
        numbered = {str(number): table.code for number, table in enumerate(self._listed, 1)}
        if typed.isdecimal() and typed not in numbered:
            raise LastcardError("No table in the list has that number.")
        return answer_to(self.lobby.look(numbered.get(typed, typed)))

    def _open(self) -> TableListing:
        say("Answer each question, or type back.")
        chosen = edit(option_fields.game_field(), DEFAULT_GAME.key, ask_unless_leaving)
        game = GAMES[str(chosen.get("game", DEFAULT_GAME.key))]
        values = option_fields.usual_options(self._profile.settings, game)
        for field in option_fields.fields_for(game):
            if field.key == "rules":
                say(*(f"{rule.name}: {rule.summary}." for rule in game.house_rules))
            values |= edit(field, values[field.key], ask_unless_leaving)
        return answer_to(self.lobby.open(read_table_options(values), own_name(self._profile)))

    def _take_seat(self, table: TableListing) -> TableListing:
        if table.seat is None:
            if not self._profile.settings.name:  # Somebody new has come by an invitation, and has heard nothing yet.
                say(_line(table))
            table, why_not = answer_to(self.lobby.join_or_watch(table.code, own_name(self._profile)))
            if why_not:
                say(why_not)
        return table

    def _give_up(self, table: TableListing) -> None:
        if not table.is_own or table.over:
            raise LastcardError("You have no seat to give up at that table.")
        if confirm(f"Give up your seat? {cost_of_giving_up(table.hand > 0, table.at_stake)}".strip(), default=False):
            answer_to(self.lobby.give_up(table.code))
            say("You have given up your seat.")

    def _visit(self, first: TableListing) -> None:
        """Stay at a table, and at its rematches, until the player goes back to the lobby."""
        self._news.leave_lobby()
        try:
            table: TableListing | None = first
            while table:
                self._news.present_code = table.code
                table = self._play(table) if table.hand else self._wait(table)
        except KeyboardInterrupt:
            self._editor.discard()
        finally:
            self._news.present_code = ""
            self._news.enter_lobby()
        self._list_tables()

    def _wait(self, table: TableListing) -> TableListing | None:
        begun = WaitingRoom(self._profile, self.lobby, table, self._editor, self._news).wait()
        if begun:
            say("The match begins.")
            self._news.ring()
        return begun

    def _play(self, table: TableListing) -> TableListing | None:
        policy = SharedTablePolicy(self._profile, self.lobby, table)
        shared = SharedTableLines(policy, self._editor, self._news)
        place = asyncio.run(play_table(policy, partial(review_match, self._profile), shared))
        if isinstance(place, Invited):
            return self._take_seat(table)
        return place if isinstance(place, TableListing) else None
