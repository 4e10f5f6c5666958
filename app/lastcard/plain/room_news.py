"""Whatever happens in the card room, away from the player's present table, is told from here."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from lastcard.engine.narration import listed
from lastcard.plain.console import ring, say
from lastcard.plain.room_link import Inbox
from lastcard.plain.standings import MOST_NAMES_TOLD, others_in
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.listing import RoomListing
from lastcard.room.news import BROWSER_JOINED, BrowserJoined, MatchBegun, News
from lastcard.room.protocol import TableListing
from lastcard.storage.values import printable


def comings_and_goings(before: TableListing, now: TableListing) -> list[str]:
    came = [f"{name} sits down at table {now.code}." for name in now.people if name not in before.people]
    went = [f"{name} leaves table {now.code}." for name in before.people if name not in now.people]
    return came + went


def changes_of_people(before: RoomListing, now: RoomListing) -> list[str]:
    were, are = Counter(others_in(before)), Counter(others_in(now))
    if max(were.total(), are.total()) > MOST_NAMES_TOLD:
        return []
    old_names = {person.visit: person.name for person in before.people if person.visit}
    renamed = []
    for person in now.people:
        old_name = old_names.get(person.visit, person.name)
        if old_name != person.name and not person.own:
            renamed.append(f"{old_name} is now called {person.name}.")
            were[old_name] -= 1
            are[person.name] -= 1
    return [*renamed, *(f"{name} has come in." for name in are - were), *(f"{name} has gone." for name in were - are)]


class RoomNews:
    """A teller of what happens in the card room, away from the player's present table."""

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        self._profile = profile
        self._lobby = lobby
        self.inbox = Inbox()
        self.present_code = ""
        """The table that the player is at tells its own news."""
        self._is_at_its_prompt = False
        self._tables: dict[str, TableListing] | None = None
        self._people: RoomListing | None = None
        self._in_lobby = False
        self._following_people = ExitStack()

    @contextmanager
    def following(self) -> Iterator[None]:
        with (
            self.inbox.following(self._lobby.news(), self._tell_news),
            self.inbox.following(self._lobby.follow_tables(), self._tell_of_tables),
            self._following_people,
        ):
            yield

    def enter_lobby(self) -> None:
        """Other people and their tables are news only in the lobby."""
        self.tell()
        self._in_lobby, self._people = True, None
        self._following_people.enter_context(self.inbox.following(self._lobby.follow_room(), self._tell_of_people))

    def leave_lobby(self) -> None:
        self._in_lobby = False
        self._following_people.close()

    def tell(self) -> None:
        self.inbox.deliver()

    def tell_at_table(self) -> None:
        """Tell the news where the present table is about to speak for itself, as it cannot during another question."""
        self._is_at_its_prompt = True
        try:
            self.tell()
        finally:
            self._is_at_its_prompt = False

    def _tell_news(self, news: News) -> None:
        match news:
            case MatchBegun(table) if table.code != self.present_code:
                self._tell_of_tables([*(self._tables or {}).values(), table])  # Who filled the table comes first.
                say(f"Your match has begun. {self._way_to(table.code)}")
                self.ring()
            case MatchBegun():
                if not self._is_at_its_prompt:
                    say("Your match has begun. Answer this question to go to it.")
                    self.ring()
            case BrowserJoined():
                self._profile.saver.flush()
                self._profile.read_again()
                say(BROWSER_JOINED)
            case _:
                say(printable(news.text))

    def ring(self) -> None:
        if self._profile.settings.beep:
            ring()

    def _tell_of_tables(self, tables: list[TableListing]) -> None:
        known, self._tables = self._tables, {table.code: table for table in tables}
        for table in tables:
            if known is not None and table.code != self.present_code:
                self._tell_of(known.get(table.code), table)

    def _tell_of_people(self, room: RoomListing) -> None:
        before, self._people = self._people, room
        if before is not None:
            say(*changes_of_people(before, room))

    def _way_to(self, code: str) -> str:
        return f"{'Type' if self._in_lobby else 'In the lobby, type'} join {code} to go to it."

    def _tell_of(self, before: TableListing | None, table: TableListing) -> None:
        if before is None:
            if table.kept and not self.present_code:
                say(f"A rematch {table.company} is keeping your seat. {self._way_to(table.code)}")
            elif self._in_lobby and not table.is_own and not table.hand:
                say(f"A table has opened, with {listed(table.people)}. {table.code}: {table.describe()}.")
        elif table.seat is not None and before.seat is not None and not before.hand:
            say(*comings_and_goings(before, table))
