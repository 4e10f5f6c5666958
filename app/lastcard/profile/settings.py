"""The player's settings: their defaults, and what each may be."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lastcard.bots.levels import LEVELS
from lastcard.engine.game import Game
from lastcard.games.eights import EIGHTS
from lastcard.games.one import ONE
from lastcard.storage import toml_file
from lastcard.storage.values import (
    MAX_PAUSE,
    MAX_POINTS,
    as_flag,
    as_name,
    as_rules,
    as_text,
    one_of,
    whole,
)

THEMES = ("felt", "light", "high-contrast", "colour-blind", "dos", "amiga")
PER_GAME = ("points", "opponents", "verify", "rules")


@dataclass(frozen=True)
class Settings:
    name: str = ""
    pause: int = 3
    points: int = 500
    opponents: int = 3
    verify: bool = True
    beep: bool = True
    mouse: bool = True
    level: str = "normal"
    rules: str = "classic"
    eights_rules: str = "classic"
    eights_points: int = 200
    eights_opponents: int = 1
    eights_verify: bool = False
    chatter: bool = True
    music: bool = True
    effects: bool = True
    volume: int = 70
    tune: str = "green-baize"
    sound_over_ssh: bool = False
    theme: str = "felt"
    motion: str = "auto"
    ascii: bool = False
    plain: bool = False

    def for_game(self, game: Game) -> "Settings":
        """With that game's own values in the keys that both games have."""
        return self.changed({key: getattr(self, key_for(game, key)) for key in PER_GAME})

    def changed(self, changes: dict[str, Any]) -> "Settings":
        return replace(self, **changes)


def _as_motion(value: object) -> str:
    return "auto" if str(value).strip().lower() == "auto" else "on" if as_flag(value) else "off"


READERS: dict[str, Callable[[object], object]] = {
    "name": as_name,
    "pause": whole(0, MAX_PAUSE),
    "points": whole(1, MAX_POINTS),
    "opponents": whole(1, 9),
    "verify": as_flag,
    "beep": as_flag,
    "mouse": as_flag,
    "level": one_of(LEVELS),
    "rules": lambda value: ONE.rules_name(as_rules(ONE, value)),
    "eights_rules": lambda value: EIGHTS.rules_name(as_rules(EIGHTS, value)),
    "eights_points": whole(1, MAX_POINTS),
    "eights_opponents": whole(1, 4),
    "eights_verify": as_flag,
    "chatter": as_flag,
    "music": as_flag,
    "effects": as_flag,
    "volume": whole(0, 100),
    "tune": as_text,
    "sound_over_ssh": as_flag,
    "theme": one_of(THEMES),
    "motion": _as_motion,
    "ascii": as_flag,
    "plain": as_flag,
}


def key_for(game: Game, key: str) -> str:
    return key if game is ONE else f"{game.key}_{key}"


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    values, problems = toml_file.read(path, READERS)
    return Settings().changed(values), problems
