"""The card backs and the cloths of the circuit's places. Their drawings are in the sheets `backs` and `cloths`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from lastcard.ui.art.face import CardSize
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.sprites import sheet

REPEAT = 10
"""A cloth's pattern repeats after this many pixels."""
INKS = {
    "k": "#121212", "d": "#444444", "e": "#8a8a8a", "l": "#c6c6c6", "w": "#ffffff", "n": "#00005f",
    "b": "#005faf", "c": "#5fafd7", "s": "#87d7ff", "t": "#008787", "G": "#005f00", "g": "#5faf00",
    "m": "#5f0000", "r": "#d70000", "o": "#ff8700", "y": "#ffd75f", "Y": "#d7af00", "B": "#875f00",
    "p": "#5f005f", "v": "#5f5faf", "P": "#ff5faf", "f": "#ffd7af",
}  # fmt: skip
"""Every colour here is one of xterm's 256, so none is rounded."""


class Colours(NamedTuple):
    """The colours of one place."""

    felt: str
    weave: str
    strip: str
    rim: str
    back: str
    """A back that is too small for its drawing has this ink, and the next on it."""
    emblem: str


COLOURS = {
    "kennel": Colours("#5f5f00", "#5f8700", "#262626", "#875f00", "G", "r"),
    "garage": Colours("#5f005f", "#870087", "#1c1c1c", "#005f87", "p", "y"),
    "harbour": Colours("#005f87", "#0087af", "#00005f", "#875f00", "n", "r"),
    "castle": Colours("#585858", "#444444", "#262626", "#870000", "p", "l"),
    "kitchen": Colours("#5f5f87", "#8787af", "#303030", "#005f87", "t", "l"),
    "library": Colours("#5f0000", "#875f00", "#1c1c1c", "#875f00", "m", "Y"),
    "rocket": Colours("#00005f", "#5f5faf", "#121212", "#5f5f87", "n", "w"),
    "stadium": Colours("#005f5f", "#5faf87", "#121212", "#875f00", "G", "w"),
    "train": Colours("#5f0087", "#875faf", "#262626", "#875f00", "n", "y"),
    "hall": Colours("#87005f", "#af5f87", "#303030", "#875f5f", "m", "y"),
}


def back_variables(place: str) -> dict[str, str]:
    colours = COLOURS[place]
    return {"back": INKS[colours.back], "back-pattern": INKS[colours.emblem], "on-back": INKS["w"]}


def cloth_variables(place: str) -> dict[str, str]:
    colours = COLOURS[place]
    return {
        "felt": colours.felt,
        "felt-light": colours.felt,
        "felt-dark": colours.strip,
        "felt-weave": colours.weave,
        "on-felt-dim": "#e4e4e4",
        "rim": colours.rim,
    }


def has_drawing(size: CardSize, paints: Paints) -> bool:
    return paints.has_pixels and paints.card_back in COLOURS and size.height >= CardSize.MEDIUM.height


def draw_on_back(picture: Picture, size: CardSize, paints: Paints, margin: str) -> None:
    """Cover a back's pattern with its place's drawing. The last row is left as a margin, for the label."""
    sprite = sheet("backs")[paints.card_back + ("-large" if size.is_framed else "")]
    width, height = size.width - 2, size.height * 2 - 3
    picture.fill(1, 1, width, height, paints["back"])
    picture.fill(1, 1 + height, width, 1, margin)
    picture.draw(sprite, 1 + (width - len(sprite[0])) // 2, 1 + (height - len(sprite)) // 2, INKS)


def weave(picture: Picture, paints: Paints, spans: Mapping[int, range]) -> None:
    """Repeat the cloth's pattern, if it has one, over these columns of each line of pixels."""
    if not paints.has_pixels or paints.cloth not in COLOURS:
        return
    tile, top = sheet("cloths")[paints.cloth], min(spans, default=0)
    for y, columns in spans.items():
        line = tile[(y - top) % len(tile)]
        for x in columns:
            # Counting from the nearer edge makes the two sides mirror each other.
            if line[min(x, picture.width - 1 - x) % len(line)] == "#":
                picture.set_pixel(x, y, paints["felt-weave"])


@lru_cache(maxsize=4)
def corners_picture(width: int, height: int, paints: Paints) -> Picture:
    """Return one repeat of the cloth's pattern in each lower corner, to lie beside the player's hand."""
    picture = Picture(width, height)
    lines = range(2 * height - REPEAT - 1, 2 * height - 1)
    for columns in range(REPEAT), range(width - REPEAT, width):
        weave(picture, paints, dict.fromkeys(lines, columns))
    return picture
