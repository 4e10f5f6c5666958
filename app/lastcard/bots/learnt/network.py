"""A trained network: two hidden layers, and two values out."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from lastcard.bots.learnt.inputs import Inputs
from lastcard.bots.learnt.variant import TRAINED_RULES, Variant
from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules

Array = NDArray[np.float32]

WEIGHTS = Path(__file__).parent / "weights"
FOR_THE_MATCH = 0.75
"""A move is chosen mostly for the match. The rest is for the hand, so that a lost or won match is still played well."""


@dataclass(frozen=True)
class Network:
    first: Array
    """One input is always 1, so this layer needs no bias."""
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array
    volatility: Array
    """A variant's traits, weighted by these, add up to the logarithm of its volatility."""
    reluctance: Array
    """A draw with a card that fits is marked down by this many units, so that small gains do not drag a hand out."""
    calibration: Array
    """These are the slope and the offset for `odds.calibrated`."""

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            return cls(*(stored[layer.name] for layer in fields(cls)))

    def values(self, inputs: Inputs) -> tuple[float, float]:
        """Return what the hand will do for the seat's lead, and for its chance in the match. Both are in units."""
        hidden = np.dot(inputs.values[: inputs.in_use], self.first[inputs.places[: inputs.in_use]])
        hidden = np.maximum(hidden, 0) @ self.second + self.second_bias
        for_the_hand, for_the_match = (np.maximum(hidden, 0) @ self.last + self.last_bias).tolist()
        return for_the_hand, for_the_match

    def volatility_of(self, variant: Variant) -> float:
        return float(np.exp(np.dot(variant.traits, self.volatility)))


def network_name(game: Game, seats: int) -> str:
    return f"{game.key}-{'two' if seats == 2 else 'more'}"


@cache
def _shipped(name: str) -> Network | None:
    path = WEIGHTS / f"{name}.npz"
    return Network.load(path) if path.exists() else None


def network_for(game: Game, rules: Rules, seats: int) -> Network | None:
    """Return None for a game or a rule that no network was trained on."""
    if not rules.issubset(TRAINED_RULES):
        return None
    return _shipped(network_name(game, seats))
