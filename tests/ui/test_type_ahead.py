"""Keys and clicks that come faster than the screens can change."""

from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch
from lastcard.profile.profile import Profile
from lastcard.sound import library
from tests.support.pilot import playing
from tools.setups import position_file, prepare_home, saved


def table(folder):
    prepare_home(pause=9)
    return position_file(folder, "R1 B2 G3", "G1 G2", discard="R5")


async def test_a_tune_is_chosen_before_the_music_screen_shows(tmp_path, paths):
    async with playing(table(tmp_path)) as player:
        await player.press("j", "2", "k")
        await player.until(lambda: Profile(paths).settings.tune == list(library.OURS)[1])


async def test_the_table_is_left_before_the_options_show(tmp_path):
    async with playing(table(tmp_path)) as player:
        await player.press("comma", "l")
        await player.see("Carry on")


async def test_a_key_after_the_parameters_goes_to_the_table():
    prepare_home(pause=9)
    async with playing(NewMatch(ONE, 1)) as player:
        await player.press("enter", "space")
        await player.until(lambda: player.app.shown and not player.app.shown.cut)


async def test_a_key_just_before_the_boss_key_still_counts(tmp_path):
    async with playing(table(tmp_path)) as player:
        await player.press("3", "x")
        await player.see("bytes free")
        assert saved().match.round.hands[0] == ["B2", "G3"]


async def test_a_key_after_a_dialog_is_answered_goes_to_the_table(tmp_path):
    async with playing(table(tmp_path)) as player:
        await player.press("q", "n", "3")
        await player.until(lambda: player.app.shown.view.top == "R1")
