"""A limit of nothing on the size of files is a full disk that can be freed again."""

import resource

import pytest

from lastcard.profile.profile import Profile
from lastcard.storage.saver import RECOVERED
from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_home, saved, saved_moves

OUTAGE = b"Cannot save: File too large"


def set_disk_full(terminal, full):
    limit = 0 if full else resource.RLIM_INFINITY
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


@pytest.fixture
def terminal(tmp_path):
    prepare_home()
    path = position_file(tmp_path, "R1", "G1", discard="R5", draw="B2 B3", target=1)
    with Pty(LASTCARD, "--plain", "play", path) as terminal:
        terminal.see("Your move:")
        set_disk_full(terminal, True)
        yield terminal


def test_every_outage_is_told_before_its_move_and_every_recovery_without_one(terminal):
    for outage in (1, 2):
        set_disk_full(terminal, True)
        terminal.send("draw\n")
        terminal.until(lambda outage=outage: terminal.raw.count(b"You draw") == outage)
        assert terminal.raw.count(OUTAGE) == outage
        set_disk_full(terminal, False)
        terminal.until(lambda outage=outage: terminal.raw.count(RECOVERED.encode()) == outage)
        assert saved_moves() == ["draw"] * outage


def test_a_match_that_ends_on_a_full_disk_and_a_setting_are_saved_at_exit(terminal, paths):
    terminal.send("set pause 7\nr1\n")
    terminal.see("another match?")
    assert terminal.raw.count(OUTAGE) == 1
    set_disk_full(terminal, False)
    terminal.send("no\n")
    assert terminal.wait() == 0
    assert (saved().match.winners, Profile(paths).settings.pause) == ((0,), 7)


def test_what_is_still_unsaved_at_exit_is_owned_up_to(terminal):
    terminal.send("draw\nquit\n")
    assert terminal.wait() == 1
    assert b"Your match could not be saved" in terminal.raw and b"changes could not be saved" in terminal.raw
