"""Rewriting a file respects its permissions and its links."""

import errno
import os
import stat

import pytest

from lastcard.storage.export import save_position
from lastcard.storage.files import write_atomically
from tests.support.commands import run, run_typing
from tests.support.platforms import unix_only
from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_home

pytestmark = unix_only

LOOP = os.strerror(errno.ELOOP)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def make_loop(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(path.name)


def play_plain(*args, typed="", status=0):
    """Return all that a game in plain mode prints, having checked how it ends."""
    ended_with, output, errors = run_typing(typed.encode(), "--plain", *args)
    assert ended_with == status, errors
    return output + errors


@pytest.mark.parametrize("permissions", [0o600, 0o664, 0o400], ids=oct)
def test_settings_and_registration_keep_their_permissions(paths, capsys, permissions):
    prepare_home()
    paths.settings.chmod(permissions)
    paths.registration.chmod(permissions)
    play_plain("one", "--rules", "party")
    run(capsys, "register", "Max")
    assert "party" in paths.settings.read_text() and "Max" in paths.registration.read_text()
    assert (mode(paths.settings), mode(paths.registration)) == (permissions, permissions)


def test_a_saved_match_keeps_its_permissions(paths, tmp_path):
    prepare_home()
    play_plain("play", position_file(tmp_path, "R1 B2", "G1 G2", discard="R5"))
    (save,) = paths.matches.glob("*/*.json")
    save.chmod(0o600)
    play_plain(typed="yes\ndraw\n")
    assert '"draw"' in save.read_text()
    assert mode(save) == 0o600


def test_a_link_stays_a_link_and_its_target_keeps_its_permissions(paths, tmp_path, capsys):
    prepare_home()
    target = paths.registration.rename(tmp_path / "dotfile.toml")
    target.chmod(0o600)
    paths.registration.symlink_to(target)
    run(capsys, "register", "Max")
    assert paths.registration.is_symlink() and "Max" in target.read_text()
    assert mode(target) == 0o600


def test_a_new_file_does_not_inherit_the_permissions_of_an_abandoned_draft(tmp_path):
    (tmp_path / ".lastcard-draft").touch(0o400)
    (tmp_path / "usual").touch()
    write_atomically(tmp_path / "new", b"")
    assert mode(tmp_path / "new") == mode(tmp_path / "usual")


@pytest.mark.parametrize("name", ["settings", "registration", "config"])
def test_a_loop_is_reported_when_reading(paths, capsys, name):
    make_loop(getattr(paths, name))
    status, out, err = run(capsys, "config")
    assert status == 0 and "pause = 3" in out
    assert f".toml cannot be read: {LOOP}; using the defaults" in err


@pytest.mark.parametrize("name", ["registration", "config"])
def test_a_loop_makes_registering_fail_with_the_reason(paths, capsys, name):
    make_loop(getattr(paths, name))
    status, out, err = run(capsys, "register")
    assert (status, out) == (1, "")
    assert "Cannot save" in err.splitlines()[-1] and LOOP in err.splitlines()[-1]


@pytest.mark.parametrize("name", ["settings", "registration", "config", "data", "matches"])
def test_play_goes_on_past_a_loop_which_is_left_alone(paths, name):
    make_loop(getattr(paths, name))
    status = 0 if name == "registration" else 1  # Only the registration has no change to save.
    assert LOOP in play_plain("one", "--seed", "1", "--rules", "party", typed="draw\n", status=status)
    assert getattr(paths, name).is_symlink()


def test_the_full_screen_game_survives_changing_a_setting_that_loops(paths, tmp_path):
    prepare_home()
    make_loop(paths.settings)
    with Pty(LASTCARD, "play", position_file(tmp_path, "R1 B2", "G1 G2", discard="R5")) as game:
        game.see("Your turn", "settings.toml")
        game.send("+")
        game.see("Cannot save")


@pytest.mark.parametrize("command", ["stats", "replay"])
@pytest.mark.parametrize("folder", [".", "matches", "matches/finished"])
def test_a_loop_does_not_pass_for_having_no_matches(paths, capsys, command, folder):
    make_loop(paths.data / folder)
    (line,) = run(capsys, command)[2].splitlines()
    assert line.endswith(f"cannot be read: {LOOP}")


def test_writers_give_a_loop_as_their_reason(tmp_path):
    make_loop(tmp_path / "loop")
    with pytest.raises(OSError, match=LOOP):
        write_atomically(tmp_path / "loop", b"")
    with pytest.raises(OSError, match=LOOP):
        save_position(tmp_path / "loop", "")
