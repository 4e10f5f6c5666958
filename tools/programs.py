"""Finds the other programs that a test or a benchmark needs."""

import shutil
from unittest import SkipTest


def installed(*names: str) -> str:
    """Return the path of the first of these programs that is on the PATH. Without one, a test is skipped."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise SkipTest(f"This needs {names[0]} on the PATH.")
