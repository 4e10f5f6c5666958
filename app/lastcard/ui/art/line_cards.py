"""Cards as line drawings, for a terminal that has no colour or no half blocks."""

from typing import NamedTuple

from lastcard.ui.art.face import NAMED, REVERSE, REVERSE_IN_TEXT, WILD, CardSize, Face, Shade, inks_of
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.sprites import Sprite, sheet


class Outline(NamedTuple):
    """A card's border in characters. Each row is a left end, a middle that repeats, and a right end."""

    top: str
    side: str
    bottom: str


OUTLINES = {
    Shade.NORMAL: Outline("╭─╮", "│ │", "╰─╯"),
    Shade.DIM: Outline("╭┄╮", "┆ ┆", "╰┄╯"),
    Shade.LIT: Outline("╔═╗", "║ ║", "╚═╝"),
}
ASCII_OUTLINES = {
    Shade.NORMAL: Outline("+-+", "| |", "+-+"),
    Shade.DIM: Outline("...", ": :", ":.:"),
    Shade.LIT: Outline("#=#", "# #", "#=#"),
}


def draw_card(face: Face, size: CardSize, shade: Shade, paints: Paints) -> Picture:
    inks = inks_of(face, shade, paints)
    picture = _outlined(size, shade, paints, inks.ink, inks.body)
    picture.write(face.corner, 1, 0, inks.ink, bold=shade is not Shade.DIM)
    if size is CardSize.CHIP or not face.sign:
        return picture
    if face.is_index:
        picture.write(face.symbol, 1, 1, inks.ink)
        return picture
    if face.pip and not face.caption and size is not CardSize.SMALL:
        picture.write_centred(face.pip * 3, size.height - 1, inks.ink)
    if face.caption and len(face.caption) <= size.width - 2 and size is not CardSize.SMALL:
        picture.write_centred(face.caption, size.height - 1, inks.ink)
    sprite = _sprite_that_fits(face, size, paints)
    # With no colour to dim, a card that does not fit is made fainter by going without its picture.
    if sprite and (paints.coloured or shade is not Shade.DIM):
        _draw_sprite(picture, sprite, inks.ink, paints)
    elif face.sign == REVERSE and size is not CardSize.SMALL:
        for row, arrow in enumerate(REVERSE_IN_TEXT if paints.blocks else ("--->", "<---"), size.height // 2 - 1):
            picture.write_centred(arrow, row, inks.ink, bold=True)
    else:
        picture.write_centred(face.symbol, size.height // 2, inks.ink, bold=True)
    return picture


def draw_back(size: CardSize, paints: Paints, lit: bool) -> Picture:
    ink = paints["card-lit" if lit else "on-back"]
    picture = _outlined(size, Shade.LIT if lit else Shade.NORMAL, paints, ink, paints["back"])
    pattern = "░" if paints.blocks else "/"
    if size is CardSize.CHIP:
        picture.write(pattern * (size.width - 1), 1, 0, ink)
    for row in range(1, size.height - 1):
        picture.write(pattern * (size.width - 2), 1, row, ink)
    return picture


def _outlined(size: CardSize, shade: Shade, paints: Paints, ink: str, ground: str) -> Picture:
    outline = (OUTLINES if paints.blocks else ASCII_OUTLINES)[shade]
    lines = [outline.top, *[outline.side] * (size.height - 2), outline.bottom]
    if size is CardSize.CHIP:
        lines = [outline.side[0] + "  "]
    picture = Picture(size.width, size.height)
    for row, (left, middle, right) in enumerate(tuple(line) for line in lines):
        picture.write(left + middle * (size.width - 2) + right, 0, row, ink, ground if paints.coloured else None)
    return picture


def _sprite_that_fits(face: Face, size: CardSize, paints: Paints) -> Sprite | None:
    pixels_in_a_cell = 2 if paints.blocks else 1
    sign = NAMED if face.sign == WILD else face.sign  # The wild sign is nothing without its four colours.
    widest = size.width - (4 if size.is_framed else 2)
    if face.pip and face.named:
        sign = face.pip
    sprites = [sheet(name).get(sign) for name in ("signs-huge", "signs-large", "signs-medium")]
    for sprite in (*sprites, sheet("ranks").get(f"{sign}/{CardSize.MEDIUM.width}")):
        if sprite and len(sprite[0]) <= widest and len(sprite) <= (size.height - 2) * pixels_in_a_cell:
            return sprite
    return None


def _draw_sprite(picture: Picture, sprite: Sprite, ink: str, paints: Paints) -> None:
    x = (picture.width - len(sprite[0])) // 2
    if paints.blocks:
        picture.draw(sprite, x, picture.height - (len(sprite) + 1) // 2, {"#": ink})
        return
    for row, line in enumerate(sprite, (picture.height - len(sprite)) // 2):
        picture.write("".join(" " if letter == "." else "#" for letter in line), x, row, ink, bold=True)
