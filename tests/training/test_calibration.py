from random import Random

import pytest

from lastcard.bots.learnt.network import network_for
from lastcard.bots.learnt.odds import calibrated
from lastcard.engine.house_rules import CLASSIC
from lastcard.games import GAMES
from training.calibration import Forecast, fit, forecasts


def test_the_fit_finds_how_far_a_forecaster_is_out():
    rng = Random(0)
    pairs = [(rng.uniform(0.2, 0.8), rng.uniform(0.05, 0.95)) for _ in range(200)]
    cases = [Forecast(0, scores, chance, won=calibrated(scores, chance, 0.6, -0.3)) for scores, chance in pairs]
    assert fit(cases) == pytest.approx((0.6, -0.3))


def test_the_forecasts_of_a_match_carry_its_result():
    game = GAMES["one"]
    made = forecasts(network_for(game, CLASSIC, 2), game, 2, seed=1)
    assert {(forecast.seat, forecast.won) for forecast in made} in ({(0, 1), (1, 0)}, {(0, 0), (1, 1)})
