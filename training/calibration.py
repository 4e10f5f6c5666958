"""A trained network plays itself on the engine, and its chances of winning are fitted to the results."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from lastcard.bots.habits import STALEMATE_EVENTS
from lastcard.bots.learnt.evaluator import Evaluator
from lastcard.bots.learnt.network import Network
from lastcard.bots.learnt.odds import log_odds
from lastcard.engine.game import Game
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import DECLARE, Play
from lastcard.engine.shuffle import derive

MATCHES = 600
TARGET = 100
MOMENTS_A_MATCH = 30
"""A long match has no more say than a short one."""
NEWTON_STEPS = 10


@dataclass(frozen=True)
class Forecast:
    seat: int
    from_scores: float
    chance: float
    won: float = 0


def forecasts(network: Network, game: Game, seats: int, seed: int) -> list[Forecast]:
    """Play one match with the network in every seat, and return a sample of the chances that it gave its choices."""
    match = Match(Setup(game, seats, TARGET, seed))
    made = []
    while not match.winners:
        if match.turn is None:
            match.next_hand()
            continue
        view = match.view(match.turn)
        if len(view.history) > STALEMATE_EVENTS:
            match.call_off_hand()
        elif len(view.legal) == 1:
            match.apply(view.legal[0])
        else:
            evaluator = Evaluator(view, network)
            best = evaluator.ranked()[0]
            made.append(Forecast(view.seat, evaluator.reading.chance, best.chance))
            assert best.move is not None  # Nobody jumps in under the classic rules.
            if isinstance(best.move, Play) and DECLARE in view.legal:
                match.apply(DECLARE)
            match.apply(best.move)
    sample = Random(seed).sample(made, min(len(made), MOMENTS_A_MATCH))
    return [replace(forecast, won=(forecast.seat in match.winners) / len(match.winners)) for forecast in sample]


def fit(cases: list[Forecast]) -> tuple[float, float]:
    """Return the slope and the offset that make the results likeliest, by logistic regression."""
    from_scores = np.array([log_odds(case.from_scores) for case in cases])
    inputs = np.array([[log_odds(case.chance) - log_odds(case.from_scores), 1] for case in cases])
    won = np.array([case.won for case in cases])
    fitted = np.zeros(2)
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-from_scores - inputs @ fitted))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs
        fitted += np.linalg.solve(curvature, inputs.T @ (won - chances))
    slope, offset = fitted.tolist()
    return slope, offset


def calibrate(network: Network, game: Game, seats: int, seed: int, matches: int = MATCHES) -> Network:
    """The network must not have been calibrated before."""
    cases = []
    for number in range(matches):
        cases += forecasts(network, game, seats, derive(seed, f"calibrate {number}"))
    return replace(network, calibration=np.array(fit(cases), np.float32))
