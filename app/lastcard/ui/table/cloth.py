"""What lies under everything on the felt, and the speech bubble, whose tail passes behind the piles."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.geometry import NULL_REGION, NULL_SIZE, Offset, Region, Size
from textual.strip import Strip

from lastcard.ui.art.bubble import draw_outlined_bubble, paint_solid_bubble
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.prizes import REPEAT, weave
from lastcard.ui.art.table import table_picture
from lastcard.ui.table.plan import BubbleSpot
from lastcard.ui.widgets.pictures import lines_of

MARGINS = (1, 2, 1, 2)


class Cloth(NamedTuple):
    """An oval table, or a strip for the seats, and the direction of play."""

    size: Size = NULL_SIZE
    oval: Region | None = None
    strip_height: int = 0
    arrows: tuple[Offset, ...] = ()
    """These places between the seats of a strip show which way play goes."""
    direction: int = 0
    """This is 0 with two players, for whom it means nothing."""
    middle: Region = NULL_REGION
    """The piles and their caption are here. A flat cloth has its pattern on either side."""


def _weave_sides(picture: Picture, middle: Region, paints: Paints) -> None:
    lines = range(2 * middle.y, 2 * middle.bottom)
    left = min(2 * REPEAT, (middle.x - 1) // REPEAT * REPEAT)
    right = min(2 * REPEAT, (picture.width - middle.right) // REPEAT * REPEAT)
    for columns in range(left), range(picture.width - right, picture.width):
        weave(picture, paints, dict.fromkeys(lines, columns))


@lru_cache(maxsize=4)
def cloth_picture(cloth: Cloth, paints: Paints) -> Picture:
    picture = Picture(*cloth.size)
    if oval := cloth.oval:
        picture.paste(table_picture(oval.width, oval.height, paints, cloth.direction), oval.x, oval.y)
    elif paints.coloured:
        picture.fill(0, 0, cloth.size.width, 2 * cloth.strip_height, paints["felt-dark"])
        _weave_sides(picture, cloth.middle, paints)
    if cloth.direction:
        for x, y in cloth.arrows:
            picture.write("»" if cloth.direction == 1 else "«", x, y, paints["felt-accent"], bold=True)
    return picture


class Speech(NamedTuple):
    """A remark that has been fitted into a bubble. Its places are measured from the corner of the felt."""

    text: str
    box: Region
    mouth: Offset
    cloth: Cloth

    @property
    def region(self) -> Region:
        return self.box.union(Region(*self.mouth, 1, 1))


def fit_speech(text: str, spot: BubbleSpot, cloth: Cloth) -> Speech | None:
    """Shrink a bubble round its words, or return None if they need more room than the spot has."""
    room, mouth = spot.room, spot.mouth
    lines = [line.rstrip() for line in Content(text).wrap(room.shrink(MARGINS).width)]
    words = Region(0, 0, max(line.cell_length for line in lines), len(lines))
    width, height = words.grow(MARGINS).size
    if height > room.height:
        return None
    x = max(room.x, min(mouth.x - width // 3, room.right - width))
    is_below_speaker = mouth.y <= room.y
    y = min(mouth.y + 1, room.bottom - height) if is_below_speaker else max(mouth.y - height, room.y)
    return Speech("\n".join(line.plain for line in lines), Region(x, y, width, height), mouth, cloth)


def _is_solid(speech: Speech, paints: Paints) -> bool:
    return speech.cloth.oval is not None and paints.has_pixels


@lru_cache(maxsize=2)
def _speech_picture(speech: Speech, paints: Paints) -> Picture:
    """Return the bubble on a copy of the cloth that it covers."""
    corner = speech.region.offset
    picture = Picture(*speech.region.size)
    picture.paste(cloth_picture(speech.cloth, paints), -corner.x, -corner.y)
    box, mouth = speech.box.translate(-corner), speech.mouth - corner
    if _is_solid(speech, paints):
        paint_solid_bubble(picture, box, mouth, paints["bubble"])
    else:
        if not speech.cloth.oval:
            picture.fill(box.x, 2 * box.y, box.width, 2 * box.height, None)  # A pattern would show inside it.
        draw_outlined_bubble(picture, box, mouth, paints["on-felt-dim"])
    return picture


def with_speech(lines: list[Strip], speech: Speech, paints: Paints, under: Style) -> list[Strip]:
    """Return the cloth's lines with a bubble on them. It is no widget, because moving one would cost a layout."""
    region, words = speech.region, speech.box.shrink(MARGINS)
    ink = under + Style(color=paints["on-bubble"], bgcolor=paints["bubble"]) if _is_solid(speech, paints) else under
    bubble = lines_of(_speech_picture(speech, paints), region.width, range(region.height), under)
    text = [Strip([Segment(line, ink)]) for line in speech.text.splitlines()]
    lines = lines.copy()
    for (x, top), patches in (region.offset, bubble), (words.offset, text):
        for y, patch in zip(range(top, len(lines)), patches, strict=False):
            lines[y] = Strip.join([lines[y].crop(0, x), patch, lines[y].crop(x + patch.cell_length)])
    return lines
