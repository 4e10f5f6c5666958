import pytest

from tests.support.pilot import playing
from tools.setups import position_file, prepare_home


@pytest.fixture
def table(tmp_path):
    """Return a function that sits down to a position. The computers wait, unless the settings say otherwise."""

    def at(hand="W R7 B2 RS", *others, settings=None, size=(80, 24), **keys):
        prepare_home(**{"pause": 9, **(settings or {})})
        keys = {"discard": "R5", "draw": "Y1 Y2 Y3 Y4", **keys}
        return playing(position_file(tmp_path, hand, *(others or ["G6 G7 G8 G9"]), **keys), size)

    return at
