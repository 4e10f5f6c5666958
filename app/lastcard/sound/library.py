"""A tune is either one of ours, known by its name, or a file of the player's own, known by its path."""

import os
import stat
import tomllib
from pathlib import Path

from lastcard.engine.errors import Unreadable

_TUNES_FOLDER = Path(__file__).with_name("tunes")

OURS = {path.stem: path for path in sorted(_TUNES_FOLDER.glob("*.toml"))}
DEFAULT_TUNE = "green-baize"
EXTENSIONS = ("med", "mmd0", "mmd1", "mmd2", "mmd3", "mmdc", "mod", "xm", "ogg", "wav")
MAX_MEGABYTES = 64


def title(tune: str) -> str:
    if tune not in OURS:
        return Path(tune).name
    source = tomllib.loads(OURS[tune].read_text("utf-8"))
    return str(source["title"])


def _is_named_like_music(path: Path) -> bool:
    parts = path.name.lower().split(".")
    return parts[-1] in EXTENSIONS or parts[0] in EXTENSIONS  # On the Amiga it came first, as in mod.intro.


def own_files(folder: Path) -> list[str]:
    """List the music files in a folder, which need not exist."""
    try:
        return sorted(str(path) for path in folder.iterdir() if _is_named_like_music(path))
    except OSError:
        return []


def checked_file(tune: str) -> str:
    """Return the path of a player's own tune, or raise Unreadable if it is not worth trying to play."""
    path = os.path.expanduser(tune)
    try:
        status = os.stat(path)
    except (FileNotFoundError, ValueError):  # A path that holds a null character raises ValueError.
        raise Unreadable("is missing") from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from error
    if not stat.S_ISREG(status.st_mode):
        raise Unreadable("is not a file")
    if status.st_size > MAX_MEGABYTES * 1024 * 1024:
        raise Unreadable(f"is too large: the limit is {MAX_MEGABYTES} MB")
    return path
