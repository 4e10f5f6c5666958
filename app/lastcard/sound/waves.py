"""Waves and noise, from which instruments and effects are made. Each is a list of samples between -1 and 1."""

import math
from collections.abc import Callable, Sequence
from random import Random

FADE_IN_SAMPLES = 24
FADE_OUT_SAMPLES = 64

Shape = Callable[[float], float]
"""A shape gives a wave's level at a phase, which runs from 0 to 1 over one cycle."""


def sine(phase: float) -> float:
    return math.sin(math.tau * phase)


def triangle(phase: float) -> float:
    shifted = (phase + 0.75) % 1  # The wave then starts at zero and rises, as a sine does.
    return 4 * abs(shifted - 0.5) - 1


def pulse(phase: float) -> float:
    """Stay high for a quarter of the cycle, at levels that average to zero."""
    if phase < 0.25:
        return 0.9
    return -0.3


def saw(phase: float) -> float:
    """Add up only the first five harmonics, which is softer than a true sawtooth."""
    total = sum(math.sin(math.tau * phase * harmonic) / harmonic for harmonic in range(1, 6))
    return total / 1.7


def bell(phase: float) -> float:
    """Mix a sine with a quieter one two octaves up."""
    return 0.7 * sine(phase) + 0.3 * sine(phase * 4)


SHAPES: dict[str, Shape] = {"sine": sine, "triangle": triangle, "pulse": pulse, "saw": saw, "bell": bell}


def _envelope(index: int, length: int, decay: float) -> float:
    """Return the loudness at one sample. It dies away, and both ends are faded so that they do not click."""
    fade_in = index / FADE_IN_SAMPLES
    fade_out = (length - index) / FADE_OUT_SAMPLES
    return math.exp(-decay * index / length) * min(1, fade_in, fade_out)


def tone(shape: str, cycle: float, length: int, decay: float = 3, glide: float = 1) -> list[float]:
    """Make a note. `cycle` and `length` are in samples, and the pitch ends `glide` times as high as it began."""
    wave = SHAPES[shape]
    phase = 0.0
    samples = []
    for index in range(length):
        samples.append(wave(phase % 1) * _envelope(index, length, decay))
        speed = 1 + (glide - 1) * index / length
        phase += speed / cycle
    return samples


def noise(length: int, decay: float = 5, smooth: float = 0) -> list[float]:
    """Make a burst of noise. The nearer `smooth` is to 1, the duller it sounds."""
    rng = Random(length)  # It is seeded so that a sound is the same every time.
    level = 0.0
    samples = []
    for index in range(length):
        level = smooth * level + (1 - smooth) * rng.uniform(-1, 1)
        samples.append(level * _envelope(index, length, decay))
    return samples


def blend(*parts: Sequence[float]) -> list[float]:
    """Mix parts of equal length, so that they sound together."""
    return [sum(levels) / len(parts) for levels in zip(*parts, strict=True)]
