"""A chart in text, for shares from 0 to 1."""

from collections.abc import Sequence

_EIGHTHS = " ▁▂▃▄▅▆▇█"
AXIS = 5


def chart(values: Sequence[float], width: int, height: int) -> list[tuple[str, str]]:
    """Rows of (axis, bars), stretched or averaged to fill the width."""
    columns = width - AXIS
    spans = (values[n * len(values) // columns :][: max(1, len(values) // columns)] for n in range(columns))
    levels = [round(8 * height * sum(span) / len(span)) for span in spans]
    levels[-1] = round(8 * height * values[-1])
    labels = {height // 2: "50%", 0: "0%", height - 1: "100%"}
    return [
        (f"{labels.get(row, ''):>4}│", "".join(_EIGHTHS[max(not row, min(8, level - 8 * row))] for level in levels))
        for row in reversed(range(height))
    ]
