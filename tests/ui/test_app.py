"""What holds on every screen: the boss key, quitting, registration, the terminal's size and the mouse."""

import pytest

from lastcard.games import GAMES
from lastcard.play.starting import NewMatch
from lastcard.profile.profile import Profile
from lastcard.ui.terminal.pointer import LEFT, MIDDLE, RIGHT
from tests.support.histories import keep, unfinished
from tests.support.pilot import playing
from tools.setups import prepare_home

BOSS = "Volume in drive C"
KEYS_TO_REACH = {
    "HomeScreen": [],
    "HelpScreen": ["f1"],
    "ScoresScreen": ["f2"],
    "OptionsScreen": ["f3"],
    "MusicScreen": ["j"],
    "StatsScreen": ["s"],
    "MatchesScreen": ["a"],
    "TableScreen of a replay": ["a", "p"],
    "ReviewScreen": ["a", "v", "y"],
    "ParametersScreen": ["o"],
    "TableScreen": ["r"],
    "QuitDialog": ["q"],
    "YesNoDialog": ["a", "d"],
}


async def reach(player, screen_name):
    await player.press(*KEYS_TO_REACH[screen_name])
    await player.until(lambda: type(player.app.screen).__name__ == screen_name.split()[0])
    await player.settle()
    return player.app.screen


@pytest.mark.parametrize("screen_name", KEYS_TO_REACH)
async def test_every_boss_gesture_works_everywhere_and_coming_back_does_nothing_else(paths, screen_name):
    prepare_home()
    keep(paths, unfinished())
    async with playing() as player:
        screen = await reach(player, screen_name)
        rounds = [
            (lambda: player.press("x"), lambda: player.press("q")),
            (lambda: player.mouse(LEFT, RIGHT, -LEFT, -RIGHT), lambda: player.mouse(LEFT, -LEFT, at=(2, 0))),
        ]
        if screen_name in ("TableScreen", "ParametersScreen", "QuitDialog"):
            # The app handles these as it does the two above, so a few screens are enough.
            rounds += [
                (lambda: player.press("f9"), lambda: player.press("ctrl+c")),
                (lambda: player.mouse(MIDDLE, -MIDDLE), lambda: player.press("enter")),
            ]
        for hide, come_back in rounds:
            await hide()
            await player.see(BOSS)
            await come_back()
            await player.until(lambda: player.app.screen is screen)
            await player.settle()
            assert player.app.screen is screen and player.app.is_running


async def test_the_boss_sees_no_toast_or_tooltip_and_a_notice_waits():
    prepare_home()
    async with playing() as player:
        player.app.TOOLTIP_DELAY = 0.01
        player.app.screen.query_one("#daily").tooltip = "A tip"
        await player.pilot.hover("#daily")
        await player.see("A tip")
        player.app.notify("Music on")
        await player.see("Music o")
        await player.press("X")
        await player.see(BOSS)
        shown = player.text
        assert "A tip" not in shown and "Music" not in shown
        player.app.profile.notices.tell("The disk is [full].")
        await player.press("x")
        assert player.text == shown
        await player.press("space")
        await player.see("The disk is [full].")


async def test_a_notice_that_is_still_showing_is_not_shown_twice():
    prepare_home()
    async with playing() as player:
        player.app.profile.notices.tell("A save is too new.", "A save is too new.", "That is all.")
        await player.see("That is all.")
        assert player.text.count("A save is too new.") == 1


@pytest.mark.parametrize("key", ["q", "ctrl+c", "ctrl+q"])
async def test_quitting_asks_once(key):
    prepare_home()
    async with playing() as player:
        await player.press(key, key)
        await player.see("Quit Lastcard?")
        await player.press("escape")
        await player.until(lambda: "Quit Lastcard?" not in player.text)
        assert player.app.return_code is None
        await player.press(key, "y")
        await player.until(lambda: player.app.return_code == 0)


async def test_quitting_in_a_match_says_that_it_is_kept(paths):
    prepare_home()
    keep(paths, unfinished())
    async with playing() as player:
        await reach(player, "TableScreen")
        await player.press("f1", "q")
        await player.see("Your match is saved.")


