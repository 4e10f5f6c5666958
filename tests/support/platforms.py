"""These marks keep a test to the systems that have what it tests."""

import shutil
import sys

import pytest

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="This needs Unix.")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="This needs Windows.")


def installed(*names):
    """Return the path of the first of these programs that is on the PATH, or skip the test."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.skip(f"This needs {names[0]} on the PATH.")
