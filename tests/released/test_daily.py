"""The daily match is the same for everyone, whichever version they have."""

import pytest

from tests.released.commands import data_folder, final_state, lastcard, on_day, read_json, recorded, saved_matches

DAYS = recorded("daily")


@pytest.mark.parametrize("day", DAYS)
def test_the_daily_match_has_the_same_deal_and_the_same_replies(day, home):
    expected = DAYS[day]
    with on_day(day):
        lastcard("daily", "--plain")
        [path] = saved_matches(data_folder(home))
        assert final_state(path) == expected["first_turn"]

        output = lastcard("daily", "--plain", typed=expected["typed"])
    [path] = saved_matches(data_folder(home))
    saved = read_json(path)
    assert {key: saved[key] for key in expected["saved"]} == expected["saved"]
    assert final_state(path) == expected["state"]
    assert "\n".join(expected["shared"]) in output
