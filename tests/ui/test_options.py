"""The options and the music selector, whose changes take effect at once."""

import tomllib
from contextlib import asynccontextmanager

import pytest

from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch
from lastcard.sound import library
from lastcard.ui.home.screen import HomeScreen
from lastcard.ui.settings.music import MusicScreen
from tests.support.pilot import playing
from tools.setups import prepare_home


@asynccontextmanager
async def opened(action, size=(80, 24), **settings):
    prepare_home(**settings)
    async with playing(NewMatch(ONE, 1), size=size) as player:
        await player.app.run_action(action)
        await player.settle()
        yield player


async def stored(player, paths, **wanted):
    await player.until(lambda: wanted.items() <= tomllib.loads(paths.settings.read_text()).items())


async def test_options_typed_ahead_of_escape_are_all_saved(paths):
    async with opened("options") as player:
        await player.press("down", "down", "7", "down", "space", "up", "up", "up", "up", "right", "escape")
        await player.see("Parameters okay?")
        await stored(player, paths, pause=7, verify=True, motion="on")


async def test_space_steps_a_number_as_it_does_a_choice(paths):
    async with opened("options", pause=3) as player:
        await player.press("down", "down", "space")
        await stored(player, paths, pause=4)


async def test_a_theme_shows_at_once():
    async with opened("options") as player:

        def colours():
            return [player.app.screen.get_style_at(x, 3).bgcolor for x in (1, 79)]

        before = colours()
        await player.press("up", "up", "right")
        await player.until(lambda: all(new != old for new, old in zip(colours(), before, strict=True)))
        assert player.app.theme == "light"


async def test_the_options_keep_the_shareware_locks_and_can_leave_the_table():
    async with opened("options", registered=False) as player:
        assert player.text.count("Locked until you register") == 3
        await player.press("l")
        await player.until(lambda: isinstance(player.app.screen, HomeScreen))


async def test_a_tune_is_tried_by_its_number_and_kept(paths):
    async with opened("jukebox") as player:
        await player.see("You are on SSH")
        await player.press("2", "k")
        await player.see("Parameters okay?")
        await stored(player, paths, tune=list(library.OURS)[1])


async def test_cancel_keeps_the_levels_but_not_the_tune(paths):
    async with opened("jukebox") as player:
        await player.click("Mabel's Waltz")
        await player.see("Keep Mabel's Waltz?")
        await player.press("up", "up", "left", "down", "down", "c")
        await player.see("Parameters okay?")
        await stored(player, paths, volume=60)
        assert player.app.profile.settings.tune == library.DEFAULT_TUNE
        assert not player.app.audio.previewing


async def test_a_file_that_cannot_be_heard_is_not_kept(paths):
    paths.music.mkdir(parents=True)
    (paths.music / "[red]x.mod").touch()
    async with opened("jukebox") as player:
        await player.see("[red]x.mod")
        await player.press("down", "down", *"~/kc1.mod", "enter")
        await player.see("cannot be checked")
        assert isinstance(player.app.screen, MusicScreen)
        await player.see("Keep Green Baize?")


async def test_the_help_takes_the_theme_and_the_size_that_changed_while_it_was_closed():
    async def colours_of_the_help(was_open_before):
        async with opened("help" if was_open_before else "options", (120, 34), theme="felt") as player:
            await player.press("escape")
            await player.resize(60, 20)
            await player.app.run_action("options")
            await player.press("up", "up", "right", "escape")
            await player.until(lambda: player.app.theme == "light")
            await player.press("f1")
            await player.see("Your turn")
            await player.settle()
            return player.text, [player.app.screen.get_style_at(3, y).bgcolor for y in range(20)]

    assert await colours_of_the_help(True) == await colours_of_the_help(False)


async def test_the_front_page_has_the_name_and_offers_music_once_it_can_be_heard():
    prepare_home(music=False, effects=False)
    async with playing() as player:
        await player.see("QUICK")
        assert "Music" not in player.text
        await player.press("comma", "down", *"Ann")
        await player.see("Registered to Ann", "Pause", "Verify", "Beep")
        assert "MUSIC" not in player.text
        await player.press("down", "down", "down", "down", "space")
        await player.see("MUSIC")
        await player.press("escape")
        await player.see("QUICK", "Music", "Registered to Ann")


@pytest.mark.parametrize("keys", [("escape",), ("q", "f")])
async def test_parameters_are_kept_by_leaving_them_and_a_bad_one_is_named(paths, keys):
    prepare_home()
    async with playing(NewMatch(ONE, 1)) as player:
        await player.press("down", "down", "5", "down", "down", "1", "2", "escape", *keys)
        await player.until(lambda: isinstance(player.app.screen, HomeScreen))
        await stored(player, paths, pause=5)
        assert player.app.profile.settings.per_game["opponents"] == 3
        assert "Opponents is as it was" in next(iter(player.app._notifications)).message
