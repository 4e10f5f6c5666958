import json
import re
import signal
from pathlib import Path

import pytest

from lastcard.arena.match import ArenaOptions, play_numbered_match
from lastcard.arena.standings import wilson_interval
from lastcard.storage.record import open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.commands import run
from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_home, saved_moves

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def script(tmp_path):
    def write(source):
        (tmp_path / "mine.py").write_text(source)
        return tmp_path / "mine.py"

    return write


def arena(capsys, *args):
    status, out, err = run(capsys, "arena", *args, "--json")
    assert status == 0, err
    return json.loads(out)


def test_a_seed_gives_one_result_with_any_number_of_jobs(capsys, script):
    bot = script(
        "import random\ndef choose(view):\n print(1)\n return random.choice(view['legal'][:-1] or view['legal'])"
    )
    one, two = (arena(capsys, "eights", "hard", bot, "random", "--matches", 12, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert [player["name"] for player in one["players"]] == ["hard", str(bot), "random"]
    assert sum(player["wins"] for player in one["players"]) == pytest.approx(one["matches"]) == 12


def test_seats_rotate_over_the_same_deals(capsys):
    assert [player["wins"] for player in arena(capsys, "one", "hard", "hard", "--matches", 6)["players"]] == [3, 3]


def test_the_interval_is_wilsons():
    interval = wilson_interval(74, 100)
    assert (interval.low, interval.high) == pytest.approx((0.6463, 0.8160), abs=1e-4)


@pytest.mark.parametrize("game", ["one", "eights"])
def test_the_bot_in_the_docs_beats_random(capsys, script, game):
    bot = script(re.search(r"```python\n(.*?)```", (DOCS / "scripting.md").read_text("utf-8"), re.DOTALL)[1])
    assert arena(capsys, game, bot, "random", "--matches", 20)["players"][0]["wins"] > 10


@pytest.mark.parametrize(
    ("body", "message"),
    [("return 'fly'", "choose returned 'fly'"), ("1 / 0", "line 3: ZeroDivisionError"), ("exit()", "SystemExit")],
)
def test_a_foul_names_the_file_and_saves_the_position(capsys, script, paths, body, message):
    bot = script(f"def choose(view):\n    if len(view['history']) < 9: return view['legal'][0]\n    {body}")
    status, out, err = run(capsys, "arena", "one", "rule", bot)
    (position,) = paths.positions.iterdir()
    assert (status, out) == (1, "")
    assert str(bot) in err and message in err and str(position) in err
    assert open_file(position).match.turn == 1


def test_a_hand_that_would_never_end_is_called_off(script, monkeypatch):
    monkeypatch.setattr("lastcard.arena.match.MAX_MOVES_IN_HAND", 200)
    bot = str(script("def choose(view): return 'draw' if 'draw' in view['legal'] else view['legal'][0]"))
    assert sum(play_numbered_match(ArenaOptions("one", (bot, bot)), 0).win_shares) == 1


def test_bad_players_are_refused_by_name(capsys, script):
    assert "'genius' is not a player" in run(capsys, "arena", "one", "genius", "rule")[2]
    assert "needs 2 to 5 players" in run(capsys, "arena", "eights", "rule")[2]
    assert "must define choose" in run(capsys, "one", "--opponent", script("x = 1"))[2]


def test_ctrl_c_prints_the_results_so_far():
    with Pty(LASTCARD, "arena", "eights", "hard", "rule", "--matches", 10**6, "--jobs", 1) as terminal:
        terminal.until(lambda: re.search(r"[1-9]\d*/1000000", terminal.text))
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.wait() == 130
        assert "95%" in terminal.text and "Traceback" not in terminal.text


def test_a_script_takes_a_seat_and_a_level_stands_in_when_it_fails(script):
    prepare_home()
    bot = script("def choose(view): return 'fly'")
    with Pty(LASTCARD, "eights", "--seed", 3, "--opponent", bot) as game:
        game.see("Parameters okay?")
        game.send("\r")
        game.see("mine 0 pts")
        game.send("3")
        game.see("'fly'")
        game.see("Your turn")
    assert saved_moves()[-1].startswith("play")


def test_hint_prints_a_line_for_each_file(tmp_path, capsys):
    good = position_file(tmp_path, "G1 G2 G3", "R1", discard="R5", turn=1)
    over = position_file(tmp_path, "R1", "G1", discard="R5", moves=["play R1"], name="over.toml")
    status, out, _ = run(capsys, "hint", good, over, "--json")
    first, second = map(json.loads, out.splitlines())
    assert (status, first["move"], first["reason"]) == (1, "play R1", "It is your last card, and ends the hand")
    assert [figure["move"] for figure in first["moves"]] == ["play R1", "draw"]
    assert first["moves"][0]["points"] > first["moves"][1]["points"] and 0 <= first["moves"][0]["chance"] <= 1
    assert "over.toml: the hand is over" in second["error"]


def test_review_finds_a_blunder_and_accounts_for_the_result(tmp_path, capsys):
    path = position_file(tmp_path, "R1 R2", "R9", discard="R5", moves=["play R1", "play R9"], target=1)
    result = json.loads(run(capsys, "review", path, "--json")[1])
    assert [(m["move"], m["better"]) for m in result["mistakes"]] == [("play R1", "one")]
    assert (result["chances"][0], result["chances"][-1]) == (0.5, 0)
    assert result["cards"] + result["play"] == pytest.approx(-0.5, abs=0.002) and result["play"] < -0.05
    assert "Better: declare ONE" in run(capsys, "review", path)[1]
    assert "real choices" in run(capsys, "review", FORMAT_1 / "one.json")[1]
