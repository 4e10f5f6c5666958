"""A player is likened to the level that gives away about as much a move. `benchmarks/coach.py` measures the levels."""

import tomllib
from functools import cache
from pathlib import Path

STANDARDS = Path(__file__).with_name("standards.toml")


@cache
def _standards() -> dict[str, dict[str, float]]:
    return tomllib.loads(STANDARDS.read_text("utf-8"))


def level_like(network: str, points_a_move: float) -> str | None:
    """Return None if the levels have not been measured with this network."""
    levels = _standards().get(network, {})
    return min(levels, key=lambda level: abs(levels[level] - points_a_move), default=None)
