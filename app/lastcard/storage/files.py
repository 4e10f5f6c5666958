"""Text is read here however it was saved, and written so that a crash never leaves half a file."""

import codecs
import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path

from lastcard.engine.errors import Unreadable

LOCK_TIMEOUT_SECONDS = 2.0
"""The wait is short, because a copy of the game that is suspended with the lock must not stall this one."""
REPLACE_TIMEOUT_SECONDS = 0.5
POLL_SECONDS = 0.005
OTHER_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def is_missing(path: Path) -> bool:
    """Tell whether there is simply nothing at a path. Unlike `not path.exists()`, a link that loops is not missing."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, (FileNotFoundError, NotADirectoryError))
    return False


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's bytes, or raise Unreadable if it cannot be read or has more than `limit`."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise Unreadable(f"is too large: the limit is {limit // 1024:,} KB")
    return data


def _detect_and_decode(data: bytes) -> str:
    # The game writes UTF-8, and that must never be left to a guess, which takes "€5" for Windows-1252.
    if b"\0" not in data[:2]:  # UTF-16 with no byte order mark can be valid UTF-8 too.
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    from charset_normalizer import from_bytes  # Few launches need to wait for this import.

    # With no threshold, a short file that is full of symbols is not thrown out as noise.
    readings = map(str, from_bytes(data, cp_isolation=OTHER_ENCODINGS, threshold=inf, preemptive_behaviour=False))
    # Each of our formats begins with ASCII. If no reading does, the damage is kept to the lines that have it.
    return next((text for text in readings if text.lstrip()[:1].isascii()), data.decode("cp1252", "replace"))


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, and end every line with a bare newline."""
    text = _detect_and_decode(data.removeprefix(codecs.BOM_UTF8)).lstrip("\N{BYTE ORDER MARK}")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Text that is pasted from a web page often has these.
    return text.replace("\r\n", "\n").replace("\r", "\n")


def make_folder(folder: Path) -> None:
    """Make a folder and its parents, unless they exist."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        folder.stat()  # If a broken link is in the way, this raises the true reason in place of "File exists".
        raise


def _open_for_locking(folder: Path) -> int:
    if sys.platform == "win32":  # Windows cannot lock a folder.
        return os.open(folder / ".lastcard-lock", os.O_RDWR | os.O_CREAT)
    return os.open(folder, os.O_RDONLY)  # Version 1.0 locks the folder itself, and may be running too.


def _wait_for_lock(descriptor: int) -> None:
    from filelock import lock_descriptor  # The first screen need not wait for this import.

    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
    while True:
        try:
            if lock_descriptor(descriptor, blocking=False):
                return
        except OSError:
            return  # Some network file systems have no locks. Saving without one beats not saving.
        if time.monotonic() > deadline:
            raise OSError(errno.EBUSY, "Another copy of the game is using the folder")
        time.sleep(POLL_SECONDS)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of `folder`, which is made if need be."""
    make_folder(folder)
    descriptor = _open_for_locking(folder)
    try:
        _wait_for_lock(descriptor)
        yield
    finally:
        os.close(descriptor)


def move_file(source: Path, target: Path) -> None:
    """Move a file, in place of any that is there.

    Windows refuses while either file is open, as a virus scanner or another copy of the game may have it for a moment.
    """
    deadline = time.monotonic() + REPLACE_TIMEOUT_SECONDS
    while True:
        try:
            source.replace(target)
            return
        except PermissionError:
            if sys.platform != "win32" or time.monotonic() > deadline:
                raise
            time.sleep(POLL_SECONDS)


def _permissions(path: Path) -> int | None:
    """Return None for a file that does not exist yet. A link that loops raises OSError."""
    try:
        return stat.S_IMODE(path.stat().st_mode)
    except FileNotFoundError:
        return None


def _write_draft(draft: Path, data: bytes, permissions: int | None) -> None:
    draft.unlink(missing_ok=True)  # One that was left by a kill has some other file's permissions.
    with draft.open("wb") as file:
        # All that chmod can do on Windows is to make the draft read-only, and then it could never be removed.
        if permissions is not None and sys.platform != "win32":
            # This comes before the data, which may be private. Some file systems, such as FAT, refuse it.
            with suppress(OSError):
                draft.chmod(permissions)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's contents all at once and keep its permissions, or raise OSError and leave it as it was.

    Call this inside `locked`: the draft has a fixed name, so that kills leave no litter.
    """
    permissions = _permissions(path)
    target = Path(os.path.realpath(path))  # A link into someone's dotfiles stays a link.
    draft = target.with_name(".lastcard-draft")
    try:
        _write_draft(draft, data, permissions)
        move_file(draft, target)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
