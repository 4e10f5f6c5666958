"""These tests run only when their folder is named, as `.ci/doors` does."""

from tests.server.conftest import server

__all__ = ["server"]
