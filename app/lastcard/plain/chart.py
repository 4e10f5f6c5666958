"""Numbers are drawn here as a bar chart made of text."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

AXIS = 5
"""The axis and its labels take this many columns."""

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Scale(NamedTuple):
    """The range of a chart's axis, and the format of its labels."""

    low: int
    high: int
    label_format: str = ".0f"

    @classmethod
    def around(cls, values: Sequence[int], step: int = 50) -> "Scale":
        """Return the tightest scale that ends on round numbers, and leaves the lowest value a bar."""
        return cls((min(values) - 1) // step * step, ceil(max(values) / step) * step)


SHARES = Scale(0, 1, ".0%")


class ChartRow(NamedTuple):
    """A row of a chart, in two parts so that a screen can colour them differently."""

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


def chart(values: Sequence[float], width: int, height: int, scale: Scale = SHARES) -> list[ChartRow]:
    """Return the rows of a chart that fills this width and height, from the top down."""
    bar_heights = _bar_heights(
        [(value - scale.low) / (scale.high - scale.low) for value in values], width - AXIS, height
    )
    marks = {height // 2: (scale.low + scale.high) / 2, 0: scale.low, height - 1: scale.high}
    labels = {row: format(mark, scale.label_format) for row, mark in marks.items()}
    rows = []
    for row in reversed(range(height)):
        label = labels.get(row, "")
        bars = "".join(_block(bar_height, row) for bar_height in bar_heights)
        rows.append(ChartRow(f"{label:>4}│", bars))
    return rows
