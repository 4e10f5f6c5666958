"""The statistics."""

import asyncio
import re

import pytest

from tests.support.histories import finished, keep, keep_a_season
from tests.support.pilot import SIZES, playing
from tools.setups import prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


def row(player, name):
    line = next(line for line in player.lines if name in line)
    return re.findall(r"[\d.]+%?", line)


@pytest.mark.parametrize("size", [*SIZES, (40, 16)])
async def test_statistics_come_from_the_saved_matches(paths, size):
    keep_a_season(paths)
    async with playing(size=size) as player:
        await player.click("STATS")
        await player.see("played")
        await player.press("end")
        await player.see("1 unfinished")
        assert row(player, "ONE easy") == ["4", "25%", "0.8"]
        assert row(player, "All") == ["12", "58%", "0.4"]


async def test_the_ratings_and_the_rivals_are_a_click_or_a_key_away(paths):
    keep_a_season(paths)
    async with playing() as player:
        await player.press("s")
        await player.click("Ratings")
        await player.see("12 rated")
        assert row(player, "normal")[0] == "1500"
        await player.press("right")
        await player.see("Mabel You lead 7 to 5")
        await player.see("L W W L W W W")
        await player.click("Mabel")
        await player.see("ONE rated 15")


async def test_practice_is_listed_but_makes_no_record(paths):
    keep(paths, finished(True), practice=True)
    async with playing() as player:
        await player.press("s")
        await player.see("your record starts here")
        assert row(player, "Practice") == ["1", "100%", "0.0"]
        await player.press("enter")
        await player.see("MATCHES")


@pytest.mark.parametrize("turns_of_the_loop", range(4))
async def test_leaving_just_as_the_figures_arrive_goes_back(monkeypatch, turns_of_the_loop):
    is_ready = asyncio.Event()

    async def when_ready(add_up):
        await is_ready.wait()
        return add_up()

    monkeypatch.setattr("lastcard.ui.history.stats.run_in_thread", when_ready)
    async with playing() as player:
        await player.press("s")
        await player.see("Adding up")
        player.app.call_next(player.app.pop_screen)
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        is_ready.set()
        await player.see("CIRCUIT")
        await player.press("f1")
        await player.see("turn the page")
