"""What a launch does while the player reads the first screen."""

import sys

from lastcard.ui.launch import LIKELY_SCREENS, import_likely_screens


def test_the_screens_that_are_imported_ahead_exist():
    import_likely_screens()
    assert {f"lastcard.ui.{name}" for name in LIKELY_SCREENS} <= sys.modules.keys()
