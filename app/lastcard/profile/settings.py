"""These are the player's settings and their defaults. `fields` says what each may be."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lastcard.engine.game import Game
from lastcard.games import GAMES
from lastcard.profile.fields import USUAL, every_field, key_for
from lastcard.storage import toml_file
from lastcard.storage.values import DEFAULT_NAME


@dataclass(frozen=True)
class GameSettings:
    """The settings that can differ from one game, or one match, to another."""

    name: str
    mouse: bool
    pause: int
    points: int
    opponents: int
    verify: bool
    rules: str
    by_touch: bool = False


def _game_defaults() -> dict[str, Any]:
    defaults: dict[str, Any] = {}
    for game in GAMES.values():
        defaults[key_for(game, "points")] = game.defaults.points
        defaults[key_for(game, "opponents")] = game.defaults.opponents
        defaults[key_for(game, "verify")] = game.defaults.verify
        defaults[key_for(game, "quick_verify")] = False
        defaults[key_for(game, "rules")] = "classic"
    return defaults


@dataclass(frozen=True)
class Settings:
    """The settings as the player chose them, before any lock applies."""

    name: str = ""
    friends: str = ""
    pause: int = 3
    quick_pause: int = 1
    beep: bool = True
    mouse: bool = True
    level: str = "normal"
    chatter: bool = True
    music: bool = True
    effects: bool = True
    volume: int = 70
    tune: str = "green-baize"
    sound_over_ssh: bool = False
    theme: str = "felt"
    card_back: str = USUAL
    cloth: str = USUAL
    motion: str = "auto"
    ascii: bool = False
    plain: bool = False
    per_game: Mapping[str, Any] = field(default_factory=_game_defaults)
    """These are the games' own settings, by the keys that they are stored under."""

    def as_dict(self) -> dict[str, object]:
        """Return every setting by its key."""
        general = {key: value for key, value in vars(self).items() if key != "per_game"}
        return {**general, **self.per_game}

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        general = {key: value for key, value in changes.items() if key not in self.per_game}
        per_game = {key: changes.get(key, value) for key, value in self.per_game.items()}
        return replace(self, per_game=per_game, **general)

    def for_game(self, game: Game) -> GameSettings:
        return GameSettings(
            name=self.name or DEFAULT_NAME,
            mouse=self.mouse,
            pause=self.pause,
            points=self.per_game[key_for(game, "points")],
            opponents=self.per_game[key_for(game, "opponents")],
            verify=self.per_game[key_for(game, "verify")],
            rules=self.per_game[key_for(game, "rules")],
        )


def for_every_match(changes: Mapping[str, object]) -> dict[str, object]:
    """Return the changes, with those that make a new pause or verify hold in a match with a mode too."""
    twins = {"pause": "quick_pause"}
    twins |= {key_for(game, "verify"): key_for(game, "quick_verify") for game in GAMES.values()}
    return {**changes, **{twins[key]: value for key, value in changes.items() if key in twins}}


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """Return the settings, and a message for each part of the file that could not be used."""
    readers = {key: setting.read for key, setting in every_field().items()}
    values, problems = toml_file.read(path, readers)
    return Settings().changed(values), problems
