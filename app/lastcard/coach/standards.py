"""A player is likened to the level whose choices lose most like theirs. `benchmarks/coach.py` measures the levels."""

import tomllib
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache
from math import log
from pathlib import Path

STANDARDS = Path(__file__).with_name("standards.toml")
BAND_EDGES = (0.5, 1.5, 4.0, 10.0)
"""Choices are counted in bands, by the points that they gave away. A mean would hang on one or two large losses."""
LEAST_SHARE = 0.005
"""No level is ruled out by a single choice."""
FEWEST_CHOICES = 10
LEAST_ODDS = 20
"""A level is named only if it makes the choices this many times likelier than any other does."""


@cache
def _standards() -> dict[str, dict[str, list[float]]]:
    return tomllib.loads(STANDARDS.read_text("utf-8"))


def in_bands(losses: Iterable[float]) -> list[int]:
    bands = [bisect(BAND_EDGES, points) for points in losses]
    return [bands.count(band) for band in range(len(BAND_EDGES) + 1)]


def level_like(network: str, matches: Sequence[Sequence[int]]) -> str | None:
    """Take each match's choices in bands, and return None unless one level stands out."""
    counts = [sum(band) for band in zip(*matches, strict=True)]
    levels = _standards().get(network)
    if not levels or sum(counts) < FEWEST_CHOICES:
        return None
    fits = {
        level: sum(count * log(max(share, LEAST_SHARE)) for count, share in zip(counts, shares, strict=True))
        for level, shares in levels.items()
    }
    best, second, *_ = sorted(fits, key=lambda level: -fits[level])
    return best if fits[best] - fits[second] >= log(LEAST_ODDS) else None
