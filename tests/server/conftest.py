import os

import pytest

from tools.hosting import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def _lasting_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    # It starts before any test has a home folder of its own, so it gets an environment of its own.
    launcher = ["env", "-i", f"HOME={folder}", f"PATH={os.environ['PATH']}", "LANG=C.UTF-8"]
    with Server(folder) as server:
        yield server.start(launcher=launcher)


@pytest.fixture
def open_room(_lasting_server, tmp_path):
    """This server is already running, and other tests use it too. Each has its own keys, and so its own players."""
    with Server(tmp_path) as room:
        room.port, room.data, room.log = _lasting_server.port, _lasting_server.data, _lasting_server.log
        yield room
