"""The network as it is trained: a forward pass, a backward pass and Adam, each on one flat array of weights."""

from math import sqrt
from typing import Any

import numpy as np

from lastcard.bots.learnt.inputs import INPUTS, Inputs
from lastcard.bots.learnt.network import Array, Network
from training.records import compiled

WIDE = 128
NARROW = 32
OUTPUTS = 2

# Each layer begins at this place among the weights.
SECOND = INPUTS * WIDE
SECOND_BIAS = SECOND + WIDE * NARROW
LAST = SECOND_BIAS + NARROW
LAST_BIAS = LAST + NARROW * OUTPUTS
WEIGHT_COUNT = LAST_BIAS + OUTPUTS

# Each layer begins at this place among the activations of one forward pass.
NARROW_LAYER = WIDE
OUTPUT_LAYER = WIDE + NARROW
ACTIVATIONS = OUTPUT_LAYER + 16

ZERO = np.float32(0)


def first_weights(seed: int) -> Array:
    rng = np.random.default_rng(seed)
    weights = np.zeros(WEIGHT_COUNT, np.float32)
    weights[:SECOND] = rng.normal(0, 0.1, SECOND)
    weights[SECOND:SECOND_BIAS] = rng.normal(0, sqrt(2 / WIDE), WIDE * NARROW)
    weights[LAST:LAST_BIAS] = rng.normal(0, 0.02, NARROW * OUTPUTS)
    return weights


def as_network(weights: Array, volatility: Array, reluctance: float = 0) -> Network:
    return Network(
        first=weights[:SECOND].reshape(INPUTS, WIDE),
        second=weights[SECOND:SECOND_BIAS].reshape(WIDE, NARROW),
        second_bias=weights[SECOND_BIAS:LAST],
        last=weights[LAST:LAST_BIAS].reshape(NARROW, OUTPUTS),
        last_bias=weights[LAST_BIAS:],
        volatility=volatility,
        reluctance=np.array(reluctance, np.float32),
        calibration=np.array([1, 0], np.float32),
    )


def as_weights(network: Network) -> Array:
    layers = (network.first, network.second, network.second_bias, network.last, network.last_bias)
    return np.concatenate([layer.ravel() for layer in layers], dtype=np.float32)


@compiled
def _add_multiple(sums: Array, at: int, row: Array, start: int, count: int, factor: Any) -> None:
    """Unsigned places let the compiler drop its check for negative ones, and so add many numbers at once."""
    for offset in range(count):
        sums[np.uint64(at + offset)] += factor * row[np.uint64(start + offset)]


@compiled
def forward(weights: Array, inputs: Inputs, activations: Array) -> None:
    for unit in range(WIDE):
        activations[unit] = ZERO
    for used in range(inputs.in_use):
        _add_multiple(activations, 0, weights, inputs.places[used] * WIDE, WIDE, np.float32(inputs.values[used]))
    for unit in range(NARROW):
        activations[NARROW_LAYER + unit] = weights[SECOND_BIAS + unit]
    for unit in range(WIDE):
        if activations[unit] > ZERO:
            _add_multiple(activations, NARROW_LAYER, weights, SECOND + unit * NARROW, NARROW, activations[unit])
    for output in range(OUTPUTS):
        total = weights[LAST_BIAS + output]
        for unit in range(NARROW):
            total += max(ZERO, activations[NARROW_LAYER + unit]) * weights[LAST + unit * OUTPUTS + output]
        activations[OUTPUT_LAYER + output] = total


@compiled
def backward(weights: Array, gradient: Array, inputs: Inputs, activations: Array, errors: Array) -> None:
    """Add to the gradient. `errors` is laid out like the activations, and has the outputs' errors filled in."""
    for output in range(OUTPUTS):
        gradient[LAST_BIAS + output] += errors[OUTPUT_LAYER + output]
    for unit in range(NARROW):
        activation = activations[NARROW_LAYER + unit]
        error = ZERO
        if activation > ZERO:
            for output in range(OUTPUTS):
                gradient[LAST + unit * OUTPUTS + output] += activation * errors[OUTPUT_LAYER + output]
                error += weights[LAST + unit * OUTPUTS + output] * errors[OUTPUT_LAYER + output]
        errors[NARROW_LAYER + unit] = error
        gradient[SECOND_BIAS + unit] += error
    for unit in range(WIDE):
        error = ZERO
        if activations[unit] > ZERO:
            _add_multiple(gradient, SECOND + unit * NARROW, errors, NARROW_LAYER, NARROW, activations[unit])
            for above in range(NARROW):
                error += weights[np.uint64(SECOND + unit * NARROW + above)] * errors[NARROW_LAYER + above]
        errors[unit] = error
    for used in range(inputs.in_use):
        _add_multiple(gradient, inputs.places[used] * WIDE, errors, 0, WIDE, np.float32(inputs.values[used]))


@compiled
def adam_step(weights: Array, gradient: Array, momentum: Array, variance: Array, rate: float) -> None:
    step = np.float32(rate)
    for place in range(WEIGHT_COUNT):
        slope = gradient[place] + np.float32(1e-12)  # Without this, unused weights' figures decay into slow denormals.
        momentum[place] += np.float32(0.1) * (slope - momentum[place])
        variance[place] += np.float32(0.002) * (slope * slope - variance[place])
        weights[place] -= step * momentum[place] / (np.sqrt(variance[place]) + np.float32(0.01))
        gradient[place] = ZERO
