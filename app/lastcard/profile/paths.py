"""Where a player's files are."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class Paths:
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
    return Paths(platformdirs.user_config_path("lastcard"), platformdirs.user_data_path("lastcard"))
