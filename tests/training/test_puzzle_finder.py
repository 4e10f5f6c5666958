"""The roll-outs are compiled here, which takes a while, so one test asks all that there is to ask of them."""

from dataclasses import replace

from lastcard.bots.learnt.network import network_for
from lastcard.coach.puzzles.collection import shipped
from lastcard.engine.moves import DRAW, Play
from tools.setups import position
from training.puzzles.finder import holds
from training.puzzles.proof import costs_if_best
from training.puzzles.rollouts import RollOuts


def test_a_move_is_proved_best_only_by_what_can_be_seen():
    def costs(match, best, *others):
        view = match.view(0)
        return costs_if_best(RollOuts(view, network_for(view.game, view.rules, 2)), best, others, seed=1)

    going_out = position("RS R1", "G2", discard="R5")
    assert min(costs(going_out, Play("RS"), Play("R1")).values()) > 5
    assert costs(going_out, Play("R1"), Play("RS"), DRAW) is None

    # These two plays mirror each other, so only a draw on blue can tell them apart, and never a hidden card.
    assert costs(position("B5 G5 Y9", "G7", discard="R5"), Play("B5"), Play("G5")) is None
    moves = ["draw", "pass", "play R1", "one", "play R5"]
    drew = position("B5 G5 W4 W R1", "R5", discard="B1", draw="G7", turn=1, moves=moves)
    assert costs(drew, Play("B5"), Play("G5")) and not costs(drew, Play("G5"), Play("B5"))

    # This gap is so wide that any network finds it.
    puzzle = next(puzzle for puzzle in shipped() if puzzle.key == "one-2-13")
    network = network_for(puzzle.game, frozenset(), 2)
    assert holds(puzzle, network)
    assert not holds(replace(puzzle, proved="draw,YD=3"), network)
