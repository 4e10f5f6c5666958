import re

import pytest

from lastcard.games import GAMES, LESSON_FILES
from lastcard.play.lesson import start_lesson
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.profile.statistics import stats
from lastcard.ui.table.piles import DrawPile
from tests.games.trio import TRIO
from tests.support.pilot import playing
from tools.setups import prepare_home, saved, saved_moves

INSTRUCTION = re.compile(r"▶ Click (.+), or press (\w+)\.")
THE_END = "Why low scores win"


def learning(key, **options):
    profile = Profile(user_paths())
    return playing(start_lesson(profile, GAMES[key]), profile=profile, **options)


async def do_as_told(player, by_mouse=False, steps=30):
    """Follow the instructions on the screen, as somebody would who knows nothing else."""
    for _ in range(steps):
        await player.until(lambda: INSTRUCTION.search(player.text) or THE_END in player.text)
        if THE_END in player.text:
            return
        target, key = INSTRUCTION.search(player.text).groups()
        before = player.app.screen.prompt
        if not by_mouse:
            await player.press(*key.lower())
        elif target == "the deck":
            await player.click_widget(DrawPile)
        elif key.isdigit():
            await player.click("THIS")
        else:
            await player.click(target)
        await player.until(lambda before=before: player.app.screen.prompt != before)


@pytest.mark.parametrize("key", LESSON_FILES)
async def test_clicks_finish_a_lesson_unregistered_and_it_leads_to_a_quick_match(key):
    prepare_home(registered=False, verify=True)
    async with learning(key) as player:
        await do_as_told(player, by_mouse=True)
        await player.see("You win the match")
        assert stats(match.summary for match in player.app.profile.saves.listed()) == stats([])
        await player.until(lambda: player.app.screen.state.turn.can_go_on)
        await player.click("QUICK MATCH")
        await player.see({"one": "to 100", "eights": "to 60"}[key])
    assert (saved().mode, saved().match.game.key, saved().practice) == ("quick", key, False)


@pytest.mark.parametrize("key", LESSON_FILES)
async def test_a_lesson_is_resumed_after_a_quit_and_finished_by_keys(key):
    prepare_home()
    async with learning(key) as player:
        await do_as_told(player, steps=2)
        await player.see("· Drawing")
        await player.press("q")
        await player.see("Your lesson is saved.")
    async with playing() as player:
        await player.see(f"Your lesson in {GAMES[key].title}")
        await player.press("r")
        await player.see("· Drawing")
        await do_as_told(player)
        await player.see("You win the match")


async def test_slips_are_explained_and_cost_nothing():
    prepare_home()
    async with learning("one") as player:
        await player.press("1")
        await player.see("the blue 5 won't go on the red 3")
        await player.see("▶ Click the red 7, or press 6.")
        await player.press("p")
        await player.see("No harm done, dear. Draw a card before you pass.")
        assert saved_moves() == []
        await do_as_told(player, steps=10)
        await player.see("Declaring ONE")
        await player.press("1")
        await player.see("Not so fast!")
        await player.see("2 cards to go")


async def test_another_legal_move_is_taken_in_its_stride_and_escape_leaves():
    prepare_home()
    async with learning("one", size=(140, 40)) as player:
        await player.press("d")
        await player.see("7 cards to go")
        await player.see("Click the red 7")
        await player.press("f2")
        await player.see("A lesson lasts one hand")
        await player.press("space")
        await player.press("escape")
        await player.see("Your lesson in ONE with Mabel")


async def test_a_first_launch_offers_the_lesson_and_the_second_click_plays_a_card():
    async with playing() as player:
        await player.click("New here?")
        await player.click("THIS")
        await player.see("5 cards to go")
    assert saved_moves()[0] == "play R7"


async def test_a_game_with_no_lesson_offers_none(monkeypatch):
    monkeypatch.setitem(GAMES, TRIO.key, TRIO)
    prepare_home()
    async with playing(size=(140, 50)) as player:
        await player.see("TRIO")
        assert (player.text.count("QUICK"), player.text.count("LEARN")) == (3, 2)
