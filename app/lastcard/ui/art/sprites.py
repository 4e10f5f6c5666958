"""Reads the pixel art in the sheets folder.

A sheet is made of paragraphs. The first line of each names some sprites, and the lines below draw them side by side.
A dot is transparent, and any other letter stands for an ink. A line that starts with a semicolon is a comment.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

SHEETS = Path(__file__).with_name("sheets")

Sprite = tuple[str, ...]
"""These are its lines of pixels, which are all of one length."""


@cache
def sheet(name: str) -> Mapping[str, Sprite]:
    sprites: dict[str, Sprite] = {}
    for paragraph in (SHEETS / f"{name}.txt").read_text("utf-8").split("\n\n"):
        lines = [line.split() for line in paragraph.splitlines() if not line.startswith(";")]
        for sprite_name, *pixels in zip(*lines, strict=True):
            sprites[sprite_name] = tuple(pixels)
    return sprites


def side_by_side(sprites: Sequence[Sprite]) -> Sprite:
    """Join sprites of one height, with a pixel between each and the next."""
    return tuple(".".join(lines) for lines in zip(*sprites, strict=True))


def enlarged(sprite: Sprite, scale: int) -> Sprite:
    return tuple("".join(pixel * scale for pixel in line) for line in sprite for _ in range(scale))
