"""The scores."""

import re
from dataclasses import replace

import pytest

from lastcard.bots.players import line_up
from lastcard.play.seat import Update
from lastcard.ui.kept import Situation
from lastcard.ui.table.scores import ScoresScreen
from tests.support.pilot import SIZES, playing
from tools.setups import new_match, play_sensibly, position, prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


async def open_scores(player, match, name="Max"):
    shown = Update(0, match.view(0), line_up([name], match.setup.seats, "normal"))
    await player.app.push_screen(ScoresScreen(Situation(player.app.profile, None, None, "", frozenset(), shown)))
    await player.see("score wins")
    return shown


def after_hands(count, match):
    return next(match for _ in play_sensibly(match) if len(match.results) == count)


def numbers_after(label, player):
    return [int(number) for line in player.lines if label in line for number in re.findall(r"\d+", line)]


@pytest.mark.parametrize("size", SIZES)
async def test_each_hand_and_the_totals_are_shown(size):
    match = after_hands(4, new_match(target=300))
    async with playing(size=size) as player:
        await open_scores(player, match)
        await player.until(lambda: numbers_after("Total", player) == list(match.scores))
        assert "Lowest score wins" in player.text and "reaches 300" in player.text
        assert player.text.count("★") == 4 + 1
        await player.click("Total")
        await player.see("MATCHES")


@pytest.mark.parametrize(
    ("rules", "words", "first", "second"),
    [("classic", "Lowest score wins", "Mabel", "[b]Max"), ("winner-scores", "Highest score wins", "[b]Max", "Mabel")],
)
async def test_the_race_is_led_by_whoever_is_winning(rules, words, first, second):
    match = position("2H", "3C", game="eights", discard="5H", scores=[70, 20], rules=rules)
    async with playing() as player:
        await open_scores(player, match, name="[b]Max")
        await player.until(lambda: numbers_after("start", player) == [70, 20])
        assert words in player.text and player.text.index(first) < player.text.index(second)
        assert ("passes 200" in player.text) == (rules == "classic")


async def test_ten_seats_fit_a_narrow_terminal():
    match = after_hands(1, new_match(seats=10, target=500))
    async with playing(size=(40, 16)) as player:
        await open_scores(player, match)
        await player.resize(40, 50)
        await player.until(lambda: numbers_after("Total", player) == list(match.scores))


async def test_away_from_a_table_there_are_none():
    async with playing() as player:
        await player.press("t")
        await player.see("once you are at a table")
        await player.press("space")
        await player.see("MATCHES")


@pytest.mark.parametrize(("first", "words", "second"), [("f1", "The aim", "f2"), ("f2", "No scores yet", "f1")])
async def test_the_help_and_the_scores_do_not_open_from_each_other(first, words, second):
    async with playing() as player:
        await player.press(first)
        await player.see(words)
        await player.press(second)
        await player.see("MATCHES")


async def test_the_kept_screens_follow_the_player_to_a_table_and_away(table):
    async with table(scores=[70, 20]) as player:
        for words in (("Help for ONE", "70", "Verify"), ("Crazy Eights", "No scores yet", "Pause")):
            for action, text in zip(("help", "scores", "options"), words, strict=True):
                await player.app.run_action(action)
                await player.see(text)
                if text == "Pause":
                    await player.until(lambda: "LEAVE" not in player.text)
                await player.press("escape")
            await player.app.run_action("home")


async def test_open_scores_follow_a_match_that_goes_on(table):
    async with table(scores=[70, 20]) as player:
        await player.press("f2")
        await player.until(lambda: numbers_after("Total", player) == [70, 20])
        shown = player.app.shown
        player.app.pages[0].session.policy.seat.send(replace(shown, view=replace(shown.view, scores=(75, 20))))
        await player.until(lambda: numbers_after("Total", player) == [75, 20])
