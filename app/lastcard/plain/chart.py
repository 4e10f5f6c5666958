"""Shares from 0 to 1 are drawn here as a bar chart made of text."""

from collections.abc import Sequence
from typing import NamedTuple

AXIS = 5
"""The axis and its labels take this many columns."""

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class ChartRow(NamedTuple):
    """The two parts of a row are kept apart so that a screen can colour them differently."""

    axis: str
    bars: str


def _bar_heights(values: Sequence[float], columns: int, rows: int) -> list[int]:
    """Return each column's height in eighths of a row. Few values are stretched, and many are averaged."""
    full_height = 8 * rows
    values_per_column = max(1, len(values) // columns)
    heights = []
    for column in range(columns):
        start = column * len(values) // columns
        span = values[start : start + values_per_column]
        heights.append(round(full_height * sum(span) / len(span)))
    heights[-1] = round(full_height * values[-1])  # An average would blur how it ended.
    return heights


def _block(bar_height: int, row: int) -> str:
    """Return the part of a bar that falls in a row. Row 0 is at the bottom."""
    eighths = bar_height - 8 * row
    if eighths >= 8:
        return _EIGHTHS[8]
    if eighths > 0:
        return _EIGHTHS[eighths]
    if row == 0:
        return _EIGHTHS[1]  # A share of nothing still draws the base line.
    return " "


def chart(values: Sequence[float], width: int, height: int) -> list[ChartRow]:
    """Return the rows of a chart that fills this width and height, from the top down."""
    bar_heights = _bar_heights(values, width - AXIS, height)
    labels = {height // 2: "50%", 0: "0%", height - 1: "100%"}
    rows = []
    for row in reversed(range(height)):
        label = labels.get(row, "")
        bars = "".join(_block(bar_height, row) for bar_height in bar_heights)
        rows.append(ChartRow(f"{label:>4}│", bars))
    return rows
