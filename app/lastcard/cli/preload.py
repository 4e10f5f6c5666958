"""The fork server imports this once, so that every hosted game shares the memory of these modules and data."""

import gc
import signal
from importlib import import_module
from pkgutil import walk_packages

from lastcard.bots.characters.ladder import ladder
from lastcard.bots.learnt.network import network_for
from lastcard.coach.puzzles.collection import shipped
from lastcard.engine.house_rules import CLASSIC
from lastcard.games import GAMES
from lastcard.server.processes import GROUP_SIGNALS
from lastcard.ui.art.picture import keep_finished_lines
from lastcard.ui.launch import prepare

PACKAGES = ("lastcard.bots", "lastcard.coach", "lastcard.play", "lastcard.plain", "lastcard.ui", "textual.layouts")
MODULES = (
    "lastcard.cli.hosted_game",
    "lastcard.cli.serve",
    "filelock",
    "multiprocessing.popen_forkserver",
    "textual.pilot",
    "openskill.models",
    "tomlkit",
)
FINISHED_LINES = 128
"""The usual number would cost each player two megabytes more."""
WINDOWS_ONLY = "lastcard.ui.terminal.windows"


def _import_whole_package(name: str) -> None:
    package = import_module(name)
    for module in walk_packages(package.__path__, prefix=f"{name}."):
        if module.name != WINDOWS_ONLY:
            import_module(module.name)


signal.pthread_sigmask(signal.SIG_BLOCK, GROUP_SIGNALS)
prepare()
keep_finished_lines(FINISHED_LINES)
for package_name in PACKAGES:
    _import_whole_package(package_name)
for module_name in MODULES:
    import_module(module_name)
for game in GAMES.values():
    for seats in (2, 3):  # One network is for two seats, and one is for more.
        network_for(game, CLASSIC, seats)
shipped()
ladder()
gc.freeze()  # A collection would write to these objects, and so give each process its own copy of them.
