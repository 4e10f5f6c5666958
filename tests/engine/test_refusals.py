import pickle

import pytest

from lastcard.engine.errors import Illegal
from lastcard.engine.moves import Play
from lastcard.engine.refusals import refusal_in_words
from lastcard.play.seat import Refusal
from lastcard.room.wire import pack, unpack
from tools.setups import position


def test_a_refusal_is_worded_for_a_screen_a_voice_and_a_command():
    with pytest.raises(Illegal) as refused:
        position("QH 2C", "3C", game="eights", discard="5S").apply(Play("QH"))
    cause = refused.value.cause
    assert refusal_in_words(cause) == "You cannot play Q♥: it does not match 5♠."
    assert refusal_in_words(cause, spoken=True) == "You cannot play queen of hearts: it does not match 5 of spades."
    assert str(pickle.loads(pickle.dumps(refused.value))) == "You cannot play Q♥: it does not match 5♠"


def test_a_refusal_crosses_the_wire_whole():
    match = position("B1 W", "G1", discard="R5")
    for move in (Play("B1"), Play("W"), Play("G1")):
        refusal = Refusal(match.round.refusal(move))
        assert unpack(pack(refusal)) == refusal
