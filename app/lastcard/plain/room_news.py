"""Whatever happens in the card room, away from the player's present table, is told from here."""

from collections import Counter
from contextlib import suppress
from time import monotonic

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.plain.console import ring, say
from lastcard.plain.room_link import answer_to
from lastcard.plain.standings import MOST_NAMES_TOLD, others_in
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.listing import RoomListing
from lastcard.room.protocol import TableListing

POLL_SECONDS = 1.0
PEOPLE_POLL_SECONDS = 5.0
"""Asking who is here also shows the player as being in the lobby."""


def comings_and_goings(before: TableListing, now: TableListing) -> list[str]:
    came = [f"{name} sits down at table {now.code}." for name in now.people if name not in before.people]
    went = [f"{name} leaves table {now.code}." for name in before.people if name not in now.people]
    return came + went


class RoomNews:
    """A teller of what happens in the card room, away from the player's present table."""

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        self._profile = profile
        self._lobby = lobby
        self._tables: dict[str, TableListing] | None = None
        self._polled_at = -POLL_SECONDS
        self._people: Counter[str] | None = None
        self._people_polled_at = -PEOPLE_POLL_SECONDS
        self.in_lobby = False
        """Other people's tables are news only in the lobby."""
        self.present_code = ""
        """The table that the player is at tells its own news."""

    def note(self, tables: list[TableListing]) -> None:
        """Take these as known, so that only what happens later is told."""
        self._tables = {table.code: table for table in tables}

    def note_one(self, table: TableListing) -> None:
        if self._tables is not None:
            self._tables[table.code] = table

    def note_people(self, room: RoomListing) -> None:
        self._people = Counter(others_in(room))
        self._people_polled_at = monotonic()

    def tell(self) -> None:
        """This may be called at any rate. The server is asked once a second, and only if there could be news."""
        if monotonic() < self._polled_at + POLL_SECONDS or not self._could_be_news():
            return
        self._polled_at = monotonic()
        with suppress(LastcardError):  # The player's next command tells them that the server is not answering.
            known, tables = self._tables, answer_to(self._lobby.tables())
            self.note(tables)
            for table in tables:
                if known is not None and table.code != self.present_code:
                    self._tell_of(known.get(table.code), table)
            if self.in_lobby and monotonic() > self._people_polled_at + PEOPLE_POLL_SECONDS:
                self._tell_of_people(answer_to(self._lobby.room()))

    def _tell_of_people(self, room: RoomListing) -> None:
        before, now = self._people, Counter(others_in(room))
        self.note_people(room)
        if before is not None and max(before.total(), now.total()) <= MOST_NAMES_TOLD:
            say(*(f"{name} has come in." for name in now - before), *(f"{name} has gone." for name in before - now))

    def _could_be_news(self) -> bool:
        if self.in_lobby or self._tables is None:
            return True
        return any(table.seat is not None and not table.hand for table in self._tables.values())

    def _way_to(self, table: TableListing) -> str:
        return f"{'Type' if self.in_lobby else 'In the lobby, type'} join {table.code} to go to it."

    def _tell_of(self, before: TableListing | None, table: TableListing) -> None:
        if before is None:
            if table.kept:
                say(f"A rematch with {table.others} is keeping your seat. {self._way_to(table)}")
            elif self.in_lobby and table.seat is None and not table.hand:
                say(f"A table has opened, with {listed(table.people)}. {table.code}: {table.describe()}.")
        elif table.seat is not None and not before.hand:
            say(*comings_and_goings(before, table))
            if table.hand:
                say(f"Your match has begun. {self._way_to(table)}")
                if self._profile.settings.beep:
                    ring()
