import pytest

from lastcard.server.web.surroundings import USUAL, environment_for


@pytest.mark.parametrize(
    ("zone", "behind", "expected"),
    [
        ("Europe/London", "0", {"TZ": "Europe/London"}),
        ("Asia/Nowhere", "-330", {"TZ": "LOCAL-5:30"}),
        ("Europe/../UTC", "210", {"TZ": "LOCAL+3:30"}),
        ("Europe", "soon", {}),
        ("UTC\n", "100000", {}),
    ],
)
def test_a_time_zone_is_a_known_name_or_an_offset_and_nothing_else_passes(zone, behind, expected):
    assert environment_for({"zone": zone, "behind": behind, "LANG": "C"}) == USUAL | expected
