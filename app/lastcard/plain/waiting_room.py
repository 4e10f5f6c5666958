"""A player waits here for a shared match to begin, and hears who comes and goes."""

from collections.abc import Awaitable
from contextlib import ExitStack
from typing import TypeVar

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.plain import table_talk
from lastcard.plain.console import QUIT_WORDS, answer_to, read_yes_or_no, say, telling_errors, yes_or_no
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.room_news import RoomNews, comings_and_goings
from lastcard.play.keyboard import keys_for
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import GIVEN_UP_ELSEWHERE, TableListing

T = TypeVar("T")

MESSAGES_ON_ARRIVAL = 3
COMMANDS = (
    "start: begin now, with computers in the empty seats. table: hear who is here. invite: hear the invitation.",
    "back: go to the lobby, and keep your seat. give up: free your seat. quit (q): leave the card room.",
)
WATCHERS_COMMANDS = "join: take a seat. table: hear who is here. back: go to the lobby. quit (q): leave the card room."


class WaitingRoom:
    """The wait for a shared match to begin, with its commands and its news."""

    def __init__(
        self, profile: Profile, lobby: LobbyClient, table: TableListing, editor: LineEditor, news: RoomNews
    ) -> None:
        self._profile = profile
        self._lobby = lobby
        self._table = table
        self._editor = editor
        self._news = news
        self._has_left = False
        self._has_closed = False
        self._following = ExitStack()
        self._asks_to_give_up = False

    def wait(self) -> TableListing | None:
        """Return the table when its match has begun, or None if the player stops waiting."""
        self._welcome()
        with self._following:
            self._follow_stream()
            while not self._table.hand and not self._has_left:
                if self._has_closed:
                    raise LastcardError(self._table.why_it_closed)
                if (line := self._editor.line(self._question)) is not None:
                    with telling_errors():
                        self._obey(line)
                else:
                    self._editor.wait()
                    self._news.tell_at_table()
        return None if self._has_left else self._table

    @property
    def _question(self) -> str:
        if self._asks_to_give_up:
            return yes_or_no("Give up your seat?", default=False)
        if self._table.seat is None:
            return "Type join to take a seat, or back:" if self._table.can_join else "Type back to go:"
        return "Type start to give the empty seats to computers, or back, or help:"

    @property
    def _can_chat(self) -> bool:
        return self._table.seat is not None and not self._table.options.public

    def _describe(self) -> None:
        table = self._table
        say(f"Table {table.code} has {listed(table.people)}, in {table.options.seats} seats.")
        say(f"{table.describe()}. {table.options.describe_company()}.")
        say(f"Waiting for {listed(table.expected)}." if table.expected else "The match begins when the table is full.")

    def _welcome(self) -> None:
        self._describe()
        if self._table.seat is not None:
            say(*table_talk.invitation(self._lobby, self._table))
        if self._can_chat:
            say("To talk, type say and a message.")
        if self._table.chat:
            say("The latest messages were these.")
            table_talk.tell_chat(self._table, self._table.chat[-MESSAGES_ON_ARRIVAL:])

    def _note_closing(self) -> None:
        self._has_closed = True

    def _follow(self, table: TableListing) -> None:
        before, self._table = self._table, table
        if before.seat is not None and table.seat is None:
            say(GIVEN_UP_ELSEWHERE)
        else:
            say(*comings_and_goings(before, table))
        last_heard = before.chat[-1].number if before.chat else 0
        table_talk.tell_chat(table, [line for line in table.chat if line.number > last_heard])

    def _ask(self, request: Awaitable[T]) -> T:
        """What the stream sends meanwhile may be older than the answer, so it starts afresh."""
        self._following.close()
        try:
            return answer_to(request)
        finally:
            self._follow_stream()

    def _follow_stream(self) -> None:
        stream = self._lobby.follow_table(self._table.code)
        self._following.enter_context(self._news.inbox.following(stream, self._follow, self._note_closing))

    def _answer_about_giving_up(self, line: str) -> None:
        agreed = read_yes_or_no(line.strip().lower(), default=False)
        self._asks_to_give_up = agreed is None
        if agreed:
            self._ask(self._lobby.give_up(self._table.code))
            say("You have given up your seat.")
            self._has_left = True

    def _obey(self, line: str) -> None:
        if self._asks_to_give_up:
            self._answer_about_giving_up(line)
            return
        code, is_seated = self._table.code, self._table.seat is not None
        if (message := table_talk.message_in(line)) is not None:
            self._say(message)
            return
        match keys_for(line).lower().split():
            case [word] if word in QUIT_WORDS:
                raise EOFError
            case ["back" | "lobby"]:
                self._has_left = True
            case ["start"] if is_seated:
                self._follow(self._ask(self._lobby.start(code)))
            case ["join"] if not is_seated:
                self._follow(self._ask(self._lobby.join(code, table_talk.own_name(self._profile))))
            case ["give", "up"] if is_seated:
                self._asks_to_give_up = True
            case [] | ["table" | "who"]:
                self._describe()
            case ["invite"]:
                say(*table_talk.invitation(self._lobby, self._table))
            case ["chat"]:
                table_talk.tell_latest_chat(self._table)
            case ["help" | "?"]:
                say(*COMMANDS if is_seated else [WATCHERS_COMMANDS])
                if self._can_chat:
                    say(table_talk.CHAT_COMMANDS)
            case _:
                say("The match has not begun. Type help for the commands.")

    def _say(self, message: str) -> None:
        if self._table.options.public:
            say("At a public table, remarks can be made once the match has begun.")
        elif message:
            text = table_talk.NUMBERED_REMARKS.get(message, message)
            self._follow(self._ask(self._lobby.say(self._table.code, text)))
        else:
            table_talk.tell_how_to_talk(self._table)
