"""The roll-outs that check the coach use nothing but the seat's view."""

from itertools import islice
from random import Random

import pytest

from benchmarks.rollouts import compare, guess
from lastcard.engine.moves import DRAW, Play
from lastcard.games import GAMES
from tests.support.setups import new_match, play_sensibly, position


@pytest.mark.parametrize("game", GAMES)
def test_a_guess_looks_the_same_from_the_seat_and_has_the_whole_deck(game):
    for match in islice(play_sensibly(new_match(game)), 60):
        if match.turn is not None:
            guessed = guess(match, match.turn, Random(0))
            now = guessed.round
            assert guessed.view(match.turn) == match.view(match.turn)
            assert sorted(sum(now.hands, now.pile + now.discard)) == sorted(match.game.deck.every_copy)


def test_going_out_is_surely_better_than_drawing_whatever_the_hidden_cards():
    gaps = [
        compare(position("R1", other, discard="R5"), 0, [Play("R1")], [DRAW], Random(0), 200) for other in ("G1", "W")
    ]
    assert gaps[0] == gaps[1] and gaps[0].points > 0 and gaps[0].is_sure
