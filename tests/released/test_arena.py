"""The computers make the moves that they made in 1.0, and a player's own bot is given the same views."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from lastcard.arena.match import play_numbered_match
from tests.released.commands import lastcard, recorded

RESULTS = recorded("arena-results")
VIEWS = recorded("arena-views")


def arena(arguments):
    return json.loads(lastcard("arena", *arguments.split(), "--jobs", "1", "--json"))


def play_here(options, count, jobs):
    """Starting a worker takes longer than its match, and the seeded results already come from real ones."""
    return (play_numbered_match(options, number) for number in range(count))


@pytest.mark.parametrize("arguments", RESULTS)
def test_a_seeded_arena_has_the_same_result(arguments):
    result, expected = arena(arguments), RESULTS[arguments]
    assert result["matches"] == expected["matches"]
    for player, expected_player in zip(result["players"], expected["players"], strict=True):
        assert player == {**expected_player, "ci95": pytest.approx(expected_player["ci95"])}


@pytest.mark.parametrize("arguments", VIEWS)
def test_a_bot_sees_the_same_views_and_so_the_same_moves(arguments, tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("digest_bot.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("lastcard.cli.arena.play_matches", play_here)
    result = arena(arguments)
    views = (tmp_path / "views.txt").read_bytes()
    assert {
        "wins": [player["wins"] for player in result["players"]],
        "views": len(views.splitlines()),
        "sha256": hashlib.sha256(views).hexdigest(),
    } == VIEWS[arguments]