async def test_a_dialog_dims_the_screen_and_takes_its_keys_and_clicks():
    prepare_home()
    async with playing() as player:

        def brightness():
            return sum(player.app.screen.get_style_at(*player.find("MATCHES")).color.get_truecolor())

        await player.see("No record yet")
        before = brightness()
        dialog = await reach(player, "QuitDialog")
        behind = next(strip for strip in dialog._compositor.render_strips() if "MATCHES" in strip.text)
        assert max(sum(part.style.color.get_truecolor()) for part in behind if part.text.strip()) < before / 2
        await player.press("s")
        await player.click("MATCHES")
        assert player.app.screen is dialog
        await player.press("right", "enter")
        await player.until(lambda: player.app.screen is not dialog)


@pytest.mark.parametrize(("key", "registered", "edition"), [("enter", True, "Registered"), ("n", False, "day 1 of 30")])
async def test_registration_is_offered_when_play_first_starts_one(paths, key, registered, edition):
    async with playing() as player:
        await player.see("No record yet")
        assert "egister" not in player.text
        await player.press("o")
        await player.see("Register ONE?")
        await player.press(key)
        await player.until(lambda: Profile(paths).registration.registered is registered)
        await player.see(edition)
    async with playing() as player:
        await player.press("o")
        await player.see("Parameters okay?")
        assert "Register ONE?" not in player.text


async def test_enter_alone_leads_from_play_to_the_table():
    async with playing() as player:
        await player.press("o")
        for question in ("Register ONE?", "Parameters okay?"):
            await player.see(question)
            await player.press("enter")
        await player.until(lambda: player.app.shown)
        assert (len(player.app.shown.players), player.app.shown.view.target) == (4, 500)


async def test_the_offer_leads_on_to_the_game_that_was_asked_for():
    async with playing(NewMatch(GAMES["one"])) as player:
        await player.click("YES")
        await player.until(lambda: player.app.game is GAMES["one"])


async def test_a_free_game_makes_no_offer():
    async with playing(NewMatch(GAMES["eights"])) as player:
        assert player.app.game is GAMES["eights"] and "Register ONE?" not in player.text


@pytest.mark.parametrize("size", [(39, 16), (40, 15), (12, 4)])
async def test_too_small_a_terminal_holds_the_game_until_there_is_room(size):
    prepare_home()
    async with playing(size=size) as player:
        await player.see("A little")
        await player.press("s", "f9")
        await player.see("C:\\>")
        await player.press("space")
        await player.resize(40, 16)
        await player.see("MATCHES")
        await player.resize(*size)
        await player.see("A little")


async def test_any_screen_can_be_opened_in_no_room_at_all(paths):
    prepare_home()
    keep(paths, unfinished())
    async with playing(size=(1, 1)) as player:
        for action in ("stats", "matches", "puzzle", "circuit", "new_match('one')", "resume", "help", "options"):
            await player.app.run_action(action)
            await player.until(lambda: type(player.app.screen).__name__ == "TooSmallDialog")
            await player.settle()
        await player.resize(80, 24)
        await player.see("LEAVE TABLE")
        await player.resize(3, 2)
        await player.see("A")


async def test_a_browser_always_has_the_mouse_and_nothing_says_otherwise(paths):
    prepare_home(mouse=False)
    paths.registration.unlink()
    async with playing(NewMatch(GAMES["one"], 1), profile=Profile(paths, in_browser=True)) as player:
        await player.see("Register ONE?")
        assert "mouse" not in player.text
        await player.click(" NO ")
        await player.see("Parameters okay?")
        assert "Mouse" not in player.text
        await player.click("YES")
        while not player.shows("Your turn"):
            await player.press("space")
        assert "mouse is off" not in player.text


async def test_with_the_mouse_off_clicks_and_gestures_do_nothing():
    prepare_home(mouse=False)
    async with playing() as player:
        await player.click("STATS")
        await player.mouse(MIDDLE, -MIDDLE)
        await player.press("a")
        await player.see("Nothing is saved yet")
        assert len(player.app.pages) == 2


async def test_a_press_on_one_thing_and_a_release_on_another_is_no_click():
    prepare_home()
    async with playing() as player:
        await player.see("No record yet")
        await player.mouse(LEFT, at=player.find("STATS"))
        await player.mouse(-LEFT, at=player.find("DAILY"))
        await player.press("a")
        await player.see("Nothing is saved yet")
        assert len(player.app.pages) == 2


async def test_the_quit_dialog_opens_afresh_each_time():
    prepare_home()
    async with playing() as player:
        await player.press("q", "right", "enter", "s", "q")
        await player.see("Quit Lastcard?", "Statistics")
        await player.press("enter")
        await player.until(lambda: player.app.return_code is not None)
