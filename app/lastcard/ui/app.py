"""The app knows which screens there are, and which leads to which. It leaves a card room's to `RoomVisit`.

Each screen is imported when it is first opened, so that a launch waits for one screen only.
"""

import asyncio
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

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
from lastcard.play.starting import Invited, NewMatch, Start, deal_quick_match
from lastcard.play.table.match import policy_for
from lastcard.play.table.policy import ReplayOf, ReviewOf, TablePolicy
from lastcard.play.table.session import RESULT_SECONDS, TableSession
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.quota import NoRoom
from lastcard.profile.registration import registration_offer
from lastcard.room.protocol import TableListing
from lastcard.storage.record import Record
from lastcard.ui.base_app import BaseApp
from lastcard.ui.dialogs.question import NoteDialog, QuitDialog, YesNoDialog, if_yes
from lastcard.ui.kept import KeptScreens, Situation
from lastcard.ui.messages import Go, MatchChanged, SettingsChanged, WhenInSight
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import Sheets
from lastcard.ui.themes import styles_for_new_suits

if TYPE_CHECKING:
    from lastcard.room.client import LobbyClient
    from lastcard.ui.room.visit import RoomVisit


class LastcardApp(BaseApp):
    """The game as a Textual app, which leads from screen to screen."""

    stylesheet: Sheets

    def __init__(
        self,
        profile: Profile,
        start: Start = None,
        lobby: "LobbyClient | None" = None,
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(profile, hosted=lobby is not None, driver=driver)
        self.lobby = lobby
        self.daily_played = ""
        """This is the date of the last daily match that was shown."""
        self._first_stop = start
        self._kept = KeptScreens(self, self._situation)
        self.stylesheet = Sheets(variables=self.get_css_variables())
        self.stylesheet.add_source(styles_for_new_suits())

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
            self.run_worker(self._room.follow_news(), group="news")

    async def _offer_registration(self, then: NewMatch) -> None:
        async def answered(wanted: bool | None) -> None:
            self.profile.register(bool(wanted))
            self.post_message(SettingsChanged())
            await self._go(then)

        text = registration_offer(unlocks_mouse="mouse" in self.profile.locks(then.game))
        if not self.pages:
            await self.action_home()
        await self.push_screen(YesNoDialog(f"Register {then.game.title}?", text), answered)

    @on(Go)
    async def _go_as_asked(self, message: Go) -> None:
        if message.screen in (None, *self.screen_stack):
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
            case ReplayOf():
                await self._replay(place)
            case Invited():
                await self._room.follow_invitation(place)
            case TableListing():
                await self._room.go_to_table(place)
            case _:
                await self._set_exercise(place)

    def _is_open(self, *kinds: type[Screen[None]] | type[Screen[bool]]) -> bool:
        return any(isinstance(screen, kinds) for screen in self.screen_stack)

    # Playing.

    async def action_home(self) -> None:
        from lastcard.ui.home.screen import HomeScreen

        table = await self._room.own_table() if self.lobby else None
        await self.replace_screens(HomeScreen(self.profile, self.lobby, self.audio, table))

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
            await self.replace_screens(ParametersScreen(self.profile, wanted))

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
            await self.replace_screens(table, f"match/{saved.file.path.stem}" if saved.file.path else "")

    async def _offer_to_make_room(self, reason: str) -> None:
        await self.action_home()
        dialog = YesNoDialog("No room for a new match", f"{reason}\n\nSee your matches now?")
        await self.push_screen(dialog, if_yes(self.action_matches))

    async def action_circuit(self, just_won: bool = False) -> None:
        from lastcard.profile.stars import read_stars
        from lastcard.ui.circuit.screens import EndingScreen, LadderScreen

        earned = await asyncio.to_thread(read_stars, self.profile.saves, ladder())
        climb = read_climb(self.profile)
        with self.batch_update():
            await self.replace_screens(LadderScreen(self.profile, climb, earned))
            if just_won:
                await self.push_screen(EndingScreen(self.profile, climb.progress))

    # Looking back.

    async def action_matches(self) -> None:
        from lastcard.ui.history.matches import MatchesScreen

        await self.push_screen(MatchesScreen(self.profile))

    async def action_stats(self) -> None:
        from lastcard.ui.history.stats import StatsScreen

        await self.push_screen(StatsScreen(self.profile))

    async def _replay(self, wanted: ReplayOf) -> None:
        from lastcard.play.table.replay import ReplayPolicy

        policy = ReplayPolicy(self.profile, wanted.record, wanted.start, can_export=not self.hosted)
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
        from lastcard.play.puzzle_sets import PuzzleSet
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

    @cached_property
    def _room(self) -> "RoomVisit":
        from lastcard.ui.room.visit import RoomVisit

        assert self.lobby
        return RoomVisit(self, self.lobby)

    async def action_lobby(self) -> None:
        await self._room.open_lobby()

    async def action_everyone(self) -> None:
        await self._room.open_everyone()

    async def action_new_table(self) -> None:
        await self._room.open_new_table()

    async def action_join_table(self, code: str = "") -> None:
        await self._room.open_join_form(code)

    async def action_join_browser(self) -> None:
        await self._room.join_browser()

    async def action_say(self) -> None:
        await self._room.open_remarks()

    async def action_chat(self) -> None:
        await self._room.open_chat()

    async def action_invite(self) -> None:
        await self._room.open_invitation()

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
        if not self._is_open(YesNoDialog):
            warning = "" if self.profile.guest else self.pages[0].quit_warning  # A guest loses nothing until they quit.
            dialog = YesNoDialog("Go to the front page?", warning or "You can come back.")
            await self.push_screen(dialog, if_yes(self.action_home))

    async def action_quit(self) -> None:
        if self.pages and not self._is_open(QuitDialog):
            dialog = QuitDialog.kept_by(self, self.pages[0].quit_warning, is_at_home=self.pages[-1].IS_FRONT_PAGE)
            await self.push_screen(dialog, if_yes(self.exit))
