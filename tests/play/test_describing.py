"""The few words by which a player tells a match from their others."""

from lastcard.bots.players import Player
from lastcard.play.starting import describe
from lastcard.storage.record import Record
from tools.setups import position


def test_a_daily_match_is_described_as_one():
    record = Record(position("R1", "R2", discard="R5"), (Player("Ann"), Player("Mabel", "expert")), daily="2026-03-04")
    assert describe(record) == "The daily match of 4 Mar, hand 1"
