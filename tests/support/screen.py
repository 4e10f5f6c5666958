"""Drives the application without a terminal, and reads what it shows."""

import asyncio
import os
from contextlib import asynccontextmanager
from pathlib import Path

from rich.cells import cell_len
from textual import events

from lastcard.old_ui.app import LastcardApp
from lastcard.old_ui.session import Session
from lastcard.play.starting import play_on_from_file
from lastcard.profile.match_files import FINISHED, UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.storage.record import open_file

SNAPSHOTS = Path(__file__).parents[1] / "old_ui" / "snapshots"


def saved():
    return open_file(saved_files(user_paths().matches, UNFINISHED, FINISHED)[0])


def saved_moves():
    return [str(move) for move in saved().match.moves[-1]]


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def settle(self):
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def until(self, condition):
        try:
            async with asyncio.timeout(20):
                while not condition():
                    await self.pilot.pause(0.005)
        except TimeoutError:
            raise AssertionError(f"Gave up waiting. The screen shows:\n{self.text}") from None

    async def see(self, text):
        await self.until(lambda: text in self.text)

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.settle()

    def find(self, text):
        """The lowest place where `text` shows."""
        y, line = next((y, line) for y, line in reversed(list(enumerate(self.lines))) if text in line)
        return cell_len(line[: line.index(text)]), y

    async def mouse(self, *changes, at=(0, 8)):
        """A positive number presses that button, and a negative one releases it."""
        for change in changes:
            kind = events.MouseDown if change > 0 else events.MouseUp
            self.app.post_message(kind(None, *at, 0, 0, abs(change), False, False, False))
        await self.settle()

    async def click(self, text, button=1):
        await self.see(text)
        await self.mouse(button, -button, at=self.find(text))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: len(self.lines) == height and cell_len(self.lines[0]) == width)
        await self.settle()

    async def matches(self, name):
        """Compare with a snapshot. UPDATE_SNAPSHOTS=1 writes it instead."""
        path = SNAPSHOTS / f"{name}.txt"

        def shown():
            return "".join(f"{line.rstrip()}\n" for line in self.lines)

        if os.environ.get("UPDATE_SNAPSHOTS"):
            await self.pilot.pause(0.3)
            path.write_text(shown(), "utf-8")
        await self.until(lambda: shown() == path.read_text("utf-8"))


@asynccontextmanager
async def playing(start=None, size=(80, 24)):
    """`start` may be the path of a position file."""
    profile = Profile(user_paths())
    session = Session(profile)
    session.remote = True  # No card is ever in flight.
    app = LastcardApp(session, play_on_from_file(profile, start) if isinstance(start, Path) else start)
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot)
        await player.settle()
        if isinstance(start, Path):
            await player.see("hand 1" if size[0] >= 100 else "")
            await player.until(lambda: app.screen.update is not None)
            await player.settle()
        yield player
