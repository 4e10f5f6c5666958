"""Drives the app with Textual's pilot, and reads what it shows."""

import asyncio
import os
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack

from lastcard.play.starting import play_on_from_file
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.ui.app import LastcardApp
from lastcard.ui.terminal.frames import Curtain
from tools.setups import single_spaced

SIZES = [(80, 24), (140, 40)]
PATIENCE_SECONDS = float(os.environ.get("PATIENCE", 20))
POLL_SECONDS = 0.02
A_WHILE = 60.0
PARSED_SHEETS = defaultdict(dict)
"""For each theme's variables, these are the stylesheets that any app in this process has parsed."""


def key_event(key):
    return events.Key(key, " " if key == "space" else key if len(key) == 1 else None)


def button_event(change, at):
    """A positive number presses that button, and a negative one releases it."""
    kind = events.MouseDown if change > 0 else events.MouseUp
    return kind(None, *at, 0, 0, abs(change), False, False, False)


def is_busy(node):
    """Tell whether a widget is doing anything but waiting for its next message."""
    queue = node._message_queue
    return not queue.empty() or not queue.ready_event._waiters


class Player:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot
        self._clock = events.Event().time + 60 * A_WHILE
        """This runs ahead of the app's, so that the player has seen every prompt, and never has to sleep."""

    def send(self, *inputs, after=A_WHILE):
        """Queue events that arrive together, this long after the last ones by the player's own clock."""
        self._clock += after
        for event in inputs:
            event.time = self._clock
            self.app.post_message(event)

    @property
    def lines(self):
        width, height = self.app.window
        visible_screen_stack.set(self.app._background_screens)  # Or a dialog would paint, and keep, a blank behind it.
        return [strip.crop(0, width).text for strip in self.app.screen._compositor.render_strips()[:height]]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def _let_widgets_catch_up(self):
        """The pilot's own pause sends every widget a message, which would be a third of all that a test sends."""
        if any(map(is_busy, [self.app, *self.app.screen.walk_children(with_self=True)])):
            await self.pilot.pause(0)
        else:
            self.app.screen._on_timer_update()  # The pause ends with this, which lays out and paints what is due.

    async def settle(self):
        await self._let_widgets_catch_up()
        handled = asyncio.ensure_future(self.app.type_ahead.waiting.join())
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not handled.done() and self.app.return_code is None:
                await asyncio.wait([handled], timeout=0.1)
        handled.cancel()
        await self._let_widgets_catch_up()

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    await asyncio.sleep(POLL_SECONDS)
        except TimeoutError:
            raise AssertionError(f"Gave up waiting. The screen shows:\n{self.text}") from None

    def shows(self, *texts):
        screen = self.text
        return all(text in screen or text in single_spaced(screen) for text in texts)

    async def see(self, *texts):
        """Wait until all of the texts show at once, on a screen that has settled and so would be sent to a terminal."""
        await self.until(lambda: not Curtain.hides(self.app.screen) and self.shows(*texts))

    async def press(self, *keys):
        """Send the keys all at once, as a fast typist on a slow link does."""
        self.send(*map(key_event, keys))
        await self.settle()

    def find(self, text):
        """Return the lowest place where the text shows."""
        y, line = next((y, line) for y, line in reversed(list(enumerate(self.lines))) if text in line)
        return cell_len(line[: line.index(text)]), y

    async def mouse(self, *changes, at=(0, 8)):
        self.send(*(button_event(change, at) for change in changes))
        await self.settle()

    async def hover(self, at):
        self.app.post_message(events.MouseMove(None, *at, 0, 0, 0, False, False, False))
        await self.settle()

    async def click(self, text, button=1):
        """Click where the text shows. Unlike the pilot's own click, this passes the app's rules for the mouse."""
        await self.see(text)
        await self._let_widgets_catch_up()  # A terminal gets no frame while a layout is due, but a test can read one.
        await self.see(text)
        await self.mouse(button, -button, at=self.find(text))

    async def click_widget(self, selector):
        await self._let_widgets_catch_up()
        x, y = self.app.screen.query_one(selector).region.center
        await self.mouse(1, -1, at=(int(x), int(y)))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: len(self.lines) == height and cell_len(self.lines[0]) == width)
        await self.settle()


def share_parsed_sheets(sheets):
    """Textual keeps what it has parsed for one app only, and the tests start hundreds."""
    set_variables = sheets.set_variables

    def set_variables_and_share(variables):
        sheets._parse_cache = {}  # Textual is about to empty it.
        set_variables(variables)
        sheets._parse_cache = PARSED_SHEETS[frozenset(variables.items())]

    sheets.set_variables = set_variables_and_share


def new_app(start=None, lobby=None, profile=None):
    """`start` may be the path of a position file. As over SSH, nothing moves unless motion is on."""
    profile = profile or Profile(user_paths())
    if isinstance(start, Path):
        start = play_on_from_file(profile, start)
    app = LastcardApp(profile, start, lobby)
    app.remote = app.audio.remote = True
    share_parsed_sheets(app.stylesheet)
    return app


async def sit_at(pilot):
    """Return a player, once the first screen is there."""
    player = Player(pilot.app, pilot)
    await player.until(lambda: pilot.app.pages)
    await player.settle()
    return player


@asynccontextmanager
async def playing(start=None, size=(80, 24), lobby=None, profile=None):
    async with new_app(start, lobby, profile).run_test(size=size, notifications=True, tooltips=True) as pilot:
        yield await sit_at(pilot)
