"""Words in large letters, and the logo. The theme's `lettering` variable is "plain", "dos" or "amiga"."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from lastcard.ui.art.painted_cards import fill_rounded
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.sprites import Sprite, enlarged, sheet, side_by_side

NAME = "LASTCARD"
TILE_COLOURS = ("blue", "green", "red", "yellow")
FADE = "███▓▒"
"""Text-mode artists shaded the rows of their letters with these."""
COPPER_BARS = ("card-paper", "card-yellow", "card-yellow", "accent", "accent", "card-red", "card-red")
"""An Amiga could change a colour on every scan line, and its title screens all did."""


class Tile(NamedTuple):
    """The shape of the cards that spell the logo."""

    width: int
    height: int
    large_letters: bool = True
    framed: bool = False
    rise: int = 0
    """The last card stands this many rows above the others."""


TILES = (Tile(10, 7, framed=True, rise=1), Tile(10, 7, framed=True), Tile(8, 5), Tile(6, 4, large_letters=False))


@lru_cache(maxsize=32)
def word_picture(text: str, paints: Paints, ink: str, large: bool = False) -> Picture:
    """Return a word that is 3 rows high, or 4 if it is large, or 5 if it is large and in ASCII."""
    if not paints.blocks:
        return _ascii_word(text, paints[ink], large)
    period = paints.colours["lettering"]
    sprite = _set_in_type(text, large)
    picture = Picture(len(sprite[0]) + 1, (len(sprite) + 1) // 2)
    if paints.coloured and large:
        picture.draw(sprite, 1, 1, {"#": paints["letter-shadow"]})
    picture.draw(sprite, 0, 0, {"#": paints[ink]})
    if period == "amiga":
        picture.draw(sprite[:1], 0, 0, {"#": paints["card-paper"]})
    elif period == "dos" and large:
        _dither_row(picture, 2, paints[ink])
    return picture


@lru_cache(maxsize=8)
def logo_picture(paints: Paints, max_width: int, max_height: int) -> Picture:
    """Return the grandest logo that fits."""
    for logo in _logos(paints, max_width, max_height):
        if logo.width <= max_width and logo.height <= max_height:
            return logo
    return _one_line_logo(paints)


def _logos(paints: Paints, max_width: int, max_height: int) -> Iterator[Picture]:
    period = paints.colours["lettering"]
    if paints.has_pixels:
        if period == "dos":
            yield _text_mode_logo(paints)
        elif period == "amiga":
            yield _copper_logo(paints, scale=2)
            yield _copper_logo(paints, scale=1)
        else:
            # A tile that cannot fit is not painted, because the logo is on the first screen.
            for tile in TILES:
                if len(NAME) * tile.width < max_width and tile.height + tile.rise <= max_height:
                    yield _tiled_logo(tile, paints)
    yield word_picture(NAME, paints, "accent", large=True)
    yield word_picture(NAME, paints, "accent")


def _set_in_type(text: str, large: bool) -> Sprite:
    """Return the text as one sprite. A character that the font lacks becomes a space."""
    font = sheet("letters-large" if large else "letters-small")
    return side_by_side([font.get(character, font["space"]) for character in text.upper() or " "])


def _slanted(sprite: Sprite) -> Sprite:
    """Lean a sprite to the right by one pixel in every three."""
    lean = (len(sprite) - 1) // 3
    return tuple("." * (lean - y // 3) + line + "." * (y // 3) for y, line in enumerate(sprite))


def _dither_row(picture: Picture, row: int, colour: str) -> None:
    for x, cell in enumerate(picture.cells[row]):
        if cell.upper == cell.lower == colour:
            picture.set_pixel(x, row * 2, None)
            picture.write("▓", x, row, colour)


def _ascii_word(text: str, colour: str, large: bool) -> Picture:
    if large:
        lines = [line.replace(".", " ") for line in _set_in_type(text, large=False)]
    else:
        spaced = f"| {' '.join(text.upper())} |"
        rule = "+" + "-" * (len(spaced) - 2) + "+"
        lines = [rule, spaced, rule]
    picture = Picture(len(lines[0]), len(lines))
    for row, line in enumerate(lines):
        picture.write(line, 0, row, colour, bold=True)
    return picture


def _text_mode_logo(paints: Paints) -> Picture:
    lines = enlarged(_set_in_type(NAME, large=False), 2)[::2]
    picture = Picture(len(lines[0]), len(lines))
    for row, line in enumerate(lines):
        ink = paints["text" if row == 0 else "dim"]
        picture.write(line.replace("#", FADE[row]).replace(".", " "), 0, row, ink)
    return picture


def _copper_logo(paints: Paints, scale: int) -> Picture:
    sprite = _set_in_type(NAME, large=True)
    if scale > 1:
        sprite = _slanted(enlarged(sprite, scale))
    picture = Picture(len(sprite[0]) + 1, len(sprite) // 2 + 1)
    picture.draw(sprite, 1, 1, {"#": paints["letter-shadow"]})
    for y, line in enumerate(sprite):
        picture.draw([line], 0, y, {"#": paints[COPPER_BARS[y // scale]]})
    return picture


def _tiled_logo(tile: Tile, paints: Paints) -> Picture:
    """Deal the name as a row of cards, one for each letter."""
    picture = Picture(len(NAME) * (tile.width + 1) - 1, tile.height + tile.rise)
    for place, (letter, colour) in enumerate(zip(NAME, cycle(TILE_COLOURS), strict=False)):
        card = Picture(tile.width, tile.height)
        height = tile.height * 2
        if tile.framed:
            fill_rounded(card, paints["card-paper"])
            card.fill(1, 1, tile.width - 2, height - 2, paints[f"card-{colour}"])
        else:
            card.fill(0, 0, tile.width, height - 1, paints[f"card-{colour}"])
            card.fill(0, height - 1, tile.width, 1, paints[f"card-{colour}-dark"])
        sprite = _set_in_type(letter, tile.large_letters)
        x, y = (tile.width - len(sprite[0]) + 1) // 2, (height - 1 - len(sprite)) // 2
        if tile.framed:
            card.draw(sprite, x, y + 1, {"#": paints[f"card-{colour}-dark"]})
        card.draw(sprite, x, y, {"#": paints[f"on-card-{colour}"]})
        picture.paste(card, place * (tile.width + 1), tile.rise if place < len(NAME) - 1 else 0)
    return picture


def _one_line_logo(paints: Paints) -> Picture:
    picture = Picture(len(NAME) * 3, 1)
    for place, (letter, colour) in enumerate(zip(NAME, cycle(TILE_COLOURS), strict=False)):
        picture.write(f" {letter} ", place * 3, 0, paints[f"on-card-{colour}"], paints[f"card-{colour}"], bold=True)
    return picture
