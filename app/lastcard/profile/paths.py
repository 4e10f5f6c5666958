"""A player's files are kept in two folders: one for settings, and one for everything else."""

from pathlib import Path
from typing import NamedTuple

import platformdirs

from lastcard.engine.errors import LastcardError


class NoHomeFolder(LastcardError):
    """The error for a user with no HOME, and no home that the system knows of, as can happen in a container."""

    def __init__(self) -> None:
        super().__init__("there is no home folder to keep your files in. Set HOME to a folder of your own")


class Paths(NamedTuple):
    """The places of one player's files."""

    config: Path
    data: Path

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def registration(self) -> Path:
        return self.config / "registration.toml"

    @property
    def matches(self) -> Path:
        return self.data / "matches"

    @property
    def puzzles(self) -> Path:
        return self.data / "puzzles.json"

    @property
    def music(self) -> Path:
        return self.data / "music"

    @property
    def positions(self) -> Path:
        return self.data / "positions"

    @property
    def server(self) -> Path:
        return self.data / "server"

    @property
    def crash_log(self) -> Path:
        return self.data / "crash.log"


def user_paths() -> Paths:
    """Return the platform's usual folders for this user, or raise NoHomeFolder."""
    try:
        # Older releases of platformdirs leave a "~" that they cannot expand. `expanduser` raises, as newer ones do.
        config = platformdirs.user_config_path("lastcard", appauthor=False).expanduser()
        data = platformdirs.user_data_path("lastcard", appauthor=False).expanduser()
    except RuntimeError as error:
        raise NoHomeFolder from error
    return Paths(config, data)
