"""This screen has the lobby's lists at full length: who is here, today's daily results and the room's ratings."""

import asyncio
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.reactive import var

from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES
from lastcard.room.listing import RoomListing
from lastcard.ui.room.boards import DailyBoard, PeopleBoard, RatingsBoard
from lastcard.ui.room.page import ROOM_POLL_SECONDS, CardRoomPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button


class EveryoneScreen(CardRoomPage):
    CSS_PATH = STYLES / "everyone.tcss"
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [Binding("escape,e", "app.back", "Back"), Binding("d", "app.daily", "The daily match")]

    room: var[RoomListing] = var(RoomListing)

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("↑ ↓ scroll", "Everyone"))
        with VerticalScroll(), Container(id="boards"):
            yield PeopleBoard().data_bind(EveryoneScreen.room)
            yield DailyBoard().data_bind(EveryoneScreen.room)
            with VerticalGroup():
                for game in GAMES.values():
                    yield RatingsBoard(game).data_bind(EveryoneScreen.room)

    async def on_mount(self) -> None:
        await self._poll()
        self.set_interval(ROOM_POLL_SECONDS, self._poll)

    async def _poll(self) -> None:
        with suppress(LastcardError):  # The lobby beneath tells of a server that does not answer.
            self.room = await asyncio.to_thread(self.lobby.room)
