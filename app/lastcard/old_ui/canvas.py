"""A grid of cells to paint on, which also remembers what a click on each part does."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

_NARROW = re.compile("[ -~─-▟]*")
ROUND, DOUBLE = "╭╮╰╯─│", "╔╗╚╝═║"


class Span(NamedTuple):
    text: str
    pen: str = "ink"
    action: str = ""


Line = Sequence[Span]


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…" * (width > 0)


def pad(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), width)


def line_width(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


@lru_cache(256)
def wrap(text: str, width: int) -> Sequence[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split():
            for part in chop_cells(word, max(2, width)):
                if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(part) > width:
                    lines.append("")
                lines[-1] += f" {part}" if lines[-1] else part
    return tuple(lines)


def flow(spans: Iterable[Span], width: int, gap: int = 1) -> list[list[Span]]:
    """Lay spans out like words."""
    lines: list[list[Span]] = []
    for span in spans:
        if lines and line_width(lines[-1]) + gap + cell_len(span.text) <= width:
            lines[-1] += [Span(" " * gap), span]
        else:
            lines.append([span])
    return lines


class Canvas:
    def __init__(self, width: int, height: int, paper: str) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        """The cell after a wide character is empty."""
        self.pens = [[f"ink/{paper}"] * width for _ in range(height)]
        self._targets: list[tuple[Area, str]] = []

    def text(self, x: int, y: int, text: str, pen: str, action: str = "") -> int:
        """Returns the column after the text. A pen that names no paper keeps what is there."""
        cells = cells_of(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            row, pens = self.chars[y], self.pens[y]
            if not row[start]:
                row[start - 1] = " "
            if end < self.width and not row[end]:
                row[end] = " "
            row[start:end] = cells[start - x : end - x]
            row[start] = row[start] or " "
            if end - x < len(cells) and not cells[end - x]:
                row[end - 1] = " "
            full_pen = pen if "/" in pen else f"{pen}/{pens[start].rpartition('/')[2]}"
            pens[start:end] = [full_pen] * (end - start)
            if action:
                self.target(Area(x, y, len(cells), 1), action)
        return x + len(cells)

    def line(self, x: int, y: int, line: Line) -> int:
        for span in line:
            x = self.text(x, y, *span)
        return x

    def centre(self, y: int, line: Line, x: int = 0, width: int | None = None) -> None:
        self.line(x + ((self.width if width is None else width) - line_width(line)) // 2, y, line)

    def fill(self, area: Area, pen: str, char: str = " ") -> None:
        for y in range(area.y, area.y + area.height):
            self.text(area.x, y, char * area.width, pen)

    def box(self, area: Area, pen: str, frame: str = ROUND) -> None:
        x, y, width, height = area
        inner = width - 2
        self.text(x, y, frame[0] + frame[4] * inner + frame[1], pen)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, frame[5] + " " * inner + frame[5], pen)
        self.text(x, y + height - 1, frame[2] + frame[4] * inner + frame[3], pen)

    def target(self, area: Area, action: str) -> None:
        self._targets.append((area, action))

    def action_at(self, x: int, y: int) -> str:
        for area, action in reversed(self._targets):
            if 0 <= x - area.x < area.width and 0 <= y - area.y < area.height:
                return action
        return ""


@lru_cache(1024)
def cells_of(text: str) -> list[str]:
    if _NARROW.fullmatch(text):
        return list(text)
    cells: list[str] = []
    for char in text:
        if width := cell_len(char):
            cells += [char, ""][:width]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return cells
