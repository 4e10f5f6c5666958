"""What holds on every screen: the boss key, the mouse, the settings, sound and notices. `app` adds the screens."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from inspect import isawaitable
from typing import Any

from textual import events, on, work
from textual.driver import Driver
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen

from lastcard.engine.game import Game
from lastcard.play.actions import Action
from lastcard.play.seat import Update
from lastcard.profile.fields import CARD_BACK, CLOTH, USUAL
from lastcard.profile.profile import Profile
from lastcard.ui.audio import Audio
from lastcard.ui.dialogs.boss import BossScreen
from lastcard.ui.dialogs.question import QuitDialog
from lastcard.ui.dialogs.too_small import TooSmallDialog, at_least_smallest
from lastcard.ui.garbage import collect_after_frame
from lastcard.ui.messages import PlayEffects, SettingsChanged, WhenInSight
from lastcard.ui.page import HEIGHTS, KEYS_EVERYWHERE, WIDTHS, Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.terminal.driver import MouseMode, TerminalApp
from lastcard.ui.terminal.frames import Curtain
from lastcard.ui.terminal.pointer import Pointer
from lastcard.ui.terminal.type_ahead import TypeAhead
from lastcard.ui.terminal.web_page import WebPage
from lastcard.ui.themes import Depth, PaintedTheme, load_theme
from lastcard.ui.widgets.key_button import bindings

SOUND_STARTS_AFTER = 0.2
"""The first screen has the processor to itself for this many seconds."""
SSH_VARIABLES = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
DEPTHS: Mapping[str | None, Depth] = {"truecolor": Depth.TRUE_COLOUR, "256": Depth.COLOURS_256}
URGENT = (
    Action("app.boss", keys=("x", "f9")),
    Action("app.quit", keys=("ctrl+c", "ctrl+q")),
    Action("app.hide", keys=("ctrl+z",)),
    Action("app.redraw", keys=("ctrl+l",)),
)
"""These come before the keys of every screen and dialog, but a text field still gets its letters."""


class BaseApp(TerminalApp):
    """The app without its screens."""

    CSS_PATH = [STYLES / "app.tcss", STYLES / "periods.tcss"]
    TITLE = "Lastcard"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 8
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS = [*bindings(*URGENT, priority=True), *KEYS_EVERYWHERE]

    window: var[Size] = var(Size, init=False)
    """This is the terminal's true size, which may be less than `size`."""

    def __init__(self, profile: Profile, hosted: bool, driver: type[Driver] | None) -> None:
        # In ANSI mode Textual answers NO_COLOR by sending no colour at all, where it would otherwise send greys.
        super().__init__(driver_class=driver, ansi_color="NO_COLOR" in os.environ)
        self.profile = profile
        self.by_touch = profile.by_touch
        self.hosted = hosted
        """This is somebody else's machine, so nothing may name a path, suspend, or make a sound on it."""
        self.web_page = WebPage(self) if profile.in_browser else None
        self.remote = hosted or any(name in os.environ for name in SSH_VARIABLES)
        self.audio = Audio(profile, hosted, self.remote)
        self.type_ahead = TypeAhead(self, self._deliver_input)
        self.place = ""
        """This is the address of the screen at the bottom of the stack."""
        self._pointer = Pointer()
        self._held: list[Callable[[], object]] = []
        """These would show, so they wait for the boss screen to go, or for their own screen to be uncovered."""
        self._notices_showing_until: dict[str, float] = {}
        """Every screen that reads the saves tells of the same bad file, and one toast is enough."""
        self._locked_prizes: frozenset[tuple[str, str]] = frozenset()
        """A chosen prize is trusted until the saves have been read, so that a launch need not wait for them."""
        self._use_theme()

    @property
    def size(self) -> Size:
        return at_least_smallest(super().size)

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def game(self) -> Game | None:
        """Return the game that the player is busy with."""
        return next((page.game for page in reversed(self.pages) if page.game), None)

    @property
    def mode(self) -> str:
        return next((page.mode for page in self.pages if page.mode), "")

    @property
    def shown(self) -> Update | None:
        """Return the match that is on the table."""
        return next((page.shown for page in reversed(self.pages) if page.shown), None)

    @property
    def hiding(self) -> bool:
        return any(isinstance(screen, BossScreen) for screen in self.screen_stack)

    @property
    def mouse_is_on(self) -> bool:
        return self.profile.has_mouse(self.game, self.mode)

    async def replace_screens(self, page: Page, place: str = "") -> None:
        """Leave every screen for this one. If it is a seat, the place is its address in a browser."""
        self.place = place
        if self.web_page:
            self.web_page.show_place(place)
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self.push_screen(page)

    def get_default_screen(self) -> Screen[object]:
        blank = super().get_default_screen()
        self.window = super().size
        Curtain.lower(blank, self.window)
        return blank

    def on_compose(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._follow_screen(), immediate=True)

    def on_mount(self) -> None:
        self.profile.notices.listen(lambda text: self.call_later(self.show_notice, text))
        self.profile.note_first_use()
        self.run_worker(self.type_ahead.run())
        self.post_message(SettingsChanged())

    async def on_unmount(self) -> None:
        self.profile.notices.stop_listening()
        await self.audio.jukebox.close()

    async def on_event(self, event: events.Event) -> None:
        """See each key, mouse event and new size first, as it comes from the driver."""
        if isinstance(event, events.Resize):
            self.window = event.size
            event.size = event.virtual_size = event.container_size = at_least_smallest(event.size)
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.type_ahead.waiting.put_nowait(event)
        else:
            await super().on_event(event)

    def post_display_hook(self) -> None:
        if self.screen_stack and not Curtain.hides(self.screen):
            self.type_ahead.note_prompt()
            collect_after_frame()

    async def _deliver_input(self, event: events.Event) -> None:
        admitted: events.Event | None = event
        if isinstance(event, events.Key):
            admitted = self.type_ahead.admit_key(event)
        elif isinstance(event, events.MouseEvent) and not self.mouse_is_on:
            admitted = None
        elif isinstance(event, events.MouseDown | events.MouseUp):
            admitted = await self._admit_button(event)
        if admitted:
            await super().on_event(admitted)

    async def _admit_button(self, event: events.MouseDown | events.MouseUp) -> events.MouseEvent | None:
        """Act on a boss gesture, or return the event that the screen should get, if any."""
        if isinstance(event, events.MouseUp):
            is_wanted = self._pointer.release(event.button) and self.type_ahead.admit_button(event)
        else:
            self._pointer.press(event.button)
            is_gesture = self._pointer.is_boss_gesture and not self.hiding
            is_wanted = self.type_ahead.admit_button(event, is_gesture) and not is_gesture
            if is_gesture:
                self._pointer.spent = True
                await self.action_boss()
        if not is_wanted:
            return None
        return self.web_page.follow_tap(event) if self.web_page else event

    def watch_window(self) -> None:
        if self.screen_stack:
            Curtain.lower(self.screen, self.window)
            self.call_later(self._cover_if_too_small)

    @on(SettingsChanged)
    def _apply_and_save_settings(self) -> None:
        self._use_theme()
        if {self.profile.settings.card_back, self.profile.settings.cloth} != {USUAL}:
            self._check_prizes()
        self._apply_settings()
        self.run_worker(self.profile.saver.flush, thread=True)

    @on(PlayEffects)
    def _play_effects(self, message: PlayEffects) -> None:
        self.audio.jukebox.effect(*message.names)

    def theme_with(self, card_back: str, cloth: str) -> PaintedTheme:
        depth = Depth.NO_COLOUR if self.no_color else DEPTHS.get(self.console.color_system, Depth.COLOURS_16)
        ascii_only = getattr(sys.__stderr__, "encoding", "") == "ascii"
        return load_theme(self.profile.settings.theme, depth, ascii_only, card_back, cloth)

    def _use_theme(self) -> None:
        chosen = (CARD_BACK.key, self.profile.settings.card_back), (CLOTH.key, self.profile.settings.cloth)
        theme = self.theme_with(*(USUAL if prize in self._locked_prizes else prize[1] for prize in chosen))
        if theme.name != self.theme:
            self.register_theme(theme)
            self.theme = theme.name

    @work(exclusive=True, group="prizes")
    async def _check_prizes(self) -> None:
        from lastcard.profile.stars import unearned

        self._locked_prizes = await asyncio.to_thread(unearned, self.profile.saves, self.profile.settings.as_dict())
        self._use_theme()

    def _apply_settings(self) -> None:
        motion = self.profile.settings.motion
        moving = motion == "on" or (motion == "auto" and not self.remote)
        self.animation_level = "full" if moving else "none"
        if self.terminal:
            self.terminal.set_mouse_mode(self._mouse_mode())
            self.terminal.set_title(BossScreen.WINDOW_TITLE if self.hiding else "")
        if self.audio.follow_settings(silent=self.hiding):
            self.set_timer(SOUND_STARTS_AFTER, self._resume_tune)

    @work
    async def _resume_tune(self) -> None:
        await self.audio.resume_tune()

    def _mouse_mode(self) -> MouseMode:
        if not self.mouse_is_on:
            return MouseMode.OFF
        if self.profile.settings.motion == "off":
            return MouseMode.CLICKS
        return MouseMode.CLICKS_AND_HOVER

    def _follow_screen(self) -> None:
        self._apply_settings()
        self.watch_window()
        if not self.hiding:
            held, self._held = self._held, []
            for act in held:
                self.post_message(WhenInSight(act))

    @on(WhenInSight)
    async def _act_or_hold(self, message: WhenInSight) -> None:
        open_screens = self.screen_stack[1:] if self.pages else self.screen_stack  # The first is the blank of a launch.
        if message.screen and message.screen not in open_screens:
            message.otherwise()
        elif self.hiding or message.screen not in (None, self.screen):
            self._held.append(partial(self._act_or_hold, message))
        elif isawaitable(result := message.act()):
            await result

    def notify(self, message: str, **details: Any) -> None:
        if self.hiding:
            self._held.append(partial(self.notify, message, **details))
        else:
            super().notify(message, **details)

    def _cover_if_too_small(self) -> None:
        """The question about quitting may cover the note, and then keeps to the corner that shows."""
        screen, is_cramped = self.screen, self.window != at_least_smallest(self.window)
        screen.set_class(is_cramped, "-cramped")
        if isinstance(screen, TooSmallDialog):
            if not is_cramped:
                screen.dismiss()
        elif is_cramped and self.pages and not self.hiding and not isinstance(screen, QuitDialog):
            self.push_screen(TooSmallDialog())

    def show_notice(self, text: str) -> None:
        if self.hiding:
            self._held.append(partial(self.show_notice, text))
        elif time.monotonic() >= self._notices_showing_until.get(text, 0):
            self._notices_showing_until[text] = time.monotonic() + self.NOTIFICATION_TIMEOUT
            self.notify(text, severity="warning", markup=False)

    def clear_notifications(self) -> None:
        self._notices_showing_until.clear()
        super().clear_notifications()

    def bell(self) -> None:
        if self.profile.settings.beep and not self.hiding:
            super().bell()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Nothing but the boss screen may show while it is up, so the other keys become "any key"."""
        return not self.hiding or action in ("boss", "redraw")

    async def action_boss(self) -> None:
        if not self.hiding:
            self.clear_notifications()
            await self.push_screen(BossScreen())

    async def action_hide(self) -> None:
        """Give the terminal back to the shell, if there is one that can return it."""
        if self.terminal and not self.hosted and self.terminal.can_hide:
            self.audio.follow_settings(silent=True)
            self.terminal.suspend("Hidden. Type fg to return.")
            self._apply_settings()
        else:
            await self.action_boss()

    def action_redraw(self) -> None:
        if self.terminal:
            self.terminal.redraw()
