"""Draws the cells of a terminal as an image, in DejaVu Sans Mono."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from pyte.screens import Char, Screen

CELL_WIDTH, CELL_HEIGHT = 9, 18
FONT_SIZE = 15
BASELINE = 14

Box = tuple[int, int, int, int]
"""These are the left, top, right and bottom edges of a part of a cell, in eighths."""

UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT, LOWER_RIGHT = (0, 0, 4, 4), (4, 0, 8, 4), (0, 4, 4, 8), (4, 4, 8, 8)
BLOCKS: dict[str, list[Box]] = {
    **{block: [(0, 8 - eighths, 8, 8)] for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{block: [(0, 0, eighths, 8)] for eighths, block in enumerate("▏▎▍▌▋▊▉", 1)},
    "▀": [UPPER_LEFT, UPPER_RIGHT],
    "▐": [UPPER_RIGHT, LOWER_RIGHT],
    "▔": [(0, 0, 8, 1)],
    "▕": [(7, 0, 8, 8)],
    "▘": [UPPER_LEFT],
    "▝": [UPPER_RIGHT],
    "▖": [LOWER_LEFT],
    "▗": [LOWER_RIGHT],
    "▚": [UPPER_LEFT, LOWER_RIGHT],
    "▞": [UPPER_RIGHT, LOWER_LEFT],
    "▛": [UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT],
    "▜": [UPPER_LEFT, UPPER_RIGHT, LOWER_RIGHT],
    "▙": [UPPER_LEFT, LOWER_LEFT, LOWER_RIGHT],
    "▟": [UPPER_RIGHT, LOWER_LEFT, LOWER_RIGHT],
}
"""A font's blocks leave seams between cells, so these are filled to the edge, as a good terminal fills them."""


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    name = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
    try:
        return ImageFont.truetype(name, FONT_SIZE)
    except OSError:
        raise SystemExit(f"Install the font {name}. Debian has it in fonts-dejavu-core.") from None


def _colour(name: str, default: str) -> str:
    """The game runs in true colour, which pyte gives as six hexadecimal digits."""
    return default if name == "default" else f"#{name}"


def _in_pixels(eighths_across: int, eighths_down: int) -> tuple[int, int]:
    return round(eighths_across * CELL_WIDTH / 8), round(eighths_down * CELL_HEIGHT / 8)


@cache
def _draw_cell(cell: Char) -> Image.Image:
    ink, paper = _colour(cell.fg, "white"), _colour(cell.bg, "black")
    if cell.reverse:
        ink, paper = paper, ink
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    if cell.data in BLOCKS:
        for left, top, right, bottom in BLOCKS[cell.data]:
            image.paste(ink, (*_in_pixels(left, top), *_in_pixels(right, bottom)))
    else:
        ImageDraw.Draw(image).text((0, BASELINE), cell.data, ink, _font(cell.bold), anchor="ls")
    if cell.underscore:
        image.paste(ink, (0, BASELINE + 2, CELL_WIDTH, BASELINE + 3))
    return image


def screenshot(screen: Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            image.paste(_draw_cell(screen.buffer[y][x]), (x * CELL_WIDTH, y * CELL_HEIGHT))
    return image
