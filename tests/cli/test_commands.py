import json
import tomllib
from datetime import date, timedelta
from pathlib import Path

import pytest

from lastcard import __version__
from lastcard.cli import main
from lastcard.profile.profile import Profile
from tests.support.commands import run
from tools.setups import position_file, prepare_home

EXAMPLE = {"discard": "B3 R3", "draw": "G4 G5", "moves": ["play R7", "draw", "pass"]}


def test_replay_prints_the_state(tmp_path, capsys):
    status, out, _ = run(capsys, "replay", position_file(tmp_path, "R7 B2 W", "G1 G2", **EXAMPLE), "--json")
    assert status == 0
    assert json.loads(out) == {
        "game": "one", "hands": [["B2", "W"], ["G1", "G2", "G4"]], "top": "R7", "colour": "R", "turn": 0,
        "direction": 1, "draw_count": 100, "discard_count": 3, "scores": [0, 0], "hand_over": False,
        "match_over": False, "winners": [],
        "legal": ["draw", "one", "play W B", "play W G", "play W R", "play W Y"],
    }  # fmt: skip


def test_replay_lists_moves_and_their_effects(tmp_path, capsys):
    path = position_file(tmp_path, "RD", "G1", discard="R3", draw="B1 B2", moves=["play RD"], target=4)
    _, out, _ = run(capsys, "replay", path)
    assert "1. Player 1   play RD     Mabel takes 2 cards, loses a turn; Player 1 goes out" in out
    assert out.endswith("Scores: Player 1 0, Mabel 4\nPlayer 1 wins the match\n")


def test_input_is_forgiving(tmp_path, capsys):
    path = position_file(
        tmp_path, ["r7,", " b2  w"], "g1,g2", discard=["b3", "w"], color="red", moves=["PLAY  w, Blue"]
    )
    state = json.loads(run(capsys, "replay", path, "--json")[1])
    assert (state["hands"][0], state["colour"]) == (["R7", "B2"], "B")


@pytest.mark.parametrize(
    ("hands", "keys", "message"),
    [
        (("R7", "G1"), {"colur": "R"}, "'colur' is not a key"),
        (("R7", "X1"), {}, "hands: 'X1' is not a card"),
        (("R0", "G1"), {"draw": "R0"}, "hands, draw: R0 is named 2 times"),
        (("R7", ""), {}, "hands: the hand of seat 1 is empty"),
        (("R7",), {}, "hands: ONE needs 2 to 10 hands"),
        (("R7", "G1"), {"discard": "W"}, "colour: this key is needed"),
        (("R7", "G1"), {"discard": "R1", "turn": 2}, "turn: must be a whole number from 0 to 1"),
        (("R7", "G1"), {"scores": [1]}, "scores: there must be one for each"),
        (("R7", "G1"), {"rest": "discard"}, "draw: it has no card that can be turned up"),
        (("R7", "G1"), {"discard": "R1", "moves": ["draw", "dance"]}, "move 2 ('dance'): 'dance' is not a move"),
        (("R7", "G1"), {"discard": "R1", "moves": ["play R7", "draw"]}, "move 2 ('draw'): The hand is over"),
    ],
)
def test_a_bad_file_is_named_and_the_others_are_still_done(tmp_path, capsys, hands, keys, message):
    bad = position_file(tmp_path, *hands, name="bad.toml", **keys)
    status, out, err = run(capsys, "replay", bad, position_file(tmp_path, "R7", "G1"), "--json")
    first, second = map(json.loads, out.splitlines())
    assert first["error"].startswith(f"{bad}: {message}")
    assert (status, err.strip(), second["game"]) == (1, first["error"], "one")


def test_replay_explains_a_missing_file_and_an_empty_home(tmp_path, capsys):
    assert "gone.toml: cannot be read" in run(capsys, "replay", tmp_path / "gone.toml")[2]
    assert "no saved match" in run(capsys, "replay")[2]


def test_config_prints_the_defaults_and_the_paths(capsys, paths):
    defaults = {"name": "", "pause": 3, "points": 500, "opponents": 3, "verify": True, "beep": True, "mouse": True}
    assert tomllib.loads(run(capsys, "config")[1]).items() >= defaults.items()
    assert tomllib.loads(run(capsys, "config", "--paths")[1])["settings"] == str(paths.settings)


def test_unregistering_locks_three_settings_and_registering_brings_them_back(capsys):
    def in_force():
        settings = tomllib.loads(run(capsys, "config")[1])
        return settings["name"], settings["verify"], settings["mouse"]

    prepare_home(name="Max")
    assert run(capsys, "unregister")[1] == "Unregistered, day 1 of 30.\n"
    assert in_force() == ("Player 1", True, False)
    assert run(capsys, "register", "Max", "Power")[1] == "Registered to Max Power.\n"
    assert in_force() == ("Max", False, True)


def test_the_trial_counts_days_and_keeps_its_first(capsys, paths):
    prepare_home()
    paths.registration.write_text(f"first_use = {date.today() - timedelta(44)}")
    run(capsys, "register")
    run(capsys, "unregister")
    assert Profile(paths).edition == "Unregistered, day 45 of 30"


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == "lastcard 3.0.0\n"


def test_the_changelog_has_this_version():
    changelog = Path(__file__).parents[2] / "CHANGELOG.md"
    assert f"## {__version__}" in changelog.read_text(encoding="utf-8").splitlines()
