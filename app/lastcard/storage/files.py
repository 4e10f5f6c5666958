"""Reading text however it was saved, and writing it so that a crash never leaves half a file."""

import codecs
import errno
import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lastcard.engine.errors import Unreadable

LOCK_PATIENCE = 2.0


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise Unreadable(f"is too large: the limit is {limit // 1024:,} KB")
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with or without its mark, or else Windows-1252; every line ends in a bare newline."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.lstrip("\ufeff").replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of `folder`. One that is suspended must not stall this one."""
    folder.mkdir(parents=True, exist_ok=True)
    handle = os.open(folder, os.O_RDONLY)
    try:
        deadline = time.monotonic() + LOCK_PATIENCE
        while True:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise OSError(errno.EBUSY, "Another copy of the game is using the folder") from None
                time.sleep(0.005)
            except OSError:
                break  # Some network file systems have no locks. Saving without one beats not saving.
        yield
    finally:
        os.close(handle)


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
