"""A copy of what the terminal shows, so that a frame need carry only what is new.

Textual sends the whole of every changed region, and spells out all the colours of every run of text. Over a slow
link that is three times the bytes.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.cells import get_character_cell_size

MOVE = r"\x1b\[(?P<row>\d+);(?P<column>\d+)H"
TOKEN = re.compile(rf"{MOVE}|\x1b\[(?P<codes>[\d;]*)m|\x1b\].*?\x1b\\|(?P<newline>\n)|(?P<text>[^\x1b\n]+)")
STYLE_CODE = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
RESET = "\x1b[0m"
SECOND_HALF = ""
"""This stands in the second cell of a wide character."""
LONGEST_REPEAT = 5
"""Repeating this many unchanged cells is cheaper than moving the cursor over them."""


class Pen(NamedTuple):
    """How text is drawn, as the codes that select it."""

    attributes: tuple[str, ...] = ()
    ink: str = "39"
    paper: str = "49"


class Cell(NamedTuple):
    text: str
    pen: Pen


UNKNOWN = Cell("\0", Pen(paper="unknown"))


@lru_cache(1024)
def _pen_for(codes: str) -> Pen:
    """Textual resets the style after every run, so one sequence gives the whole pen."""
    pen = Pen()
    for code in STYLE_CODE.findall(codes):
        number = int(code.partition(";")[0])
        if 30 <= number <= 39 or 90 <= number <= 97:
            pen = pen._replace(ink=code)
        elif 40 <= number <= 49 or 100 <= number <= 107:
            pen = pen._replace(paper=code)
        elif number != 0:
            pen = pen._replace(attributes=(*pen.attributes, code))
    return pen


def _shows_on_a_space(pen: Pen) -> bool:
    underline, reverse, strike = "4", "7", "9"
    return any(code in pen.attributes for code in (underline, reverse, strike))


@lru_cache(2048)
def _cells_of(text: str, pen: Pen) -> list[Cell]:
    cells: list[Cell] = []
    for char in text:
        width = get_character_cell_size(char)
        if char == " " and not _shows_on_a_space(pen):
            cells.append(Cell(char, Pen(paper=pen.paper)))  # Two spaces that differ only in ink look the same.
        elif width == 0 and cells:
            base = -2 if cells[-1].text == SECOND_HALF else -1
            cells[base] = Cell(cells[base].text + char, pen)
        elif width == 2:
            cells += [Cell(char, pen), Cell(SECOND_HALF, pen)]
        elif width == 1:
            cells.append(Cell(char, pen))
    return cells


def _is_wide(cell: Cell) -> bool:
    return get_character_cell_size(cell.text[0]) == 2


def _overwrite(row: list[Cell], left: int, cells: list[Cell]) -> None:
    """A terminal erases what is left of a wide character that has lost a half, and each does so in its own colours."""
    right = left + len(cells)
    if row[left].text == SECOND_HALF:
        row[left - 1] = UNKNOWN
    if right < len(row) and row[right].text == SECOND_HALF:
        row[right] = UNKNOWN
    row[left:right] = cells


@lru_cache(1024)
def _change_of_pen(old: Pen, new: Pen) -> str:
    codes = []
    if not set(old.attributes) <= set(new.attributes):
        codes.append("0")
        old = Pen()
    codes += [code for code in new.attributes if code not in old.attributes]
    if new.ink != old.ink:
        codes.append(new.ink)
    if new.paper != old.paper:
        codes.append(new.paper)
    return f"\x1b[{';'.join(codes)}m"


class _Output:
    """The bytes of one frame, and where they leave the terminal's cursor and pen."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.x = self.y = -1
        self.pen = Pen()

    def move_to(self, x: int, y: int, row: list[Cell]) -> None:
        if y != self.y or x < self.x:
            self.parts.append(f"\x1b[{y + 1};{x + 1}H")
        elif self._can_repeat_up_to(x, row):
            self.parts += [cell.text for cell in row[self.x : x]]
        elif x > self.x:
            self.parts.append(f"\x1b[{x - self.x}C")
        self.x, self.y = x, y

    def put(self, cell: Cell) -> None:
        if not self._suits_the_pen(cell):
            self.parts.append(_change_of_pen(self.pen, cell.pen))
            self.pen = cell.pen
        self.parts.append(cell.text)
        self.x += 1

    def _can_repeat_up_to(self, x: int, row: list[Cell]) -> bool:
        if x - self.x > LONGEST_REPEAT or row[x].text == SECOND_HALF:
            return False
        return all(self._suits_the_pen(cell) for cell in row[self.x : x])

    def _suits_the_pen(self, cell: Cell) -> bool:
        if cell.pen == self.pen:
            return True
        is_blank = cell.text == " " and not _shows_on_a_space(cell.pen)
        return is_blank and cell.pen.paper == self.pen.paper and not _shows_on_a_space(self.pen)


class Shadow:
    def __init__(self, columns: int, lines: int) -> None:
        self._rows = [[UNKNOWN] * columns for _ in range(lines)]

    def squeeze(self, data: str) -> str:
        """Return the same change to the screen in fewer bytes. Anything but a frame passes through."""
        if not re.match(MOVE, data):
            return data
        output = _Output()
        x = y = 0
        pen = Pen()
        for token in TOKEN.finditer(data):
            if token["text"]:
                cells = _cells_of(token["text"], pen)
                self._draw(cells, x, y, output)
                x += len(cells)
            elif token["codes"] is not None:
                pen = _pen_for(token["codes"])
            elif token["newline"]:
                x, y = 0, y + 1
            elif token["row"]:
                x, y = int(token["column"]) - 1, int(token["row"]) - 1
        if not output.parts:
            return ""
        return f"{''.join(output.parts)}{RESET}\x1b[{y + 1};{x + 1}H"

    def _draw(self, cells: list[Cell], left: int, y: int, output: _Output) -> None:
        if y >= len(self._rows):
            return
        row = self._rows[y]
        if row[left : left + len(cells)] == cells:
            return
        for x, cell in zip(range(left, len(row)), cells, strict=False):
            if cell.text == SECOND_HALF or cell == row[x]:
                continue
            new = [cell]
            if _is_wide(cell):
                fits = x + 1 < len(row)
                new = [cell, Cell(SECOND_HALF, cell.pen)] if fits else [Cell(" ", cell.pen)]
            output.move_to(x, y, row)
            for part in new:
                output.put(part)
            _overwrite(row, x, new)
