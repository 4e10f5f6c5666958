import pytest

from lastcard.play.starting import play_on_from_file
from lastcard.play.table.match import MatchPolicy
from lastcard.profile.profile import Profile
from tests.support.session import sitting
from tools.setups import position_file, prepare_home


@pytest.fixture
def table(tmp_path, paths):
    """Return a function that sits down to a position. The computers wait, unless the settings say otherwise."""

    def at(hand="W R7 B2 RS", *others, settings=None, result_seconds=0, **keys):
        prepare_home(**{"pause": 9, **(settings or {})})
        keys = {"discard": "R5", "draw": "Y1 Y2 Y3 Y4", **keys}
        profile = Profile(paths)
        saved = play_on_from_file(profile, position_file(tmp_path, hand, *(others or ["G6 G7 G8 G9"]), **keys))
        return sitting(MatchPolicy(profile, saved), result_seconds)

    return at
