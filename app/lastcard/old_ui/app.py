"""The application: it owns the stack of screens, and sees all input first, in order."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from textual import events

from lastcard.engine.game import Game
from lastcard.old_ui import screens
from lastcard.old_ui.audio import Audio
from lastcard.old_ui.palette import STYLES, Palette
from lastcard.old_ui.pointer import Pointer
from lastcard.old_ui.screens.boss import BossScreen
from lastcard.old_ui.screens.page import Page
from lastcard.old_ui.session import Session
from lastcard.old_ui.terminal import TerminalApp, has_job_control
from lastcard.play.seat import Update
from lastcard.play.starting import NewMatch, Start, take_seat
from lastcard.profile.match_files import SavedMatch

if TYPE_CHECKING:
    from lastcard.server.protocol import TableListing

SOUND_STARTS_AFTER = 0.2
"""Seconds. The first screen gets the processor first."""


class LastcardApp(TerminalApp):
    CSS_PATH = sorted(STYLES.glob("*.tcss"))
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None

    def __init__(self, session: Session, start: Start = None) -> None:
        super().__init__()
        self.session = session
        self.palette = Palette(session.profile.settings.theme, self.colours)
        self.audio = Audio(session)
        self._start_at = start
        self._pointer = Pointer()

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def game(self) -> Game | None:
        """The game that the player is busy with."""
        return next((page.game for page in reversed(self.pages) if page.game), None)

    @property
    def shown(self) -> Update | None:
        """The match that is on the table."""
        return next((page.update for page in reversed(self.pages) if page.update), None)

    def on_mount(self) -> None:
        loop = asyncio.get_running_loop()
        self.session.profile.notices.listen(lambda text: loop.call_soon_threadsafe(self._tell, text))
        self.session.profile.note_first_use()
        free = isinstance(self._start_at, NewMatch) and not self.session.profile.locks(self._start_at.game)
        if free or isinstance(self._start_at, SavedMatch) or self.session.profile.registration.registered is not None:
            self.go(self._start_at)
        else:
            self.open(screens.HomeScreen(self.session, then=self._start_at))
        self.store()

    async def on_unmount(self) -> None:
        await self.audio.jukebox.close()
        self.session.profile.notices.stop_listening()

    def go(self, start: Start) -> None:
        """Leave every screen for the table, the parameters or the front page."""
        if isinstance(start, SavedMatch):
            self.replace_all(
                screens.TableScreen(
                    self.session, take_seat(self.session.profile, start), start.record.match.game, start
                )
            )
        elif isinstance(start, NewMatch):
            self.replace_all(screens.ParametersScreen(self.session, start))
        else:
            self.replace_all(screens.HomeScreen(self.session))

    def go_to_table(self, table: "TableListing") -> None:
        assert self.session.lobby
        screen = screens.SharedScreen if table.hand else screens.WaitingScreen
        self.replace_all(screen(self.session, self.session.lobby, table))

    def replace_all(self, page: Page) -> None:
        for old in self.pages:
            old.leave()
            self.pop_screen()
        self.open(page)

    def open(self, page: Page) -> None:
        if self.pages:
            self.pages[-1].covered = True
        self.push_screen(page)
        self.apply_settings()

    def back(self) -> None:
        self.pages[-1].leave()
        self.pop_screen()
        self.pages[-1].covered = False
        self.apply_settings()

    def open_help(self) -> None:
        if not isinstance(self.screen, screens.HelpScreen | screens.ScoresScreen):
            self.open(screens.HelpScreen(self.session, self.game, self.shown))

    def open_scores(self) -> None:
        if not isinstance(self.screen, screens.HelpScreen | screens.ScoresScreen):
            self.open(screens.ScoresScreen(self.session, self.shown))

    def open_boss(self) -> None:
        if not isinstance(self.screen, BossScreen):
            self.open(BossScreen(self.session))

    def open_jukebox(self) -> None:
        if not any(isinstance(page, screens.MusicScreen) for page in self.pages):
            self.open(screens.MusicScreen(self.session))

    def hide(self) -> None:
        """Give the terminal back to the shell, if there is one that can return it."""
        if self.terminal and not self.session.hosted and has_job_control():
            self.audio.follow(silent=True)
            self.terminal.suspend("Hidden. Type fg to return.")
            self.apply_settings()
        else:
            self.open_boss()

    def ring(self) -> None:
        if self.session.profile.settings.beep and not isinstance(self.screen, BossScreen):
            self.bell()

    def change_settings(self, changes: dict[str, object]) -> None:
        self.session.profile.change(changes)
        self.apply_settings()
        self.store()

    def apply_settings(self) -> None:
        if self.palette.theme != self.session.profile.settings.theme:
            self.palette = Palette(self.session.profile.settings.theme, self.colours)
            self.screen.refresh()
        if self.terminal:
            profile = self.session.profile
            self.terminal.report_mouse(profile.in_force(self.game).mouse if self.game else profile.settings.mouse)
            self.terminal.disguise(isinstance(self.screen, BossScreen))
        if self.audio.follow(silent=isinstance(self.screen, BossScreen)):
            self.set_timer(SOUND_STARTS_AFTER, lambda: self._in_background(self.audio.resume_tune))

    def store(self) -> None:
        self.run_worker(asyncio.to_thread(self.session.profile.saver.flush))

    def _tell(self, problem: str) -> None:
        self.session.problems.append(problem)
        if self.pages:
            self.pages[-1].show_problems()

    def _in_background(self, job: Callable[[], Awaitable[str]]) -> None:
        """The job returns anything that the player should be told."""

        async def run() -> None:
            if problem := await job():
                self._tell(problem)

        self.run_worker(run())

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(page := self.screen, Page):
            self._route(event, page)

    def _route(self, event: events.Event, page: Page) -> None:
        if isinstance(event, events.Key):
            key = event.character if event.is_printable and event.character else event.key
            if key == "f9" or (key in ("x", "X") and not page.typing):
                self.open_boss()
            elif key == "ctrl+l" and self.terminal:
                self.terminal.redraw()
            else:
                page.press(key)
        elif isinstance(event, events.Paste) and page.typing:
            for char in filter(str.isprintable, event.text[:500]):
                page.press(char)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            page.wheel(-1 if isinstance(event, events.MouseScrollUp) else 1)
        elif isinstance(event, events.MouseDown):
            if self._pointer.press(event.button, gestures=not isinstance(page, BossScreen)):
                self.open_boss()
        elif isinstance(event, events.MouseUp) and self._pointer.release(event.button):
            page.click(event.button, event.x, event.y)
