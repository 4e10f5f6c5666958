"""A player's folder, as 2.0 wrote it, opens whole. It has a tie in each game, a hinted match and a daily match."""

import re
import tomllib

import pytest

from tests.released.commands import (
    RELEASE_2,
    as_far_as_recorded,
    data_folder,
    final_state,
    install_player,
    lastcard,
    on_day,
    read_json,
    recorded,
    saved_matches,
    stats,
)

PLAYER = recorded("player", RELEASE_2)


@pytest.fixture(autouse=True)
def player_folder(home):
    install_player(RELEASE_2, home)
    with on_day(PLAYER["day"]):
        yield


def test_every_setting_is_in_force():
    assert as_far_as_recorded(tomllib.loads(lastcard("config")), PLAYER["config"]) == PLAYER["config"]


def test_the_statistics_ratings_and_rivals_are_the_same_and_no_match_is_touched(home):
    before = {path: path.read_bytes() for path in saved_matches(data_folder(home))}
    assert as_far_as_recorded(stats(), PLAYER["stats"]) == PLAYER["stats"]
    assert {path: path.read_bytes() for path in saved_matches(data_folder(home))} == before


def test_every_match_replays(home):
    states = {name: final_state(data_folder(home) / name) for name in PLAYER["matches"]}
    assert as_far_as_recorded(states, PLAYER["matches"]) == PLAYER["matches"]


def test_the_same_rungs_are_beaten_under_way_and_closed():
    ladder = lastcard("circuit", "--plain", typed=["back"])
    for line in PLAYER["ladder"]:
        assert line.removesuffix(".") in ladder


def test_the_daily_match_is_remembered():
    assert "\n".join(PLAYER["shared"]) in lastcard("daily")


def test_the_puzzle_results_are_the_same(home):
    sets = lastcard("--plain", typed=["no", "puzzles", "back"])
    for word in ("today", "mine", "missed", "all", "one", "eights"):
        solved_or_waiting = PLAYER["puzzle_sets"][word].split(" of ")[0]  # The collection may grow.
        assert re.search(rf"\b{word}: [^,;]+, {solved_or_waiting}\b", sets)
    progress = read_json(data_folder(home) / "puzzles.json")
    assert (progress["results"], list(progress["mistakes"])) == (PLAYER["puzzle_results"], PLAYER["mistakes"])


def test_every_waiting_mistake_is_asked():
    waiting = len(PLAYER["mistakes"])
    output = lastcard("puzzle", "mine", "--plain", typed=["back", "yes"] * waiting)
    assert output.count("Your match of") == waiting


def test_the_latest_unfinished_match_is_resumed_and_still_counts(home):
    path = max(saved_matches(data_folder(home)), key=lambda path: read_json(path)["started"])
    [moves] = read_json(path)["moves"]
    lastcard("--plain", typed=["yes", "accept"])
    saved = read_json(path)
    assert (saved["moves"][0][: len(moves) + 1], saved["summary"]["practice"]) == ([*moves, "accept"], False)
