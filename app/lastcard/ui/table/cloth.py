"""What lies under everything on the felt: an oval table, or a strip for the seats, and the direction of play."""

from dataclasses import dataclass
from functools import lru_cache

from textual.geometry import NULL_SIZE, Offset, Region, Size

from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.table import table_picture


@dataclass(frozen=True)
class Cloth:
    size: Size = NULL_SIZE
    oval: Region | None = None
    strip_height: int = 0
    arrows: tuple[Offset, ...] = ()
    """These places between the seats of a strip show which way play goes."""
    direction: int = 0
    """This is 0 with two players, for whom it means nothing."""


@lru_cache(maxsize=4)
def cloth_picture(cloth: Cloth, paints: Paints) -> Picture:
    picture = Picture(*cloth.size)
    if oval := cloth.oval:
        picture.paste(table_picture(oval.width, oval.height, paints, cloth.direction), oval.x, oval.y)
    elif paints.coloured:
        picture.fill(0, 0, cloth.size.width, 2 * cloth.strip_height, paints["felt-dark"])
    if cloth.direction:
        for x, y in cloth.arrows:
            picture.write("»" if cloth.direction == 1 else "«", x, y, paints["felt-accent"], bold=True)
    return picture
