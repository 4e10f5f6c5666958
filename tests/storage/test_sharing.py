"""Other programs, and other copies of the game, use the same files."""

import os
import stat
from contextlib import suppress

import pytest

from lastcard.storage import files
from lastcard.storage.files import locked, write_atomically
from tests.support.platforms import unix_only, windows_only


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT_SECONDS", 0.02)


def test_a_folder_is_locked_by_one_copy_at_a_time(tmp_path):
    for _ in range(2):
        with locked(tmp_path), pytest.raises(OSError, match="Another copy of the game"), locked(tmp_path):
            pass


@unix_only
def test_version_1_0_and_this_one_keep_each_other_out(tmp_path):
    import fcntl

    folder = os.open(tmp_path, os.O_RDONLY)
    with locked(tmp_path), pytest.raises(BlockingIOError):
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
    fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with pytest.raises(OSError, match="Another copy of the game"), locked(tmp_path):
        pass
    os.close(folder)


def test_a_file_that_is_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    path = tmp_path / "save"
    path.write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr(files.time, "sleep", lambda _: reader.close())
        write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


@windows_only
def test_a_file_that_stays_open_is_left_whole_and_no_refusal_blocks_later_saves(tmp_path):
    held, read_only = tmp_path / "held", tmp_path / "read-only"
    held.write_bytes(b"old")
    read_only.write_bytes(b"old")
    read_only.chmod(stat.S_IREAD)
    with held.open("rb"), pytest.raises(PermissionError):
        write_atomically(held, b"new")
    assert held.read_bytes() == b"old"
    with suppress(PermissionError):  # Windows refuses, but Wine may not.
        write_atomically(read_only, b"new")
    write_atomically(held, b"new")
    assert held.read_bytes() == b"new"
