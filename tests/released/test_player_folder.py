"""A player's folder, as 1.0 wrote it, opens whole."""

import tomllib

import pytest

from tests.released.commands import (
    FORMAT_1,
    RELEASE_2,
    as_far_as_recorded,
    config_folder,
    data_folder,
    final_state,
    install_player,
    lastcard,
    on_day,
    read_json,
    recorded,
    saved_matches,
    stats,
    story_hash,
)

PLAYER = recorded("player")


@pytest.fixture(autouse=True)
def player_folder(home):
    install_player(FORMAT_1, home)


def test_every_setting_is_in_force():
    settings = tomllib.loads(lastcard("config"))
    assert {key: settings[key] for key in PLAYER["config"]} == PLAYER["config"]


def test_the_statistics_are_the_same_and_no_match_is_touched(home):
    before = {path: path.read_bytes() for path in saved_matches(data_folder(home))}
    now = stats()
    assert {key: now[key] for key in PLAYER["stats"]} == PLAYER["stats"]
    assert {path: path.read_bytes() for path in saved_matches(data_folder(home))} == before


def test_the_ratings_are_those_that_2_0_first_gave_it():
    expected = recorded("ratings-of-1.0", RELEASE_2)["player"]
    assert as_far_as_recorded(stats()["ratings"], expected) == expected


@pytest.mark.parametrize("name", PLAYER["matches"])
def test_every_match_replays(name, home):
    path = data_folder(home) / name
    assert final_state(path) == PLAYER["matches"][name]["state"]
    assert story_hash(path) == PLAYER["matches"][name]["story_sha256"]


def test_the_latest_unfinished_match_is_resumed_and_counts(home):
    expected = PLAYER["resumed"]
    lastcard("--plain", typed=["yes", *expected["typed"]])
    [path] = [path for path in saved_matches(data_folder(home)) if read_json(path)["seed"] == expected["seed"]]
    assert read_json(path)["moves"] == expected["moves"]
    assert path.parent.name == "finished"
    assert stats()["matches"] == PLAYER["stats"]["matches"] + 1


def test_an_unfinished_daily_match_is_resumed_and_counts(home):
    expected = PLAYER["resumed_daily"]
    with on_day(expected["day"]):
        lastcard("daily", "--plain", typed=expected["typed"])
    [path] = [path for path in saved_matches(data_folder(home)) if read_json(path).get("daily") == expected["day"]]
    assert read_json(path)["moves"] == expected["moves"]
    assert stats()["matches"] == PLAYER["stats"]["matches"] + 1


def test_a_finished_daily_match_is_remembered():
    with on_day(PLAYER["finished_daily"]["day"]):
        assert "\n".join(PLAYER["finished_daily"]["shared"]) in lastcard("daily")


def test_changing_a_setting_keeps_the_comments_and_the_registration(home):
    settings, registration = config_folder(home) / "settings.toml", config_folder(home) / "registration.toml"
    settings_before, registration_before = settings.read_text("utf-8"), registration.read_text("utf-8")
    assert "volume = 35 # The baby is asleep." in settings_before
    lastcard("--plain", typed=["yes", "set volume 20", "quit"])
    assert settings.read_text("utf-8") == settings_before.replace("volume = 35", "volume = 20")
    assert registration.read_text("utf-8") == registration_before
