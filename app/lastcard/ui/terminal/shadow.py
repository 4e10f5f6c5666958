"""A copy of what the terminal shows, so that a frame need carry only what is new.

Textual sends the whole of every changed region, and spells out all the colours of every run of text. Over a slow
link that is three times the bytes.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
STYLED_TEXT = re.compile(r"\x1b\[([\d;]*)m([^\x1b\n]*)|\x1b\].*?\x1b\\|([^\x1b\n]+)")
STYLE_CODE = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
ONE_CELL_EVERYWHERE = " -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u25fc★☆♠-♯✓✗"
"""These are Latin, Greek and Cyrillic letters, punctuation, arrows, signs, frames, blocks and suits."""
DOUBTFUL_TEXT = re.compile(f"((?:.?[^{ONE_CELL_EVERYWHERE}])+)")
"""Terminals disagree on the width of emoji, Indic letters and more. An accent stays with the letter before it."""
UNDERLINE_REVERSE_STRIKE = {"4", "7", "9"}
BOLD, FAINT, NEITHER_BOLD_NOR_FAINT = "1", "2", "22"
RESET = "\x1b[0m"
LONGEST_REPEAT = 5
"""Repeating this many unchanged cells is cheaper than moving the cursor over them."""


class Pen(NamedTuple):
    """The look of some text, as the codes that select it."""

    attributes: tuple[str, ...] = ()
    ink: str = "39"
    paper: str = "49"
    marks_spaces: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    """A character on the screen, or a whole run of doubtful text, which the next cells continue.

    Equal cells are one object, so that rows compare quickly.
    """

    text: str
    pen: Pen
    width: int = 1
    is_doubtful: bool = False


UNKNOWN = Cell("", Pen(paper="unknown"))
CONTINUED = Cell("", Pen(paper="continued"))
_cell = lru_cache(8192)(Cell)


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
    return pen._replace(marks_spaces=not UNDERLINE_REVERSE_STRIKE.isdisjoint(pen.attributes))


@lru_cache(2048)
def _cells_of_run(codes: str, text: str) -> list[Cell]:
    pen = _pen_for(codes)
    space = _cell(" ", pen if pen.marks_spaces else Pen(paper=pen.paper))  # Its ink does not show.
    cells: list[Cell] = []
    for index, part in enumerate(DOUBTFUL_TEXT.split(text)):
        if index % 2 == 0:
            cells += [space if char == " " else _cell(char, pen) for char in part]
        elif width := cell_len(part):
            cells += [_cell(part, pen, width, True), *[CONTINUED] * (width - 1)]
    return cells


@lru_cache(512)
def _cells_of(line: str) -> list[Cell]:
    cells: list[Cell] = []
    for codes, styled, bare in STYLED_TEXT.findall(line):
        if styled or bare:
            cells += _cells_of_run(codes, styled or bare)
    return cells


def _stretches(frame: str) -> list[tuple[int, int, list[Cell]]]:
    """Return each unbroken stretch of a row, after its place. The last is empty, and says where the cursor rests."""
    stretches: list[tuple[int, int, list[Cell]]] = []
    parts, end = MOVE.split(frame), None
    for row, column, line in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        x, y, cells = int(column) - 1, int(row) - 1, _cells_of(line)
        if (x, y) != end or not cells:
            stretches.append((x, y, []))
        stretches[-1][2].extend(cells)
        end = x + len(cells), y
    return stretches


@lru_cache(1024)
def _change_of_pen(old: Pen, new: Pen) -> str:
    codes = []
    dropped = set(old.attributes) - set(new.attributes)
    if dropped == {BOLD} and FAINT not in new.attributes:
        codes.append(NEITHER_BOLD_NOR_FAINT)  # A reset would mean naming both colours again.
    elif dropped:
        codes.append("0")
        old = Pen()
    codes += [code for code in new.attributes if code not in old.attributes]
    if new.ink != old.ink:
        codes.append(new.ink)
    if new.paper != old.paper:
        codes.append(new.paper)
    return f"\x1b[{';'.join(codes)}m"


def _place(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


def _overwrite(row: list[Cell], left: int, cells: list[Cell]) -> None:
    """What is left of a run that loses a part is unknown, because each terminal erases it in its own way."""
    first, right = left, left + len(cells)
    while row[first] is CONTINUED:
        first -= 1
    end = right
    while end < len(row) and row[end] is CONTINUED:
        end += 1
    row[first:end] = [UNKNOWN] * (left - first) + cells + [UNKNOWN] * (end - right)


class _Output:
    """The bytes of one frame, and where they leave the terminal's cursor and pen."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.x = self.y = -1
        self.pen = Pen()

    def put(self, row: list[Cell], x: int, y: int) -> None:
        """Send one cell. Doubtful text may come out narrower or wider than its place, and leave the cursor anywhere."""
        cell = row[x]
        if x != self.x or y != self.y:
            self._move_to(x, y, row)
        if cell.pen is not self.pen and not self._suits_the_pen(cell):
            pen = cell.pen
            if self._shows_only_paper(cell):
                pen = Pen(self.pen.attributes, self.pen.ink, pen.paper)  # The ink is likely to be wanted again.
            self.parts.append(_change_of_pen(self.pen, pen))
            self.pen = pen
        if cell.is_doubtful:
            room = min(cell.width, len(row) - x)
            self.parts += [" " * room, _place(x, y), set_cell_size(cell.text, room)]
            self.x = self.y = -1
        else:
            self.parts.append(cell.text)
            self.x, self.y = x + 1, y

    def _move_to(self, x: int, y: int, row: list[Cell]) -> None:
        if y != self.y or x < self.x:
            self.parts.append(_place(x, y))
        elif x - self.x <= LONGEST_REPEAT and all(self._can_repeat(cell) for cell in row[self.x : x]):
            self.parts += [cell.text for cell in row[self.x : x]]
        else:
            self.parts.append(f"\x1b[{x - self.x}C")

    def _can_repeat(self, cell: Cell) -> bool:
        return not cell.is_doubtful and self._suits_the_pen(cell)

    def _suits_the_pen(self, cell: Cell) -> bool:
        return cell.pen.paper == self.pen.paper if self._shows_only_paper(cell) else cell.pen == self.pen

    def _shows_only_paper(self, cell: Cell) -> bool:
        return cell.text == " " and not (cell.pen.marks_spaces or self.pen.marks_spaces)


