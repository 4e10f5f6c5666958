"""Text is read here however it was saved, and written so that a crash never leaves half a file."""

import codecs
import errno
import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lastcard.engine.errors import Unreadable

LOCK_TIMEOUT_SECONDS = 2.0
"""The wait is short, because a copy of the game that is suspended with the lock must not stall this one."""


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


def _guess_and_decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # With no byte order mark, UTF-16 shows itself by the zero byte in its first character.
    if data[:1] == b"\0":
        return data.decode("utf-16-be", "replace")
    if data[1:2] == b"\0":
        return data.decode("utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, and end every line with a bare newline."""
    text = _guess_and_decode(data).lstrip("\N{BYTE ORDER MARK}")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Text that is pasted from a web page often has these.
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _wait_for_lock(descriptor: int) -> None:
    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
    while True:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        except BlockingIOError:
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "Another copy of the game is using the folder") from None
            time.sleep(0.005)
        except OSError:
            return  # Some network file systems have no locks. Saving without one beats not saving.


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of `folder`, which is made if need be."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _wait_for_lock(descriptor)
        yield
    finally:
        os.close(descriptor)


def write_atomically(path: Path, data: bytes) -> None:
    """Call this inside `locked`: the draft has a fixed name, so that kills leave no litter."""
    path = path.resolve() if path.is_symlink() else path  # A link into someone's dotfiles stays a link.
    draft = path.with_name(".lastcard-draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
