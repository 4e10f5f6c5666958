"""The help."""

import pytest

from lastcard.games import GAMES
from lastcard.ui.help.screen import HelpScreen
from lastcard.ui.kept import Situation
from tests.support.pilot import playing
from tools.setups import prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


async def open_help(player, game, rules=(), hosted=False):
    lobby = object() if hosted else None
    await player.app.push_screen(HelpScreen(Situation(player.app.profile, lobby, game, "", frozenset(rules), None)))


async def test_keys_and_clicks_turn_the_pages_and_any_other_key_goes_back():
    async with playing(size=(40, 16)) as player:
        await player.press("question_mark", "right")
        await player.see("7♣")
        await player.click("Keys")
        await player.see("1 to 9")
        await player.press("end")
        await player.click("Next page: Mouse")
        await player.see("Click to draw")
        await player.press("tab")
        await player.see("The aim")
        await player.press("left")
        await player.see("Click to draw")
        await player.press("z")
        await player.see("MATCHES")


async def test_a_click_on_the_text_goes_back():
    async with playing() as player:
        await player.click("Help")
        await player.click("The aim")
        await player.see("MATCHES")


async def test_house_rules_come_first():
    async with playing() as player:
        await open_help(player, GAMES["one"], ["stacking"])
        await player.see("stacking")
        assert player.find("House rules")[1] < player.find("The aim")[1]


@pytest.mark.parametrize(
    ("game", "hosted", "listed", "left_out"),
    [("one", False, ["Declare, before", "Ctrl+Z"], "Sort the"), ("eights", True, ["Sort the", "Tables"], "Ctrl+Z")],
)
async def test_only_the_keys_that_work_are_listed(game, hosted, listed, left_out):
    async with playing(size=(100, 40)) as player:
        await open_help(player, GAMES[game], hosted=hosted)
        await player.press("right")
        for text in listed:
            await player.see(text)
        assert left_out not in player.text


async def test_a_third_game_has_help(third_game):
    async with playing() as player:
        await open_help(player, third_game)
        await player.see("They skip a seat.")
