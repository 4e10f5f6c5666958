"""The front page, registration and the parameters."""

import tomllib

from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch
from lastcard.profile.profile import Profile
from tests.support.screen import playing, saved
from tests.support.setups import position_file, prepare_home


async def test_enter_alone_leads_from_a_first_launch_to_the_table(paths):
    async with playing() as player:
        await player.matches("first-launch")
        await player.press("enter", "enter")
        await player.matches("parameters")
        await player.press("enter")
        await player.see("Cut for dealer")
    assert Profile(paths).registration.registered
    assert (saved().match.setup.seats, saved().match.setup.target) == (4, 500)


async def test_no_goes_to_the_fields_where_x_is_a_letter_and_bad_values_are_explained(paths):
    prepare_home()
    async with playing(NewMatch(ONE, 7)) as player:
        await player.press("n", *"Max Q?", "enter", *"12")
        await player.click("YES")
        await player.until(lambda: any("Pause" in line and "from 0 to 9" in line for line in player.lines))
        await player.press("4", "enter", "right", "enter", "9")
        await player.click("YES")
        await player.see("Cut for dealer")
        wanted = {"name": "Max Q?", "pause": 4, "points": 550, "opponents": 9, "verify": False}
        await player.until(lambda: tomllib.loads(paths.settings.read_text()) == wanted)
    assert (saved().match.setup.seed, saved().players[0].name, len(saved().players)) == (7, "Max Q?", 10)


async def test_unregistered_fields_are_locked_until_registering():
    prepare_home(registered=False, name="Max")
    async with playing(NewMatch(ONE)) as player:
        await player.see("day 1 of 30")
        assert (player.text.count("Locked until you register"), "Max" in player.text) == (3, False)
        await player.press("r")
        await player.see("Max")
        assert "Locked" not in player.text


async def test_an_unfinished_match_is_offered_and_enter_resumes_it(tmp_path):
    prepare_home()
    async with playing(position_file(tmp_path, "R7 B2", "G1", discard="R5", draw="Y1")) as player:
        await player.press("d")
        await player.see("You draw 1 card")
    async with playing() as player:
        await player.see("Resume your match?")
        await player.press("enter")
        await player.see("You draw 1 card")
        assert "Y1" in player.text
