"""Signals, dropped links, crashes and bad bytes."""

import signal
import subprocess
import sys

import pytest

from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_home, prepare_quiet_home, saved_moves


@pytest.fixture
def path(tmp_path):
    prepare_quiet_home()
    return position_file(tmp_path, "R1 B2", "G1", discard="R5")


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_loses_no_move_that_was_shown(path, number):
    prepare_home()  # The signal comes while cards are flying and the sound is starting.
    with Pty(LASTCARD, "play", path) as game:
        game.see("Your turn")
        game.send("dd")
        game.see("You draw 2 cards")
        game.process.send_signal(number)
        assert game.wait() in (-number, 128 + number)
        assert game.restored() or number in (signal.SIGKILL, signal.SIGHUP)
    assert saved_moves() == ["draw", "draw"]
    if number == signal.SIGKILL:  # Every signal leaves the same save, so one return to it will do.
        with Pty(LASTCARD) as game:
            game.see("RESUME")
            game.send("\r")
            game.see("You draw 2 cards")


def test_a_closed_terminal_ends_the_game_even_under_nohup(path):
    with Pty("sh", "-c", f"trap '' HUP; exec {LASTCARD} play {path}") as game:
        game.see("Your turn")
        game.hang_up()
        assert game.process.wait(30) == 128 + signal.SIGHUP


@pytest.mark.parametrize("where", ["engine.round.Round.apply", "play.table.turn.Turn.picking"])
def test_a_crash_restores_the_terminal_and_names_its_log(path, paths, where):
    module = where.rsplit(".", 2)[0]
    code = f"import lastcard.cli, lastcard.{module}; lastcard.{where} = lambda *_: 1 / 0; exit(lastcard.cli.main())"
    with Pty(sys.executable, "-c", code, "play", path) as game:
        game.see("Your turn")
        game.send("2")
        assert game.wait() == 70
        assert game.restored()
        assert bytes(paths.crash_log) in game.raw and b"Traceback" not in game.raw
    assert "ZeroDivisionError" in paths.crash_log.read_text()


def test_invalid_bytes_are_ignored(path):
    with Pty(LASTCARD, "play", path) as game:
        game.see("Your turn")
        game.send(b"\xff\xfe\xc3d")
        game.see("You draw 1 card")
    assert saved_moves() == ["draw"]


@pytest.mark.parametrize("command", [[], ["one"], ["eights"]])
def test_with_no_terminal_it_suggests_ssh_t(command):
    done = subprocess.run([LASTCARD, *command], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "ssh -t" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["--help", "config", "replay"])
def test_text_commands_never_import_textual(command):
    done = subprocess.run([sys.executable, "-X", "importtime", LASTCARD, command], capture_output=True, text=True)
    assert "lastcard.cli" in done.stderr and "textual" not in done.stderr
