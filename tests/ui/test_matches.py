"""The list of saved matches."""

import shutil
import threading

import pytest
from textual import events

from lastcard.profile import counting
from lastcard.profile.profile import Profile
from lastcard.profile.saves import Saves
from tests.support.histories import finished, keep, unfinished
from tests.support.pilot import playing
from tools.setups import position, prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


async def test_deleting_asks_first_and_enter_means_no(paths):
    keep(paths, unfinished())
    keep(paths, finished(True))
    async with playing() as player:
        await player.click("MATCHES")
        await player.click("won")
        await player.see("2 of 2")
        assert "RESUME" not in player.text
        await player.press("r", "d", "enter", "d")
        await player.see("Delete this match?")
        assert len(Profile(paths).saves.listed()) == 2
        await player.press("y")
        await player.see("1 of 1")
    assert [match.summary.outcome for match in Profile(paths).saves.listed()] == ["unfinished"]


async def test_deleting_a_win_on_the_circuit_says_that_its_stars_go(paths):
    keep(paths, finished(True), mode="circuit")
    async with playing() as player:
        await player.press("a", "d")
        await player.see("Delete this match?", "stars")


async def test_a_deleted_match_is_no_longer_offered(paths):
    keep(paths, unfinished())
    async with playing() as player:
        await player.press("a", "d", "y")
        await player.see("Nothing is saved yet")
        await player.press("r", "p", "v", "d", "down", "end")
        await player.click("BACK")
        await player.see("No record yet")
        assert "RESUME" not in player.text


async def test_the_match_that_was_asked_about_is_deleted_though_the_list_has_changed(paths, monkeypatch):
    asked_about = keep(paths, unfinished())
    may_list, listed = threading.Event(), Saves.listed
    async with playing() as player:
        await player.press("a", "p")
        await player.see("Replay: hand 1")
        from_another_window = keep(paths, unfinished(), day=1)
        monkeypatch.setattr(Saves, "listed", lambda saves: may_list.wait(60) and listed(saves))
        await player.press("escape", "d")
        await player.see("Delete this match?")
        may_list.set()
        await player.see("1 of 2")
        await player.press("y")
        await player.see("1 of 1")
    assert from_another_window.exists() and not asked_about.exists()


async def test_todays_daily_is_kept(paths):
    keep(paths, finished(True), daily=str(counting.today())).touch()
    async with playing() as player:
        await player.press("a", "d")
        await player.see("first try at today's daily")
        assert "Delete this match?" not in player.text


@pytest.mark.parametrize(
    ("key", "words"),
    [("enter", "Your turn"), ("r", "Your turn"), ("p", "Replay: hand 1"), ("v", "Review this match?")],
)
async def test_an_older_match_can_be_opened(paths, key, words):
    keep(paths, position("7H", "2C", game="eights", discard="5H"))
    keep(paths, unfinished(), day=1)
    async with playing() as player:
        await player.press("a", "down")
        await player.see("Crazy Eights, 2 seats")
        await player.press(key)
        await player.see(words)
        if key == "v":
            await player.press("y")
        await player.see("Crazy Eights · Review" if key == "v" else "7♥")


async def test_a_match_that_has_gone_is_reported_and_dropped(paths):
    path = keep(paths, finished(True))
    async with playing() as player:
        await player.press("a")
        await player.see("1 of 1")
        path.unlink()
        await player.press("p")
        await player.see("The saved match")
        await player.see("Nothing is saved yet")


async def test_a_long_list_is_shown_a_screenful_at_a_time(paths):
    oldest = keep(paths, finished(True))
    newer = keep(paths, finished(False), day=1)
    for number in range(998):
        shutil.copy(newer, oldest.with_name(f"{number}.json"))
    async with playing() as player:
        await player.press("a", "end")
        await player.see("1,000 of 1,000")
        await player.see("won")
        assert player.app.screen.query_one("DataTable").row_count < 24
        await player.press("home")
        await player.click("▼")
        await player.see(" 16 of 1,000")
        player.app.post_message(events.MouseScrollUp(None, 10, 10, 0, 0, 0, False, False, False))
        await player.see(" 15 of 1,000")
        assert "won" not in player.text
