"""What the screens of a card room have in common."""

import asyncio
from collections.abc import Callable

from lastcard.bots.players import Player
from lastcard.engine.errors import LastcardError
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import TableListing
from lastcard.ui.messages import GoToSharedTable
from lastcard.ui.page import Page
from lastcard.ui.widgets.showcase import Chair

ROOM_POLL_SECONDS = 2.0


class CardRoomPage(Page):
    """A call to the lobby waits for its answer, so each is made in a thread."""

    AUTO_FOCUS = ""

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile)
        self.lobby = lobby
        self.is_leaving = False

    async def visit(self, find: Callable[[], TableListing]) -> None:
        """Go to the table that the lobby answers with, or show its refusal."""
        try:
            self.go_to(await asyncio.to_thread(find))
        except LastcardError as error:
            self.warn(str(error))

    async def join(self, table: TableListing) -> None:
        """Take a seat, after asking for a name if the player has none."""
        name = self.profile.settings.name
        if name:
            await self.visit(lambda: self.lobby.join(table.code, name))
        else:
            await self.app.run_action(f"join_table({table.code!r})")

    def go_to(self, table: TableListing) -> None:
        if not self.is_leaving:
            self.is_leaving = True
            self.post_message(GoToSharedTable(table))


def chairs_at(table: TableListing) -> tuple[Chair, ...]:
    """Return the table's people, those it expects, and the empty chairs if the match has not begun."""
    chairs = [
        Chair(Player(name), "-own" if seat == table.seat else "") for seat, name in enumerate(table.names) if name
    ]
    if not table.hand:
        chairs += [Chair(Player(name), "-kept") for name in table.expected]
        chairs += [Chair()] * (table.options.seats - len(chairs))
    return tuple(chairs)
