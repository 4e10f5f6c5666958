"""The picture of whoever sits in a seat."""

from enum import Enum
from functools import lru_cache

from lastcard.bots.characters.likenesses import pixels_of, text_face_of
from lastcard.bots.players import Player
from lastcard.ui.art.picture import Paints, Picture


class PortraitSize(Enum):
    """A portrait's width and height in cells."""

    SMALL = (6, 3)
    LARGE = (14, 6)

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height


@lru_cache(256)
def portrait_picture(player: Player, mood: str, size: PortraitSize, paints: Paints) -> Picture:
    picture = Picture(size.width, size.height)
    if paints.coloured and paints.blocks:
        for y, row in enumerate(pixels_of(player, mood, size.name.lower(), paints.has_sixteen)):
            for x, colour in enumerate(row):
                picture.set_pixel(x, y, colour)
    else:
        picture.write_centred(text_face_of(player, mood), (size.height - 1) // 2, paints["text"], bold=True)
    return picture