class Shadow:
    """The cells that the terminal has been sent."""

    def __init__(self, columns: int, lines: int) -> None:
        self._columns = columns
        self._rows = [[UNKNOWN] * columns for _ in range(lines)]

    def squeeze(self, data: str) -> str:
        """Return the same change to the screen in fewer bytes. Anything but a frame passes through."""
        if not MOVE.match(data):
            return data
        output = _Output()
        for x, y, cells in _stretches(data):
            if x < self._columns and y < len(self._rows):
                self._draw(cells[: self._columns - x], x, y, output)
        return f"{''.join(output.parts)}{RESET}{_place(x, y)}" if output.parts else ""

    def _draw(self, cells: list[Cell], left: int, y: int, output: _Output) -> None:
        row = self._rows[y]
        before = row[left : left + len(cells)]
        if before == cells:
            return
        _overwrite(row, left, cells)
        changed = [x for x, old in enumerate(before, left) if old is not row[x]]
        if any(row[x].is_doubtful or not row[x].text for x in changed):
            sent_up_to = 0
            for x in changed:
                if x >= sent_up_to:
                    sent_up_to = self._send(row, x, y, output)
        else:
            for x in sorted(changed, key=lambda x: row[x].pen.paper):  # A jump is shorter than the name of a colour.
                output.put(row, x, y)

    def _send(self, row: list[Cell], x: int, y: int, output: _Output) -> int:
        """Send a cell, and again whatever it could spill over. Return the column after those."""
        end = x + 1
        while x < end:
            if (cell := row[x]).text:
                output.put(row, x, y)
            if cell.is_doubtful:
                end = min(max(end, x + 2 * len(cell.text)), self._columns)
            x += 1
        return end
