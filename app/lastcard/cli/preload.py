"""Imported once by the helper that forks each hosted game, so that all of them share these pages."""

import gc
from importlib import import_module
from pkgutil import walk_packages

from lastcard.ui.launch import prepare

prepare()
for package in ("bots", "coach", "play", "plain", "ui"):
    for found in walk_packages(import_module(f"lastcard.{package}").__path__, f"lastcard.{package}."):
        import_module(found.name)
for name in ("lastcard.cli.serve", "lastcard.server.processes", "tomlkit"):
    import_module(name)
gc.freeze()
