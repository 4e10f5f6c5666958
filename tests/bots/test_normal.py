from random import Random

import pytest

from lastcard.bots import normal
from lastcard.bots.levels import BASELINES, LEVELS, bot_named
from lastcard.play.computer import plan_turn
from tests.games.test_one import EIGHTEEN, exhausted
from tools.setups import play, position

MANY = "Y1 Y2 Y4 Y6 Y7"


def choices(match):
    return {str(normal.choose(match.view(match.turn), Random(seed))) for seed in range(20)}


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (("R1 B5 B2 B3", MANY), "play B5"),
        (("W R1 B2", MANY), "play R1"),
        (("W G1 G2 B1", MANY), "play W G"),
        (("R1 RS R2 G4", "Y1"), "play RS"),
        (("R1 R2", MANY), "one"),
    ],
    ids=["longest colour", "saves wilds", "names its colour", "sheds points", "declares"],
)
def test_its_habits(hands, expected):
    assert choices(position(*hands, discard="R5")) == {expected}


def test_it_remembers_what_the_next_seat_drew_on():
    match = play(position("B5 G1 R5 B9", MANY, discard="G5", draw="Y9", turn=1), "draw", "pass")
    assert choices(match) == {"play G1"}


def test_computers_finish_a_hand_with_the_pile_exhausted():
    for match in (exhausted("Y0"), position(EIGHTEEN, EIGHTEEN.replace("B", "G"), discard="R3")):
        for _ in range(2000):
            if match.turn is not None:
                play(match, *map(str, plan_turn(match, normal.choose)))
        assert match.turn is None


@pytest.mark.parametrize("level", LEVELS + BASELINES)
def test_under_teams_a_computer_swaps_with_an_opponent(level):
    match = position("R7 B1 B2 B3", "G1 G2 G3", "Y1", "Y2 Y3", discard="R5", rules=["teams", "seven-zero"])
    view = play(match, "play R7").view(0)
    assert str(bot_named(level)(view, Random(0))) == "swap 3"
