"""These tests run only when their folder is named, as `.ci/doors` does."""

import pytest

from tools.hosting import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server
