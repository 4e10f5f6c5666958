"""The parameters of a new match, and the house rules behind them."""

import tomllib

import pytest
from textual.widgets import Select

from lastcard.games import GAMES
from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch
from lastcard.profile.match_files import UNFINISHED, saved_files
from tests.support.pilot import SIZES, playing
from tools.setups import prepare_home, saved

EIGHTS = GAMES["eights"]


def row(player, label):
    return next(line for line in player.lines if f" {label} " in line[:16])[:38]


async def started(player, paths):
    await player.until(lambda: saved_files(paths.matches, UNFINISHED))
    return saved()


async def stored(player, paths, **wanted):
    await player.until(lambda: wanted.items() <= tomllib.loads(paths.settings.read_text()).items())


@pytest.mark.parametrize("name", ["Alex", "Nina", "Amy", "[b]Q?"])
async def test_on_a_first_visit_a_name_is_just_typed_and_enter_starts(paths, name):
    async with playing(NewMatch(EIGHTS, 1)) as player:
        await player.press(*name, "enter", "enter")
        assert (await started(player, paths)).players[0].name == name
        assert player.app.profile.settings.music
        assert not player.app.hiding
    assert len(saved_files(paths.matches, UNFINISHED)) == 1


async def test_the_name_has_a_caret_and_edits_keep_their_order():
    async with playing(NewMatch(EIGHTS, 1)) as player:
        await player.press(*"xlez", "backspace", "x", "home", "delete", "A", "end", "a", "left", "i")
        await player.see(" Alexia ")
        await player.see("Up to 10 characters")


async def test_on_a_later_visit_enter_starts_with_the_opponents_that_were_shown(paths):
    prepare_home(name="Ada")
    async with playing(NewMatch(ONE)) as player:
        await player.see("Mabel")
        names = next(line for line in player.lines if "Mabel" in line)[38:].split()
        await player.press("enter")
        assert [each.name for each in (await started(player, paths)).players] == ["Ada", *names]


async def test_no_goes_to_the_fields_and_bad_values_are_explained(paths):
    prepare_home()
    async with playing(NewMatch(ONE, 7)) as player:
        await player.press("n", *"Max Q?", "enter", *"12")
        await player.click("YES")
        await player.see("must be a whole number from 0 to 9")
        await player.press("ctrl+u", "4", "enter", "right", "enter", "9", "escape", "y")
        record = await started(player, paths)
        wanted = {"name": "Max Q?", "pause": 4, "points": 550, "opponents": 9, "verify": False}
        await player.until(lambda: tomllib.loads(paths.settings.read_text()) == wanted)
    assert (record.match.setup.seed, len(record.players)) == (7, 10)


async def test_y_and_n_set_a_switch_without_answering_the_question(paths):
    prepare_home()
    async with playing(NewMatch(ONE, 7)) as player:
        await player.press(*["down"] * 5, "y", "tab", "n", "down", "space", "space", "down", "left")
        await player.see("easy")
        assert [row(player, label).split()[-1] for label in ("Verify", "Beep", "Mouse")] == ["on", "off", "on"]
        assert not saved_files(paths.matches, UNFINISHED)


async def test_the_mouse_steps_a_number_flips_a_switch_and_picks_from_a_menu(paths):
    prepare_home()
    async with playing(NewMatch(ONE, 7)) as player:
        _, y = player.find("Points")
        await player.mouse(1, -1, at=(player.lines[y].index("◀"), y))
        await player.see("450")
        await player.click("Verify")
        await player.click("normal")
        await player.click("hard")
        await player.until(lambda: "hard" in row(player, "Level"))
        await player.click("YES")
        await stored(player, paths, points=450, verify=True, level="hard")


@pytest.mark.parametrize("inside", ["a text field", "an open menu"])
async def test_the_boss_key_and_gesture_work_inside_a_field(inside):
    async with playing(NewMatch(EIGHTS, 1)) as player:
        await player.press(*"Al")
        for by_key in (True, False):
            if inside == "an open menu":
                level = player.app.screen.query_one(Select)
                if not level.expanded:
                    await player.click("normal")
                await player.see("easy")
            await (player.press("f9") if by_key else player.mouse(1, 3, -1, -3, at=player.find("Al ")))
            await player.see("C:\\>")
            assert "easy" not in player.text
            await player.press("z")
            await player.see(" Al ")


async def test_a_click_on_the_picture_closes_an_open_menu():
    async with playing(NewMatch(EIGHTS, 1)) as player:
        await player.click("normal")
        await player.see("easy")
        await player.mouse(1, -1, at=(70, 3))
        await player.until(lambda: not player.shows("easy"))


async def test_unregistered_fields_say_why_they_are_locked_until_registering():
    prepare_home(registered=False, name="Max")
    async with playing(NewMatch(ONE)) as player:
        await player.see("day 1 of 30")
        assert (player.text.count("Locked until you register"), "Max" in player.text) == (3, False)
        await player.press("n")
        await player.see("Seconds for a computer's turn")
        await player.press("escape", "r")
        await player.see("Max")
        assert "Locked" not in player.text


async def test_rules_are_chosen_by_preset_or_one_by_one_and_saved(paths):
    prepare_home(opponents=1)
    async with playing(NewMatch(ONE, 1)) as player:
        await player.press("up", "up", "right")
        await player.see("modern")
        await player.click("HOUSE RULES")
        await player.click("draw-to-match")
        await player.see("draw-one contradicts draw-to-match")
        await player.press("escape", "h", "up", "space", "escape", "y")
        assert (await started(player, paths)).match.setup.seats == 4
        await stored(player, paths, rules="challenge, draw-one, no-limit, winner-scores, teams")


async def test_a_third_game_has_parameters_too(third_game, paths):
    async with playing(NewMatch(third_game, 1)) as player:
        await player.see(f"{third_game.title}: parameters")
        await player.press("enter")
        assert (await started(player, paths)).match.game is third_game


async def test_every_field_and_button_shows_in_the_smallest_terminal():
    prepare_home()
    async with playing(NewMatch(ONE, 1), size=(40, 16)) as player:
        for text in ("Name", "Opponents", "classic", "People", "YES", "HOUSE RULES"):
            await player.see(text)


@pytest.mark.parametrize("size", SIZES)
async def test_each_house_rule_is_explained_on_one_line(size):
    prepare_home()
    async with playing(NewMatch(ONE, 1), size=size) as player:
        await player.see("Parameters okay?")
        await player.press("h")
        for rule in ONE.house_rules:
            await player.press("down")  # The last ones scroll into sight on a small terminal.
            await player.see(rule.summary)


async def test_stack_four_brings_stacking_along_and_goes_with_it():
    prepare_home()
    async with playing(NewMatch(ONE, 1)) as player:
        await player.press("h")
        for rule in ONE.house_rules:
            await player.see(rule.summary)
        await player.click(ONE.house_rules[1].summary)
        await player.see("Rules: stacking, stack-four")
        await player.click(ONE.house_rules[0].summary)
        await player.see("Rules: classic")
        assert "needs" not in player.text
