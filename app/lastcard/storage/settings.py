"""The player's settings: their defaults, and what each may be."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lastcard.storage import toml_file
from lastcard.storage.values import as_flag, as_name, whole

DEFAULT_NAME = "Player 1"
MAX_POINTS = 1_000_000
MAX_PAUSE = 9


@dataclass(frozen=True)
class Settings:
    name: str = ""
    pause: int = 3
    points: int = 500
    opponents: int = 3
    verify: bool = True
    beep: bool = True
    mouse: bool = True

    def changed(self, changes: dict[str, Any]) -> "Settings":
        return replace(self, **changes)


READERS: dict[str, Callable[[object], object]] = {
    "name": as_name,
    "pause": whole(0, MAX_PAUSE),
    "points": whole(1, MAX_POINTS),
    "opponents": whole(1, 9),
    "verify": as_flag,
    "beep": as_flag,
    "mouse": as_flag,
}


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    values, problems = toml_file.read(path, READERS)
    return Settings().changed(values), problems
