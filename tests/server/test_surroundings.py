"""A card room is hung up on, has no home folder, and shares what it can between its games."""

import os
import signal
import subprocess
import sys

import pytest

from tools.hosting import still_running, wait_until

NO_SUCH_USER = """
import pwd

def getpwuid(uid):
    raise KeyError(uid)

pwd.getpwuid = getpwuid
"""
USE_EVERY_NETWORK = """
import lastcard.cli.preload
import sys

del sys.modules["numpy"].load
from lastcard.bots.learnt.network import network_for
from lastcard.games import GAMES

assert all(network_for(game, frozenset(), seats) for game in GAMES.values() for seats in range(2, 7))
"""


@pytest.mark.parametrize("signal_name", ["SIGHUP", "SIGQUIT", "SIGTERM"])
def test_a_signal_to_the_whole_job_closes_the_room_in_good_order(server, signal_name):
    ann = server.start(fresh=True).connect("Ann")
    ann.see("CRAZY EIGHTS")
    children = server.children
    os.killpg(server.process.pid, signal.Signals[signal_name])
    ann.see("closing for now")
    assert ann.wait() == 1 and ann.restored() and server.process.wait(30) == 0
    wait_until(lambda: not still_running(children))
    assert "Traceback" not in server.log.read_text()


def test_under_nohup_and_with_no_home_the_room_stays_open_on_one_thread(server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(NO_SUCH_USER)
    server.start(launcher=["env", "-u", "HOME", f"PYTHONPATH={tmp_path}", "nohup"])
    os.killpg(server.process.pid, signal.SIGHUP)
    server.connect("Ann").see("CRAZY EIGHTS")
    assert "Traceback" not in server.log.read_text() and "Closing" not in server.log.read_text()
    (fork_server,) = [child for child in server.children if child.children()]
    assert fork_server.num_threads() == 1
    assert fork_server.environ()["OPENBLAS_NUM_THREADS"] == "1"


def test_the_fork_server_has_loaded_every_network():
    subprocess.run([sys.executable, "-c", USE_EVERY_NETWORK], check=True)
