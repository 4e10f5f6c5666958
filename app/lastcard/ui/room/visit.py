"""A player's way round a card room. The app makes one of these only if it runs in a room."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from lastcard.engine.errors import LastcardError
from lastcard.play.starting import Invited
from lastcard.play.table.session import RESULT_SECONDS, TableSession
from lastcard.room.client import LobbyClient
from lastcard.room.news import BROWSER_JOINED, BrowserJoined, MatchBegun, News
from lastcard.room.protocol import TableListing
from lastcard.room.shared_table import JOINED_LATE, SharedTablePolicy
from lastcard.ui.asking import PROMPT_SECONDS, ask_room
from lastcard.ui.base_app import BaseApp
from lastcard.ui.messages import SettingsChanged, WhenInSight
from lastcard.ui.room.chat import ChatDialog
from lastcard.ui.room.everyone import EveryoneScreen
from lastcard.ui.room.forms import JoinScreen, NewTableScreen
from lastcard.ui.room.invite import InviteDialog, JoinCodeDialog
from lastcard.ui.room.lobby import LobbyScreen
from lastcard.ui.room.say import SayDialog
from lastcard.ui.room.waiting import WaitingScreen
from lastcard.ui.table.screen import TableScreen


class RoomVisit:
    """The navigation of a card room: its screens, the way to a shared table, and the news that calls a player there."""

    _table: SharedTablePolicy
    """This is the last one that the player sat down at."""

    def __init__(self, app: BaseApp, lobby: LobbyClient) -> None:
        self._app = app
        self._profile = app.profile
        self._lobby = lobby
        self._called_to = ""
        """A toast has called the player to the table with this code."""

    async def own_table(self) -> TableListing | None:
        """Wait only a moment, since the front page can learn of the seat later."""
        with suppress(TimeoutError):
            return await asyncio.wait_for(self._lobby.own_table(), PROMPT_SECONDS)
        return None

    # The lobby.

    async def open_lobby(self, place: str = "") -> None:
        await self._app.replace_screens(LobbyScreen(self._profile, self._lobby), place)

    async def open_everyone(self) -> None:
        await self._app.push_screen(EveryoneScreen(self._profile, self._lobby))

    async def open_new_table(self) -> None:
        await self._app.push_screen(NewTableScreen(self._profile, self._lobby))

    async def open_join_form(self, code: str = "") -> None:
        def show(table: TableListing | None) -> Awaitable[object]:
            return self._app.push_screen(JoinScreen(self._profile, self._lobby, table))

        if code:
            await ask_room(self._app, partial(self._lobby.look, code), show, self._app.show_notice)
        else:
            await show(None)

    async def join_browser(self) -> None:
        """Over SSH this shows a code, and in a browser it asks for one."""
        app, dialog = self._app, partial(JoinCodeDialog, self._lobby.addresses.join_page)
        if app.web_page:
            app.web_page.ask_for_join_code()
        else:
            await ask_room(app, self._lobby.join_code, lambda code: app.push_screen(dialog(code)), app.show_notice)

    # A shared table.

    async def follow_invitation(self, invited: Invited) -> None:
        """Go straight to the table, unless the player has yet to give a name."""
        lobby, name = self._lobby, self._profile.settings.name

        async def find() -> tuple[TableListing, str]:
            if name and not invited.only_watches:
                return await lobby.join_or_watch(invited.code, name)
            return await lobby.look(invited.code), ""

        async def found(answer: tuple[TableListing, str]) -> None:
            table, why_watching = answer
            if why_watching:
                self._profile.notices.tell(why_watching)
            if name or invited.only_watches or table.seat is not None:
                await self.go_to_table(table)
            else:
                await self.open_lobby(place=f"t/{table.code}")
                await self.open_join_form(table.code)

        await ask_room(self._app, find, found, self._turn_to_lobby)

    async def go_to_table(self, table: TableListing) -> None:
        app, place = self._app, f"{'w' if table.seat is None else 't'}/{table.code}"
        if not table.hand:
            await app.replace_screens(WaitingScreen(self._profile, self._lobby, table), place)
            return

        async def sit_down() -> tuple[SharedTablePolicy, TableSession]:
            policy = SharedTablePolicy(self._profile, self._lobby, table)
            return policy, await TableSession.open(policy, RESULT_SECONDS)

        async def show(seated: tuple[SharedTablePolicy, TableSession]) -> None:
            self._table, session = seated
            if self._called_to == table.code:
                self._called_to = ""
                app.clear_notifications()
            await app.replace_screens(TableScreen(session), place)
            if table.joined_late:
                app.notify(JOINED_LATE)

        await ask_room(app, sit_down, show, self._turn_to_lobby, unwanted=lambda seated: seated[1].close())

    async def _turn_to_lobby(self, reason: str) -> None:
        self._profile.notices.tell(reason)
        await self.open_lobby()

    async def open_remarks(self) -> None:
        seat = self._table.seat
        await self._app.push_screen(SayDialog(), lambda remark: None if remark is None else seat.say(remark))

    async def open_chat(self) -> None:
        await self._app.push_screen(ChatDialog(self._lobby, self._table.table))

    async def open_invitation(self) -> None:
        await self._app.push_screen(InviteDialog(self._lobby.addresses, self._table.table, self._app.size.width))

    # News.

    async def follow_news(self) -> None:
        """The room hears that the player has been told only once they have, which is never behind the boss screen."""
        told = asyncio.Event()

        async def tell(news: News) -> None:
            await self._tell_news(news)
            told.set()

        with suppress(LastcardError):  # Whatever the player asks for next says that the server does not answer.
            async for news in self._lobby.news():
                told.clear()
                self._app.post_message(WhenInSight(partial(tell, news)))
                await told.wait()

    async def _tell_news(self, news: News) -> None:
        match news:
            case MatchBegun(table):
                self._call_to(table.code)
            case BrowserJoined():
                await self._follow_join()
            case _:
                self._app.show_notice(news.text)

    def _call_to(self, code: str) -> None:
        app, bottom = self._app, next(iter(self._app.pages), None)
        app.bell()
        if app.place != f"t/{code}":
            is_offered = app.screen is bottom and (bottom.IS_FRONT_PAGE or isinstance(bottom, LobbyScreen))
            way = "RETURN" if is_offered else "RETURN, on the front page,"
            self._called_to = code
            app.show_notice(f"Your match has begun, at table {code}. {way} takes you to it.")
        elif not app.shown and app.screen is not bottom:
            self._called_to = code
            app.show_notice(f"Your match has begun. {'Go back' if app.by_touch else 'Esc takes you'} to it.")

    async def _follow_join(self) -> None:
        """The options and the front page were drawn from the old files, so the front page is opened afresh."""
        app = self._app
        await asyncio.to_thread(self._profile.saver.flush)
        self._profile.read_again()
        if app.pages and app.pages[0].IS_FRONT_PAGE:
            await app.run_action("home")
        elif isinstance(app.screen, JoinCodeDialog):
            await app.pop_screen()
        app.post_message(SettingsChanged())
        app.notify(BROWSER_JOINED)
