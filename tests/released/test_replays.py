"""Whole matches saved by 1.0, under each house rule and preset, end as they did and tell the same story."""

import pytest

from tests.released.commands import FORMAT_1, final_state, recorded, story_hash

REPLAYS = recorded("replays")


@pytest.mark.parametrize("name", REPLAYS)
def test_a_whole_match_replays_as_it_did(name):
    path = FORMAT_1 / "replays" / name
    assert final_state(path) == REPLAYS[name]["state"]
    assert story_hash(path) == REPLAYS[name]["story_sha256"]
