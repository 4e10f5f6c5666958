"""What lies under everything on the felt, and the speech bubble that is painted on a copy of it."""

from dataclasses import dataclass
from functools import lru_cache

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import NULL_SIZE, Offset, Region, Size
from textual.reactive import reactive
from textual.widgets import Static

from lastcard.ui.art.bubble import draw_outlined_bubble, paint_solid_bubble
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.table import table_picture
from lastcard.ui.table.part import put
from lastcard.ui.table.plan import BubbleSpot
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView

MARGINS = (1, 2, 1, 2)


@dataclass(frozen=True)
class Cloth:
    """An oval table, or a strip for the seats, and the direction of play."""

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


@dataclass(frozen=True)
class Speech:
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
    """A widget cannot be seen through, so the bubble is painted on a copy of the cloth that it covers."""
    corner = speech.region.offset
    picture = Picture(*speech.region.size)
    picture.paste(cloth_picture(speech.cloth, paints), -corner.x, -corner.y)
    box, mouth = speech.box.translate(-corner), speech.mouth - corner
    if _is_solid(speech, paints):
        paint_solid_bubble(picture, box, mouth, paints["bubble"])
    else:
        draw_outlined_bubble(picture, box, mouth, paints["on-felt-dim"])
    return picture


class Bubble(PictureView):
    """A speech bubble, whose tail points at the speaker."""

    speech: reactive[Speech | None] = reactive(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._words = Static(markup=False)

    def compose(self) -> ComposeResult:
        yield self._words

    def paint(self, paints: Paints, width: int) -> Picture:
        return _speech_picture(self.speech, paints) if self.speech else Picture(0, 0)

    def watch_speech(self, speech: Speech | None) -> None:
        put(self, speech.region if speech else None)
        if speech:
            self.set_class(_is_solid(speech, paints_of(self.app)), "-solid")
            self._words.update(speech.text)
            put(self._words, speech.box.shrink(MARGINS).translate(-speech.region.offset))
