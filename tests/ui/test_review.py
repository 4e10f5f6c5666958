"""The review of a match."""

import threading

import pytest

from lastcard.bots.players import line_up
from lastcard.storage.record import Record
from lastcard.ui.messages import ReviewMatch
from lastcard.ui.screens import review as review_screen
from tests.support.pilot import SNAPSHOT_SIZES, playing
from tests.support.setups import position, prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


def wasted_skip():
    """Mabel is one card from going out. Max has a skip, and does not use it."""
    moves = ["play R4", "play R3", "play R1", "play G1"]
    match = position("R4 R1 RS", "R3 G1", discard="R5", draw="Y4", target=1, moves=moves)
    return Record(match, line_up(["Max"], 2, "normal"))


@pytest.mark.parametrize("size", SNAPSHOT_SIZES)
async def test_a_mistake_is_explained_and_opens_the_replay_there(size):
    async with playing(size=size) as player:
        player.app.post_message(ReviewMatch(wasted_skip()))
        await player.see("Worth another look")
        await player.matches_snapshot("review")
        await player.click("Hand 1, move 3")
        await player.until(lambda: player.app.shown)
        assert set(player.app.shown.view.hand) == {"R1", "RS"} and player.app.shown.my_turn


async def test_progress_is_shown_and_any_key_stops_the_thinking(monkeypatch):
    stopped = threading.Event()

    def endless_review(match, seat, progress, checkpoint):
        progress(2, 5)
        try:
            while not stopped.wait(0.01):
                checkpoint()
        finally:
            stopped.set()

    monkeypatch.setattr(review_screen, "review", endless_review)
    async with playing() as player:
        player.app.post_message(ReviewMatch(wasted_skip()))
        await player.see("40%")
        await player.press("space")
        await player.see("MATCHES")
        await player.until(stopped.is_set)
