"""The habits of a player's latest matches, as the statistics tell of them."""

import json

import pytest

from lastcard.play import progress
from tests.support.commands import run
from tests.support.histories import keep
from tests.support.pilot import playing
from tools.setups import position, prepare_home


def careless():
    """The player draws with a last card that fits, and loses."""
    moves = ["draw", "pass", "play R9"]
    return position("R1", "R9", discard="R5", draw="B2", target=1, moves=moves)


def careful():
    return position("RS R1", "R9", discard="R5", target=1, moves=["one", "play RS", "play R1"])


def habits(capsys):
    return json.loads(run(capsys, "stats", "--json")[1])["habits"]


@pytest.mark.parametrize(
    ("oldest_first", "trend"), [("xxxxx.....", "better"), (".....xxxxx", "worse"), ("x..x", "steady"), ("xx", None)]
)
def test_a_habit_is_added_up_and_has_a_trend_only_on_enough_evidence(paths, capsys, oldest_first, trend):
    for day, mark in enumerate(oldest_first):
        keep(paths, careless() if mark == "x" else careful(), day)
    (habit,) = [habit for habit in habits(capsys) if habit["habit"] == "going-out"]
    assert (habit["times"], habit["trend"]) == (oldest_first.count("x"), trend)
    assert habit["title"] in run(capsys, "stats")[1]


def test_a_match_is_reviewed_once_and_its_habits_go_when_it_is_deleted(paths, capsys, monkeypatch):
    save = keep(paths, careless())
    first = habits(capsys)
    monkeypatch.setattr(progress, "review", None)
    assert first and habits(capsys) == first
    save.unlink()
    assert habits(capsys) == []


@pytest.mark.parametrize("damage", [("{", "["), ("going-out", "dozing"), ('"bands": [', '"bands": ["a", ')])
def test_a_damaged_cache_is_built_again(paths, capsys, damage):
    keep(paths, careless())
    first, cache = habits(capsys), paths.matches / progress.CACHE
    cache.write_text(cache.read_text().replace(*damage))
    assert habits(capsys) == first


async def test_the_screen_reviews_nothing_until_the_habits_are_turned_to(paths):
    prepare_home()
    keep(paths, careless())
    async with playing() as player:
        await player.click("STATS")
        await player.see("Habits")
        assert not (paths.matches / progress.CACHE).exists()
        await player.click("Habits")
        await player.see("What cost you most in your latest match")
