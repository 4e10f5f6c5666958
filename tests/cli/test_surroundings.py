"""Commands run with nowhere to print, or with no home folder."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.test_formats import FORMAT_1
from tools.pty import LASTCARD
from tools.setups import position_file

needs_dev_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="This system has no /dev/full.")

COMMANDS = [
    "--help",
    "--version",
    "arena --help",
    "stats",
    "config",
    "register",
    "replay position.toml",
    "hint position.toml --json",
    "one --plain",
    "play position.toml --plain",
    "arena eights rule rule --matches 1",
    "serve --port 0",
]

# No account has this user id, so the system cannot supply a home folder either.
WITHOUT_HOME = "import os; del os.environ['HOME']; os.getuid = lambda: 2_000_000_011"
BUG_IN_STATS = "from lastcard.cli import stats; stats.run = lambda args: print('half') or {}"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    position_file(tmp_path, "R1 B2", "G1 G2", discard="R5")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.fixture(params=["buffered", "unbuffered"])
def either_buffering(request, monkeypatch, in_scratch_folder):
    if request.param == "unbuffered":
        monkeypatch.setenv("PYTHONUNBUFFERED", "1")


def lastcard(arguments, stdout=subprocess.PIPE, prelude=None):
    """Run a command line, redirections and all. `prelude` is Python to run in the same process first."""
    program = [LASTCARD]
    if prelude:
        program = [sys.executable, "-c", f"{prelude}; import lastcard.__main__"]
    command = f"exec {shlex.join(program)} {arguments}"
    return subprocess.run(
        command, shell=True, stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=60
    )


@needs_dev_full
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_stdout_gives_one_line(command, either_buffering, paths):
    result = lastcard(f"{command} >/dev/full")
    assert (result.returncode, result.stderr) == (1, "lastcard: cannot write the output: No space left on device\n")
    assert not paths.crash_log.exists()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_pipe_with_no_reader_gives_silence(command, either_buffering):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        result = lastcard(command, stdout=pipe)
    assert (result.returncode, result.stderr) == (141, "")


def test_a_reader_that_leaves_in_the_middle_of_a_match_gives_silence():
    command = [LASTCARD, "play", "position.toml", "--plain"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as game:
        assert any("Hand 1" in line for line in game.stdout)
        game.stdout.close()
        _, errors = game.communicate("draw\npass\n", timeout=60)
    assert (game.returncode, errors) == (141, "")


@pytest.mark.parametrize("command", ["--help", "stats", "one --plain", "one --plain <&-"])
def test_a_closed_stdout_gives_one_line(command):
    result = lastcard(f"{command} >&-")
    assert (result.returncode, result.stderr) == (1, "lastcard: cannot write the output: Bad file descriptor\n")


@needs_dev_full
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
@pytest.mark.parametrize(
    ("command", "status"),
    [("config", 0), ("replay gone.toml position.toml", 1), ("dance", 2), ("arena eights rule rule --matches 1", 0)],
)
def test_a_useless_stderr_changes_neither_the_output_nor_the_status(paths, command, status, redirection):
    paths.config.mkdir(parents=True)
    paths.settings.write_text("pause = 99")
    result = lastcard(f"{command} {redirection}")
    assert (result.returncode, result.stdout) == (status, lastcard(command).stdout)


@needs_dev_full
def test_with_both_streams_full_the_status_still_tells():
    assert lastcard("stats >/dev/full 2>&1").returncode == 1


@needs_dev_full
@pytest.mark.parametrize("redirection", ["", ">/dev/full"])
@pytest.mark.parametrize("bug", ["os.write(os.open('/dev/full', os.O_WRONLY), b'x')", "write_to_broken_pipe()"])
def test_the_same_errors_from_anything_but_stdout_are_crashes(paths, bug, redirection):
    broken_pipe = "import os; r, w = os.pipe(); os.close(r); write_to_broken_pipe = lambda: os.write(w, b'x')"
    result = lastcard(f"stats {redirection}", prelude=f"{broken_pipe}; {BUG_IN_STATS.format(bug)}")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 70
    assert "it crashed" in line and str(paths.crash_log) in line


@pytest.mark.parametrize(
    "command", ["stats", "config", "config --paths", "register", "replay", "daily", "one --plain", "serve --port 0"]
)
def test_with_no_home_a_command_that_needs_one_says_so(command):
    result = lastcard(command, prelude=WITHOUT_HOME)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert "no home folder" in line and "Set HOME" in line


@pytest.mark.parametrize("command", ["--version", f"replay {shlex.quote(str(FORMAT_1 / 'one.json'))}"])
def test_with_no_home_other_commands_work(command):
    result = lastcard(command, prelude=WITHOUT_HOME)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_xdg_folders_stand_in_for_a_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert lastcard("register Max", prelude=WITHOUT_HOME).stdout == "Registered to Max.\n"


def test_with_no_home_the_arena_prints_the_position_that_a_script_failed_in():
    Path("mine.py").write_text("def choose(view): return 'fly'")
    result = lastcard("arena one mine.py rule --matches 1", prelude=WITHOUT_HOME)
    assert result.returncode == 1
    assert "choose returned 'fly'" in result.stderr and 'game = "one"' in result.stderr


def test_with_no_home_a_crash_is_logged_in_the_temporary_folder(tmp_path):
    result = lastcard("stats", prelude=f"{WITHOUT_HOME}; {BUG_IN_STATS.format('1 / 0')}")
    (log,) = tmp_path.glob("lastcard-crash-*.log")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 70
    assert line.endswith(f"The log is in {log}")
    assert "ZeroDivisionError" in log.read_text()
