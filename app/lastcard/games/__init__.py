"""Each game is one module. No code outside this package names a game."""

from pathlib import Path

from lastcard.engine.game import Game
from lastcard.games.eights import EIGHTS
from lastcard.games.one import ONE

GAMES: dict[str, Game] = {game.key: game for game in (ONE, EIGHTS)}
"""This is the registry, by key. A game that is added here appears in every menu and command."""

LESSON_FILES = {key: path for key in GAMES if (path := Path(__file__).with_name("lessons") / f"{key}.toml").exists()}
"""A game has a lesson if there is a file with its key."""

DEFAULT_GAME = ONE
DAILY_GAME = ONE
"""Everybody's daily match depends on this, so it never changes."""
