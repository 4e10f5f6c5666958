"""The limit on input lets a pointer move for as long as it likes, and still stops a flood."""

import pytest

from lastcard.server import limits
from lastcard.server.limits import Limits, TokenBucket
from lastcard.server.ssh.auth import TRAFFIC_BURST_BYTES, TRAFFIC_BYTES_PER_SECOND

HOVER = "\x1b[<35;400;150M"
REPORTS_A_SECOND = 240
SSH_PACKET_BYTES = 100
"""One report takes no more than this, with its header, its padding and the longest of the message codes."""


@pytest.fixture
def seconds_allowed(monkeypatch):
    def send(rate, burst, size, times_a_second):
        """Return for how much of ten minutes a steady sender is let through."""
        now = 0.0
        monkeypatch.setattr(limits, "monotonic", lambda: now)
        bucket = TokenBucket(rate, burst)
        while now < 600 and bucket.spend(size):
            now += 1 / times_a_second
        return now

    return send


def test_a_pointer_may_move_without_end(seconds_allowed):
    assert seconds_allowed(Limits.input_rate, Limits.input_burst, len(HOVER), REPORTS_A_SECOND) >= 600
    assert seconds_allowed(TRAFFIC_BYTES_PER_SECOND, TRAFFIC_BURST_BYTES, SSH_PACKET_BYTES, REPORTS_A_SECOND) >= 600


def test_a_flood_is_stopped_within_seconds(seconds_allowed):
    assert seconds_allowed(Limits.input_rate, Limits.input_burst, size=1000, times_a_second=20) < 5


def test_a_hosted_game_outlasts_hovering_that_arrives_all_at_once(open_room):
    ann = open_room.connect("Ann")
    ann.see("CRAZY EIGHTS")
    for _ in range(10):
        ann.send("".join(f"\x1b[<35;{x % 80 + 1};2M" for x in range(REPORTS_A_SECOND)))
        ann.read()
    ann.click("Quit")
    ann.see("Quit Lastcard?")
