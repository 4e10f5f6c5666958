"""The scores."""

import re

import pytest

from lastcard.bots.players import line_up
from lastcard.play.seat import Update
from lastcard.ui.table.scores import ScoresScreen
from tests.support.pilot import SNAPSHOT_SIZES, playing
from tests.support.setups import new_match, play_sensibly, position, prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


async def open_scores(player, match, name="Max"):
    shown = Update(0, match.view(0), line_up([name], match.setup.seats, "normal"))
    await player.app.push_screen(ScoresScreen(player.app.profile, shown))
    await player.see("score wins")
    return shown


def after_hands(count, match):
    return next(match for _ in play_sensibly(match) if len(match.results) == count)


def numbers_after(label, player):
    return [int(number) for line in player.lines if label in line for number in re.findall(r"\d+", line)]


@pytest.mark.parametrize("size", SNAPSHOT_SIZES)
async def test_each_hand_and_the_totals_are_shown(size):
    match = after_hands(4, new_match(target=300))
    async with playing(size=size) as player:
        await open_scores(player, match)
        await player.until(lambda: numbers_after("Total", player) == list(match.scores))
        assert "Lowest score wins" in player.text and "reaches 300" in player.text
        assert player.text.count("★") == 4 + 1
        await player.matches_snapshot("scores")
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
