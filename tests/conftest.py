import gc
import os
import sys
from pathlib import Path

import pytest

from lastcard.games import GAMES
from lastcard.profile.paths import user_paths
from tests.games.trio import TRIO

TERMINAL_VARIABLES = ("NO_COLOR", "COLUMNS", "LINES", "STY", "TMUX")

QUICK = ("bots/", "coach/", "engine/", "games/", "play/", "profile/", "storage/", "test_docs.py")
NOT_QUICK = (
    # These have tests that need a screen or a process.
    "games/test_third_game.py",
    "play/test_hot_seat.py",
    "play/test_imports.py",
    "play/test_progress.py",
    "profile/test_counting.py",
    "profile/test_ratings.py",
    "storage/test_rewriting.py",
    # These search or play for seconds.
    "bots/test_levels.py",
    "bots/test_way_out.py",
    "coach/test_puzzles.py",
    "coach/test_reasons_are_true.py",
    "engine/test_properties.py",
    "play/test_lesson.py",
)
FIRST = ("training/test_training.py", "training/test_puzzle_finder.py", "server/test_browser.py")
"""These are the longest, so no worker should still be in one when the others have finished.

The first two compile much the same code, and a worker's first two tests are never taken by another.
"""

# Hundreds of processes are started. None should compile the game afresh, or spin a thread for each core in numpy.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Painting makes a great many small objects, so garbage is collected between tests and hardly ever during one.
gc.set_threshold(2_000_000)

if sys.platform == "win32":
    # All of these need a pseudo-terminal, a server, or the shell of Unix.
    collect_ignore = [
        "server",
        "terminal",
        "cli/test_surroundings.py",
        "plain/test_shared_tables.py",
        "plain/test_waiting.py",
        "ui/test_lobby.py",
        "ui/test_seats.py",
        "released/test_server_folder.py",
    ]


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """Many tests wait for a game or a server, which leaves room for two more workers. The quick ones never wait."""
    cores = yield
    return cores if config.option.markexpr == "quick" else cores + 2


def path_of(item):
    return item.path.relative_to(Path(__file__).parent).as_posix()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: FIRST.index(path_of(item)) if path_of(item) in FIRST else len(FIRST))
    for item in items:
        if path_of(item).startswith(QUICK) and path_of(item) not in NOT_QUICK:
            item.add_marker("quick")


def pytest_runtest_logstart():
    """What outlives its test is mostly modules and caches, which no later collection need look at."""
    if gc.get_count()[0] > 20_000:
        gc.collect()
        gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, has a home folder of its own and a plain terminal."""
    for name in set(os.environ) - {"TEXTUAL_SNAPSHOT_TEMPDIR"}:
        if name.startswith(("XDG_", "SSH_", "TEXTUAL", "LC_", "SDL_")) or name in TERMINAL_VARIABLES:
            monkeypatch.delenv(name)
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "AppData" / "Local"))  # platformdirs reads this.
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # No test is ever heard.
    assert user_paths().data.is_relative_to(folder)
    return folder


@pytest.fixture
def paths(home):
    return user_paths()


@pytest.fixture
def third_game(monkeypatch):
    monkeypatch.setitem(GAMES, TRIO.key, TRIO)
    return TRIO


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    from tests.support.quick_server import running_template  # This needs Unix.

    with running_template(tmp_path_factory.mktemp("template")) as template:
        yield template


@pytest.fixture
def server(tmp_path, template):
    from tests.support.quick_server import QuickServer

    with QuickServer(tmp_path, template) as server:
        yield server
