"""Each game is one module. No code outside this package names a game."""

from lastcard.engine.game import Game
from lastcard.games.eights import EIGHTS
from lastcard.games.one import ONE

GAMES: dict[str, Game] = {game.key: game for game in (ONE, EIGHTS)}
"""This is the registry, by key. A game that is added here appears in every menu and command."""

DEFAULT_GAME = ONE
DAILY_GAME = ONE
"""Everybody's daily match depends on this, so it never changes."""
