"""What every full screen has in common."""

import asyncio

from textual import work
from textual.widgets import Label

from lastcard.ui.page import Page
from tests.support.pilot import playing
from tools.setups import prepare_home


class SlowToGo(Label):
    """It holds its screen half removed, and lets the screen's work end just then."""

    async def on_unmount(self):
        page = self.screen
        while page.query("#answer"):
            await asyncio.sleep(0)
        page.may_answer.set()
        while not page.worker.is_finished:
            await asyncio.sleep(0)


class WorkingPage(Page):
    IS_FOR_READING = True

    def compose(self):
        yield Label("Still working", id="answer")
        yield SlowToGo()

    def on_mount(self):
        self.may_answer = asyncio.Event()
        self.worker = self.answer()

    @work
    async def answer(self):
        await self.may_answer.wait()
        self.query_one("#answer").update("Done")


async def test_work_that_ends_just_as_the_player_leaves_its_screen_crashes_nothing():
    prepare_home()
    async with playing() as player:
        page = WorkingPage(player.app.profile)
        await player.app.push_screen(page)
        await player.see("Still working")
        await player.press("escape")
        await player.until(lambda: page.worker.is_finished)
        await player.see("CIRCUIT")
