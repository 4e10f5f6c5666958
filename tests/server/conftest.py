from unittest import mock

import pytest

from tests.support.quick_server import QuickServer, plain_environment
from tools.hosting import Server


@pytest.fixture(scope="session")
def _lasting_server(tmp_path_factory, template):
    folder = tmp_path_factory.mktemp("room")
    with QuickServer(folder, template) as server:
        with mock.patch.dict("os.environ", plain_environment(folder), clear=True):
            server.start()
        yield server


@pytest.fixture
def open_room(_lasting_server, tmp_path):
    """This server is already running, and other tests use it too. Each has its own keys, and so its own players."""
    with Server(tmp_path) as room:
        room.port, room.data, room.log = _lasting_server.port, _lasting_server.data, _lasting_server.log
        yield room
