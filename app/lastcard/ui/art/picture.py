"""A picture is a grid of terminal cells, most of which hold two square pixels as a half block."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

PLAIN_INK = "default"
"""This is the terminal's own text colour, which is all that a line drawing has."""


@dataclass(frozen=True, eq=False)
class Paints:
    """The colours that pictures are painted with. There is one for each theme, so pictures can be cached by it."""

    colours: Mapping[str, str]
    coloured: bool
    """Without colour, pictures are line drawings."""
    blocks: bool
    """An ASCII terminal has no half blocks."""
    has_sixteen: bool = False
    """The terminal has only sixteen colours, for which portraits have a palette of their own."""
    card_back: str = ""
    cloth: str = ""
    """This and the back may each name a place of the circuit."""

    @property
    def has_pixels(self) -> bool:
        return self.coloured and self.blocks

    def __getitem__(self, variable: str) -> str:
        """Return the colour of a theme variable."""
        return self.colours[variable] if self.coloured else PLAIN_INK


class Cell(NamedTuple):
    """A pair of pixels, each a colour or None for transparent, or else a character on the colour of the upper one."""

    upper: str | None = None
    lower: str | None = None
    character: str = ""
    ink: str | None = None
    bold: bool = False


TRANSPARENT = Cell()


class Picture:
    """A grid of cells to paint on. `x` is a column, `row` counts cells down and `y` counts pixels down.

    Whatever is painted outside the picture is left out.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells = [[TRANSPARENT] * width for _ in range(height)]

    def _holds(self, x: int, row: int) -> bool:
        return 0 <= x < self.width and 0 <= row < self.height

    def set_pixel(self, x: int, y: int, colour: str | None) -> None:
        self.fill(x, y, 1, 1, colour)

    def fill(self, x: int, y: int, width: int, height: int, colour: str | None) -> None:
        """Paint a rectangle of pixels."""
        columns = range(max(x, 0), min(x + width, self.width))
        for pixel_y in range(max(y, 0), min(y + height, self.height * 2)):
            cells = self.cells[pixel_y // 2]
            for column in columns:
                old = cells[column]
                cells[column] = _pixels(old.upper, colour) if pixel_y % 2 else _pixels(colour, old.lower)

    def draw(self, sprite: Sequence[str], x: int, y: int, inks: Mapping[str, str]) -> None:
        """Paint a pixel for each of the sprite's letters that has an ink."""
        for down, line in enumerate(sprite):
            for across, letter in enumerate(line):
                if letter in inks:
                    self.set_pixel(x + across, y + down, inks[letter])

    def write(self, text: str, x: int, row: int, ink: str, ground: str | None = None, bold: bool = False) -> None:
        """Put characters on a ground, or on the colour that is there already."""
        for column, character in enumerate(text, x):
            if self._holds(column, row):
                behind = ground or self.cells[row][column].upper
                self.cells[row][column] = Cell(behind, behind, character, ink, bold)

    def write_centred(self, text: str, row: int, ink: str, ground: str | None = None, bold: bool = False) -> None:
        self.write(text, (self.width - len(text) + 1) // 2, row, ink, ground, bold)

    def paste(self, other: "Picture", x: int, y: int) -> None:
        """Lay another picture on this one, `y` cells down. This one shows through its transparent parts."""
        for row, cells in enumerate(other.cells, y):
            for column, cell in enumerate(cells, x):
                if cell is not TRANSPARENT and self._holds(column, row):
                    self.cells[row][column] = _laid_on(self.cells[row][column], cell)

    @property
    def strips(self) -> list[Strip]:
        """These are the finished picture's lines. Transparent cells have no background."""
        return [self.strip(row, self.width, Style.null()) for row in range(self.height)]

    def strip(self, row: int, width: int, under: Style) -> Strip:
        """Return one line of the finished picture, cut or padded to a width. Transparent cells show `under`."""
        return _finished_line(self, row, width, under)


@lru_cache(512)
def _finished_line(picture: Picture, row: int, width: int, under: Style) -> Strip:
    """A `Strip` has seven caches of its own, so only recent lines are kept, and not those of every picture."""
    return Strip(_segments(picture.cells[row]), picture.width).adjust_cell_length(width).apply_style(under)


def keep_finished_lines(count: int) -> None:
    """Change how many recent lines are kept, where memory is worth more than a little time."""
    global _finished_line
    _finished_line = lru_cache(count)(_finished_line.__wrapped__)


@cache
def _pixels(upper: str | None, lower: str | None) -> Cell:
    return Cell(upper, lower) if upper or lower else TRANSPARENT


def _laid_on(below: Cell, above: Cell) -> Cell:
    if above.upper and above.lower:
        return above
    return above._replace(upper=above.upper or below.upper, lower=above.lower or below.lower)


@dataclass
class _Run:
    """A run of characters in one style. A run of spaces has no ink."""

    text: str
    ink: str | None
    ground: str | None
    bold: bool = False

    def can_take(self, other: "_Run") -> bool:
        if self.ground != other.ground:
            return False
        return not self.ink or not other.ink or (self.ink, self.bold) == (other.ink, other.bold)


def _as_run(cell: Cell, last_ground: str | None) -> _Run:
    """Return the character that shows a cell, keeping the last background if it can, which saves bytes."""
    if cell.character:
        return _Run(cell.character, cell.ink, None if cell.upper == PLAIN_INK else cell.upper, cell.bold)
    if cell.upper == cell.lower == PLAIN_INK:
        return _Run("█", PLAIN_INK, None)
    if cell.upper == cell.lower:
        return _Run(" ", None, cell.upper)
    if cell.lower and cell.upper in (None, last_ground):
        return _Run("▄", cell.lower, cell.upper)
    return _Run("▀", cell.upper, cell.lower)


@cache
def _style(ink: str | None, ground: str | None, bold: bool) -> Style:
    return Style(color=None if ink == PLAIN_INK else ink, bgcolor=ground, bold=bold or None)


def _segments(cells: Sequence[Cell]) -> list[Segment]:
    runs: list[_Run] = []
    for cell in cells:
        run = _as_run(cell, runs[-1].ground if runs else None)
        if runs and runs[-1].can_take(run):
            runs[-1].text += run.text
            if run.ink:
                runs[-1].ink, runs[-1].bold = run.ink, run.bold
        else:
            runs.append(run)
    return [Segment(run.text, _style(run.ink, run.ground, run.bold)) for run in runs]
