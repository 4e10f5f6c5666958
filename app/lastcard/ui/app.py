"""The app alone knows which screens there are, and which leads to which.

Each screen is imported when it is first opened, so that a launch waits for one screen only.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events, on
from textual.driver import Driver
from textual.screen import Screen

from lastcard.bots.characters.ladder import ladder
from lastcard.engine.errors import LastcardError
from lastcard.engine.house_rules import CLASSIC
from lastcard.games import GAMES
from lastcard.play.circuit import Circuit, read_climb
from lastcard.play.daily import is_finished_try, todays_match
from lastcard.play.lesson import start_lesson
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.play.seat import Update
from lastcard.play.starting import Invited, NewMatch, Start, deal_quick_match
from lastcard.play.table.policies import policy_for
from lastcard.play.table.policy import ReviewOf, TablePolicy
from lastcard.play.table.session import RESULT_SECONDS, TableSession
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.quota import NoRoom
from lastcard.profile.stars import read_stars
from lastcard.room.client import LobbyClient
from lastcard.room.news import BROWSER_JOINED, BrowserJoined, MatchBegun, News
from lastcard.room.protocol import TableListing
from lastcard.room.shared_table import JOINED_LATE, SharedTablePolicy
from lastcard.storage.record import Record
from lastcard.ui.base_app import BaseApp
from lastcard.ui.dialogs.question import NoteDialog, QuitDialog, YesNoDialog
from lastcard.ui.kept import KeptScreens, Situation
from lastcard.ui.messages import Go, MatchChanged, ReplayMatch, SettingsChanged, WhenInSight
from lastcard.ui.page import Page
from lastcard.ui.room.asking import PROMPT_SECONDS, ask_room
from lastcard.ui.stylesheets import Sheets
from lastcard.ui.themes import styles_for_new_suits


class LastcardApp(BaseApp):
    """The game as a Textual app, which leads from screen to screen."""

    stylesheet: Sheets
    _shared_table: SharedTablePolicy
    """This is the last one that the player sat down at."""

    def __init__(
        self,
        profile: Profile,
        start: Start = None,
        lobby: LobbyClient | None = None,
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(profile, hosted=lobby is not None, driver=driver)
        self.lobby = lobby
        self.daily_played = ""
        """This is the date of the last daily match that was shown."""
        self._first_stop = start
        self._called_to = ""
        """A toast has called the player to the table with this code."""
        self._place = ""
        """This is the address of the screen at the bottom of the stack."""
        self._kept = KeptScreens(self, self._situation)
        self.stylesheet = Sheets(variables=self.get_css_variables())
        self.stylesheet.add_source(styles_for_new_suits())

    @property
    def shown(self) -> Update | None:
        """Return the match that is on the table."""
        return next((page.shown for page in reversed(self.pages) if page.shown), None)

    def _situation(self) -> Situation:
        rules = next((page.rules for page in reversed(self.pages) if page.rules), CLASSIC)
        sound = self.audio.can_be_heard, self.audio.depends_on_ssh_setting
        return Situation(self.profile, self.lobby, self.game, self.mode, rules, self.shown, *sound)

    @on(MatchChanged)
    @on(SettingsChanged)
    async def _update_kept_screens(self) -> None:
        await self._kept.update()

    def get_screen(self, screen: Any, screen_class: Any = None) -> Any:
        """Textual calls this first for every screen that is pushed."""
        found = super().get_screen(screen, screen_class)
        self.stylesheet.add_sheets_of(found)
        return found

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if any(action in page.BARRED_ACTIONS for page in self.pages):
            return False
        return super().check_action(action, parameters)

    @on(events.Mount)
    async def _open_first_screen(self) -> None:
        await self._go(self._first_stop)
        if self.lobby:
            self.run_worker(self._follow_news(self.lobby), group="news")

    async def _offer_registration(self, then: NewMatch) -> None:
        async def answered(wanted: bool | None) -> None:
            self.profile.register(bool(wanted))
            self.post_message(SettingsChanged())
            await self._go(then)

        mouse = "the mouse and " if "mouse" in self.profile.locks(then.game) else ""
        text = (
            f"It is free, and there is nothing to fill in. It unlocks {mouse}your own name, "
            "and lets you turn off the question before each card."
        )
        if not self.pages:
            await self.action_home()
        await self.push_screen(YesNoDialog(f"Register {then.game.title}?", text), answered)

    @on(Go)
    async def _go_as_asked(self, message: Go) -> None:
        await self._act_or_hold(WhenInSight(partial(self._go, message.place)))

    async def _go(self, place: object) -> None:
        match place:
            case None:
                await self.action_home()
            case SavedMatch() if is_finished_try(place.record):
                await self._show_daily_result(place.record)
            case SavedMatch():
                await self._play(place)
            case NewMatch():
                await self._set_up(place)
            case Circuit():
                await self.action_circuit(place.just_won)
            case ReviewOf():
                await self._review(place.record)
            case Invited():
                await self._follow_invitation(place.code, place.only_watches)
            case TableListing():
                await self._go_to_shared_table(place)
            case _:
                await self._set_exercise(place)

    async def _replace_screens(self, page: Page, place: str = "") -> None:
        """Leave every screen for this one. If it is a seat, the place is its address in a browser."""
        self._place = place
        if self.web_page:
            self.web_page.show_place(place)
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self.push_screen(page)

    def _is_open(self, *kinds: type[Screen[None]] | type[Screen[bool]]) -> bool:
        return any(isinstance(screen, kinds) for screen in self.screen_stack)

    # Playing.

    async def action_home(self) -> None:
        from lastcard.ui.home.screen import HomeScreen

        table = None
        if self.lobby:
            with suppress(TimeoutError):  # The page learns of the seat later, then.
                table = await asyncio.wait_for(self.lobby.own_table(), PROMPT_SECONDS)
        await self._replace_screens(HomeScreen(self.profile, self.lobby, self.audio, table))

    async def action_new_match(self, game_key: str) -> None:
        await self._go(NewMatch(GAMES[game_key]))

    async def action_quick_match(self, game_key: str) -> None:
        await self._go(deal_quick_match(self.profile, NewMatch(GAMES[game_key])))

    async def action_learn(self, game_key: str) -> None:
        await self._go(start_lesson(self.profile, GAMES[game_key]))

    async def action_resume(self) -> None:
        """Read the match afresh, because another copy of the game may have played on since it was offered."""
        await self._go(self.profile.saves.latest_unfinished())

    async def action_daily(self) -> None:
        try:
            await self._go(todays_match(self.profile))
        except LastcardError as error:
            self.profile.notices.tell(str(error))

    async def _show_daily_result(self, record: Record) -> None:
        from lastcard.ui.history.daily import DailyScreen

        self.daily_played = record.daily
        await self.push_screen(DailyScreen(self.profile, record))

    async def _set_up(self, wanted: NewMatch) -> None:
        from lastcard.ui.settings.parameters import ParametersScreen

        if self.profile.registration.registered is None and self.profile.locks(wanted.game):
            await self._offer_registration(then=wanted)
        else:
            await self._replace_screens(ParametersScreen(self.profile, wanted))

    async def _table_for(self, policy: TablePolicy) -> Page:
        from lastcard.ui.table.screen import TableScreen

        return TableScreen(await TableSession.open(policy, RESULT_SECONDS))

    async def _play(self, saved: SavedMatch) -> None:
        try:
            policy = policy_for(self.profile, saved, self.audio.can_be_heard)
        except NoRoom as error:
            await self._offer_to_make_room(str(error))
        else:
            self.daily_played = saved.record.daily or self.daily_played
            table = await self._table_for(policy)  # The match is saved as it begins, and so has a name.
            await self._replace_screens(table, f"match/{saved.file.path.stem}" if saved.file.path else "")

    async def _offer_to_make_room(self, reason: str) -> None:
        async def answered(wanted: bool | None) -> None:
            if wanted:
                await self.action_matches()

        await self.action_home()
        await self.push_screen(YesNoDialog("No room for a new match", f"{reason}\n\nSee your matches now?"), answered)

    async def action_circuit(self, just_won: bool = False) -> None:
        from lastcard.ui.circuit.screens import LadderScreen

        earned = await asyncio.to_thread(read_stars, self.profile.saves, ladder())
        with self.batch_update():
            await self._replace_screens(LadderScreen(self.profile, read_climb(self.profile), earned))
            if just_won:
                await self.action_ending()

    async def action_ending(self) -> None:
        from lastcard.ui.circuit.screens import EndingScreen

        await self.push_screen(EndingScreen(self.profile, read_climb(self.profile).progress))

    # Looking back.

    async def action_matches(self) -> None:
        from lastcard.ui.history.matches import MatchesScreen

        await self.push_screen(MatchesScreen(self.profile))

    async def action_stats(self) -> None:
        from lastcard.ui.history.stats import StatsScreen

        await self.push_screen(StatsScreen(self.profile))

    @on(ReplayMatch)
    async def _replay(self, message: ReplayMatch) -> None:
        from lastcard.play.table.replay import ReplayPolicy

        policy = ReplayPolicy(self.profile, message.record, message.start, can_export=not self.hosted)
        await self.push_screen(await self._table_for(policy))

    async def _review(self, record: Record) -> None:
        from lastcard.ui.coach.review import ReviewScreen

        await self.push_screen(ReviewScreen(self.profile, record))

    # Puzzles.

    async def action_puzzle(self) -> None:
        from lastcard.ui.coach.puzzle_sets import PuzzleSetsScreen

        await self.push_screen(PuzzleSetsScreen(self.profile))

    async def _set_exercise(self, place: object) -> None:
        """Open a mistake to try again, the first puzzle of a set, or a run's next. Only these wait for numpy."""
        from lastcard.coach.exercise import Exercise
        from lastcard.play.puzzle_run import PuzzleRun
        from lastcard.play.table.exercise import ExercisePolicy

        match place:
            case Exercise():
                await self.push_screen(await self._table_for(ExercisePolicy(self.profile, place)))
            case PuzzleSet():
                await self.action_puzzle()
                await self._set_exercise(PuzzleRun(self.profile, place))
            case PuzzleRun() as run:
                with self.batch_update():
                    if self.pages[-1].shown:  # That is the puzzle before.
                        await self.pop_screen()
                    if run.go_on():
                        await self.push_screen(await self._table_for(ExercisePolicy(self.profile, run.exercise, run)))
                    else:
                        self.notify(run.closing_words)
            case _:
                raise TypeError(f"No screen shows {place!r}")

    # The card room.

    async def _follow_news(self, lobby: LobbyClient) -> None:
        """The room hears that the player has been told only once they have, which is never behind the boss screen."""
        told = asyncio.Event()

        async def tell(news: News) -> None:
            await self._tell_news(news)
            told.set()

        with suppress(LastcardError):  # Whatever the player asks for next says that the server does not answer.
            async for news in lobby.news():
                told.clear()
                self.post_message(WhenInSight(partial(tell, news)))
                await told.wait()

    async def _tell_news(self, news: News) -> None:
        match news:
            case MatchBegun(table):
                self.bell()
                if self._place != f"t/{table.code}":
                    self._called_to = table.code
                    self._show_notice(f"Your match has begun, at table {table.code}. {self._way_to_seat()}")
                elif not self.shown and self.screen is not self.pages[0]:
                    self._called_to = table.code
                    self._show_notice("Your match has begun. Esc takes you to it.")
            case BrowserJoined():
                await self._follow_join()
            case _:
                self._show_notice(news.text)

    def _way_to_seat(self) -> str:
        from lastcard.ui.room.lobby import LobbyScreen

        is_offered = (
            self.pages and self.screen is self.pages[0] and (self.pages[0].IS_FRONT_PAGE or self._is_open(LobbyScreen))
        )
        return "RETURN takes you to it." if is_offered else "RETURN, on the front page, takes you to it."

    async def _follow_join(self) -> None:
        """The options and the front page were drawn from the old files, so the front page is opened afresh."""
        from lastcard.ui.room.invite import JoinCodeDialog

        await asyncio.to_thread(self.profile.saver.flush)
        self.profile.read_again()
        if self.pages and self.pages[0].IS_FRONT_PAGE:
            await self.action_home()
        elif isinstance(self.screen, JoinCodeDialog):
            await self.pop_screen()
        self.post_message(SettingsChanged())
        self.notify(BROWSER_JOINED)

    async def action_lobby(self, place: str = "") -> None:
        from lastcard.ui.room.lobby import LobbyScreen

        if self.lobby:
            await self._replace_screens(LobbyScreen(self.profile, self.lobby), place)

    async def action_everyone(self) -> None:
        from lastcard.ui.room.everyone import EveryoneScreen

        if self.lobby:
            await self.push_screen(EveryoneScreen(self.profile, self.lobby))

    async def action_new_table(self) -> None:
        from lastcard.ui.room.forms import NewTableScreen

        if self.lobby:
            await self.push_screen(NewTableScreen(self.profile, self.lobby))

    async def action_join_table(self, code: str = "") -> None:
        from lastcard.ui.room.forms import JoinScreen

        if self.lobby:
            try:
                table = await self.lobby.look(code) if code else None
            except LastcardError as error:
                self.profile.notices.tell(str(error))
            else:
                await self.push_screen(JoinScreen(self.profile, self.lobby, table))

    async def _follow_invitation(self, code: str, only_watches: bool) -> None:
        """Go straight to the table, unless the player has yet to give a name."""
        lobby, name = self.lobby, self.profile.settings.name
        assert lobby

        async def find() -> tuple[TableListing, str]:
            return await lobby.join_or_watch(code, name) if name and not only_watches else (await lobby.look(code), "")

        async def found(answer: tuple[TableListing, str]) -> None:
            table, why_watching = answer
            if why_watching:
                self.profile.notices.tell(why_watching)
            if name or only_watches or table.seat is not None:
                await self._go_to_shared_table(table)
            else:
                await self.action_lobby(place=f"t/{table.code}")
                await self.action_join_table(table.code)

        await ask_room(self, find, found, self._turn_to_lobby)

    async def _turn_to_lobby(self, reason: str) -> None:
        self.profile.notices.tell(reason)
        await self.action_lobby()

    async def _go_to_shared_table(self, table: TableListing) -> None:
        from lastcard.ui.room.waiting import WaitingScreen
        from lastcard.ui.table.screen import TableScreen

        assert self.lobby
        place = f"{'w' if table.seat is None else 't'}/{table.code}"
        if not table.hand:
            await self._replace_screens(WaitingScreen(self.profile, self.lobby, table), place)
            return

        async def sit_down() -> tuple[SharedTablePolicy, TableSession]:
            assert self.lobby
            policy = SharedTablePolicy(self.profile, self.lobby, table)
            return policy, await TableSession.open(policy, RESULT_SECONDS)

        async def show(seated: tuple[SharedTablePolicy, TableSession]) -> None:
            self._shared_table, session = seated
            if self._called_to == table.code:
                self._called_to = ""
                self.clear_notifications()
            await self._replace_screens(TableScreen(session), place)
            if table.joined_late:
                self.notify(JOINED_LATE)

        await ask_room(self, sit_down, show, self._turn_to_lobby)

    async def action_say(self) -> None:
        from lastcard.ui.room.say import SayDialog

        seat = self._shared_table.seat
        await self.push_screen(SayDialog(), lambda remark: None if remark is None else seat.say(remark))

    async def action_chat(self) -> None:
        from lastcard.ui.room.chat import ChatDialog

        await self.push_screen(ChatDialog(self._shared_table.lobby, self._shared_table.table))

    async def action_invite(self) -> None:
        from lastcard.ui.room.invite import InviteDialog

        await self.push_screen(
            InviteDialog(self._shared_table.lobby.addresses, self._shared_table.table, self.size.width)
        )

    async def action_join_browser(self) -> None:
        """Over SSH this shows a code, and in a browser it asks for one."""
        from lastcard.ui.room.invite import JoinCodeDialog

        if self.web_page:
            self.web_page.ask_for_join_code()
        elif self.lobby:
            dialog = partial(JoinCodeDialog, self.lobby.addresses.join_page)
            await ask_room(self, self.lobby.join_code, lambda code: self.push_screen(dialog(code)), self._show_notice)

    # From anywhere.

    async def action_back(self) -> None:
        if len(self.pages) > 1:
            await self.pop_screen()
        else:
            await self.action_home()

    async def action_help(self) -> None:
        from lastcard.ui.help.screen import HelpScreen

        await self._kept.open(HelpScreen)

    async def action_scores(self) -> None:
        from lastcard.ui.table.scores import ScoresScreen

        await self._kept.open(ScoresScreen)

    async def action_options(self) -> None:
        from lastcard.ui.settings.options import OptionsScreen

        await self._kept.open(OptionsScreen)

    async def action_jukebox(self) -> None:
        from lastcard.ui.settings.music import MusicScreen

        if not self.audio.can_be_heard and not self.audio.depends_on_ssh_setting:
            await self._say_there_is_no_music()
        elif not self._is_open(MusicScreen):
            await self.push_screen(MusicScreen(self.profile, self.audio))

    async def action_toggle_music(self) -> None:
        if not self.audio.can_be_heard:
            await self._say_there_is_no_music()
            return
        self.audio.previewing = False
        self.profile.change({"music": not self.profile.settings.music})
        self.post_message(SettingsChanged())
        self.clear_notifications()
        self.notify("Music on" if self.profile.settings.music else "Music off", timeout=3)

    async def _say_there_is_no_music(self) -> None:
        if not self._is_open(NoteDialog):
            why = "A card room has only the bell." if self.hosted else self.audio.trouble
            await self.push_screen(NoteDialog("No music here", why))

    async def action_leave(self) -> None:
        async def answered(sure: bool | None) -> None:
            if sure:
                await self.action_home()

        if not self._is_open(YesNoDialog):
            warning = "" if self.profile.guest else self.pages[0].quit_warning  # A guest loses nothing until they quit.
            await self.push_screen(YesNoDialog("Go to the front page?", warning or "You can come back."), answered)

    async def action_quit(self) -> None:
        def answered(sure: bool | None) -> None:
            if sure:
                self.exit()

        if self.pages and not self._is_open(QuitDialog):
            is_at_home = self.pages[-1].IS_FRONT_PAGE
            await self.push_screen(QuitDialog.kept_by(self, self.pages[0].quit_warning, is_at_home), answered)
