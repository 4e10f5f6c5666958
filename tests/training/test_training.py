from itertools import islice
from random import Random
from statistics import fmean

import numpy as np

from lastcard.bots import simple
from lastcard.bots.learnt.evaluator import Evaluator
from lastcard.engine.moves import Play
from lastcard.games import GAMES
from tools.setups import new_match
from training import learner
from training.run import Course, train

COURSE = Course(GAMES["eights"], two_seats=True, turns=3_000_000, seed=1)
STRETCHES = 12


def lead_over_rule(network, hands=200):
    """Return the mean lead that a hand brings. The network draws only when it must, as it does early in training."""
    leads = []
    for hand in range(hands):
        match, seat, rng = new_match("eights", seats=2, seed=hand // 2), hand % 2, Random(hand)
        while match.turn is not None:
            view = match.view(match.turn)
            plays = [move for move in view.legal if isinstance(move, Play)]
            if view.seat == seat and len(plays) > 1:
                evaluator = Evaluator(view, network)
                match.apply(max(plays, key=lambda play: evaluator.value(play).points))
            else:
                match.apply(simple.rule(view, rng))
        leads.append(match.scores[1 - seat] - match.scores[seat])
    return fmean(leads)


def test_seconds_of_training_improve_a_network_and_a_checkpoint_carries_on(tmp_path):
    *_, (done, trained) = islice(train(COURSE, tmp_path), STRETCHES)
    untrained = learner.as_network(learner.first_weights(COURSE.seed), trained.volatility)
    assert lead_over_rule(trained) > lead_over_rule(untrained) + 3

    done_before, resumed = next(train(COURSE, tmp_path))
    assert done_before == done == STRETCHES
    assert np.array_equal(resumed.first, trained.first)
