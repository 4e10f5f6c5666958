"""What a launch leaves out, and what it does while the player reads the first screen."""

import subprocess
import sys

from lastcard.ui.launch import LIKELY_SCREENS, import_likely_screens

LAUNCH = """
import sys, lastcard.cli.arguments, lastcard.cli.play, lastcard.ui.launch, lastcard.ui.app, lastcard.ui.table.screen
lastcard.storage.files.decode("\\xe9".encode())
print(*sys.modules)
"""
NOT_NEEDED = """
shtab charset_normalizer numpy openskill tomlkit textual.widgets._tabs lastcard.room.client lastcard.play.puzzle_sets
lastcard.play.table.lesson lastcard.profile.ratings lastcard.profile.stars
lastcard.ui.table.results lastcard.ui.table.replay
"""


def test_a_launch_to_the_table_imports_nothing_that_it_does_not_need():
    modules = subprocess.check_output([sys.executable, "-c", LAUNCH], text=True).split()
    assert not set(NOT_NEEDED.split()) & set(modules)


def test_the_screens_that_are_imported_ahead_exist():
    import_likely_screens()
    assert {f"lastcard.ui.{name}" for name in LIKELY_SCREENS} <= sys.modules.keys()
