"""The raw material of instruments and effects: lists of samples between -1 and 1."""

import math
from collections.abc import Callable, Sequence
from random import Random

Shape = Callable[[float], float]
"""One cycle, for a phase from 0 to 1."""

SHAPES: dict[str, Shape] = {
    "sine": lambda phase: math.sin(math.tau * phase),
    "triangle": lambda phase: 4 * abs((phase + 0.75) % 1 - 0.5) - 1,
    "pulse": lambda phase: 0.9 if phase < 0.25 else -0.3,
    "saw": lambda phase: sum(math.sin(math.tau * phase * n) / n for n in range(1, 6)) / 1.7,
    "bell": lambda phase: 0.7 * math.sin(math.tau * phase) + 0.3 * math.sin(math.tau * phase * 4),
}


def _envelope(index: int, length: int, decay: float) -> float:
    """Dies away, with both ends rounded off so that they do not click."""
    return math.exp(-decay * index / length) * min(1, index / 24, (length - index) / 64)


def tone(shape: str, cycle: float, length: int, decay: float = 3, glide: float = 1) -> list[float]:
    """`cycle` is in samples. The pitch ends `glide` times as high as it began."""
    wave, phase, samples = SHAPES[shape], 0.0, []
    for index in range(length):
        samples.append(wave(phase % 1) * _envelope(index, length, decay))
        phase += (1 + (glide - 1) * index / length) / cycle
    return samples


def noise(length: int, decay: float = 5, smooth: float = 0) -> list[float]:
    rng, level, samples = Random(length), 0.0, []
    for index in range(length):
        level = smooth * level + (1 - smooth) * rng.uniform(-1, 1)
        samples.append(level * _envelope(index, length, decay))
    return samples


def blend(*parts: Sequence[float]) -> list[float]:
    """Parts of one length, sounded together."""
    return [sum(column) / len(parts) for column in zip(*parts, strict=True)]
