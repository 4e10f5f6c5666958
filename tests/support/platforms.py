"""These marks keep a test to the systems that have what it tests."""

import sys

import pytest

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="This needs Unix.")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="This needs Windows.")
