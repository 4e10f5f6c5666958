"""The tunes on offer: ours by name, and the player's own by path."""

import os
import stat
import tomllib
from contextlib import suppress
from pathlib import Path

from lastcard.engine.errors import Unreadable

OURS = {path.stem: path for path in sorted(Path(__file__).with_name("tunes").glob("*.toml"))}
DEFAULT_TUNE = "green-baize"
KINDS = ("med", "mod", "xm", "ogg", "wav")
MAX_MEGABYTES = 64


def title(tune: str) -> str:
    return str(tomllib.loads(OURS[tune].read_text("utf-8"))["title"]) if tune in OURS else Path(tune).name


def own_files(folder: Path) -> list[str]:
    """On the Amiga the kind came first, as in mod.intro, so that counts too."""
    with suppress(OSError):
        names = {path: path.name.lower().split(".") for path in folder.iterdir()}
        return sorted(str(path) for path, parts in names.items() if parts[0] in KINDS or parts[-1] in KINDS)
    return []


def checked_file(tune: str) -> str:
    path = os.path.expanduser(tune)
    try:
        facts = os.stat(path)
    except (FileNotFoundError, ValueError):
        raise Unreadable("is missing") from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from error
    if not stat.S_ISREG(facts.st_mode):
        raise Unreadable("is not a file")
    if facts.st_size > MAX_MEGABYTES << 20:
        raise Unreadable(f"is too large: the limit is {MAX_MEGABYTES} MB")
    return path
