"""The table that the seats stand round in a large terminal."""

from functools import lru_cache

from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.prizes import REPEAT, weave

SQUARENESS = 2.6
"""An ellipse has 2 here. More gives the fuller corners of a card table, and so more room on it."""
RINGS = ((0, "rim-dark"), (1, "rim"), (3, "felt-dark"), (4, "felt"))
"""Each colour starts this many pixels in from the table's edge."""
ARROWS = {1: (("╭──▶", "│"), ("   │", "◀──╯")), -1: (("╭───", "▼"), ("   ▲", "───╯"))}
"""Each direction of play has an arrow at the upper left and one at the lower right."""
ASCII_ARROWS = str.maketrans("╭╯─│▶◀▲▼", "++-|><^v")


@lru_cache(maxsize=4)
def table_picture(width: int, height: int, paints: Paints, direction: int) -> Picture:
    """Return an oval of felt. The direction is 1 for clockwise, -1 for the other way, or 0 for no arrows."""
    picture = Picture(width, height)
    if not paints.coloured:
        _draw_outline(picture, paints)
    else:
        for inset, colour in RINGS:
            _fill_oval(picture, inset, inset, paints[colour], paints.blocks)
        _fill_oval(picture, width // 7, height // 3, paints["felt-light"], paints.blocks)
        _weave_ends(picture, RINGS[-1][0], paints)
    if direction:
        _draw_arrows(picture, direction, paints)
    return picture


def _indent(width: int, height: int, y: float) -> int:
    """Return how far in from the side of its box an oval's edge is, `y` down from the top."""
    from_middle = abs(2 * y / height - 1)
    reach: float = (1 - from_middle**SQUARENESS) ** (1 / SQUARENESS)
    return round(width / 2 * (1 - reach))


def _fill_oval(picture: Picture, inset_x: int, inset_y: int, colour: str, blocks: bool) -> None:
    # Without half blocks, both pixels of a cell must be the same.
    step = 1 if blocks else 2
    inset_y -= inset_y % step
    width, height = picture.width - 2 * inset_x, picture.height * 2 - 2 * inset_y
    for y in range(0, height, step):
        indent = _indent(width, height, y + step / 2)
        picture.fill(inset_x + indent, inset_y + y, width - 2 * indent, step, colour)


def _weave_ends(picture: Picture, inset: int, paints: Paints) -> None:
    width, height = picture.width - 2 * inset, picture.height * 2 - 2 * inset
    indents = {inset + y: inset + _indent(width, height, y + 0.5) for y in range(height)}
    reach = picture.width * 3 // 10 // REPEAT * REPEAT
    weave(picture, paints, {y: range(x, reach) for y, x in indents.items()})
    weave(picture, paints, {y: range(picture.width - reach, picture.width - x) for y, x in indents.items()})


def _draw_outline(picture: Picture, paints: Paints) -> None:
    indents = [_indent(picture.width, picture.height, row + 0.5) for row in range(picture.height)]
    beyond = [picture.width // 2, *indents, picture.width // 2]
    for row, indent in enumerate(indents):
        dots = ("·" if paints.blocks else ".") * max(1, beyond[row] - indent, beyond[row + 2] - indent)
        picture.write(dots, indent, row, paints["rim"])
        picture.write(dots, picture.width - indent - len(dots), row, paints["rim"])


def _draw_arrows(picture: Picture, direction: int, paints: Paints) -> None:
    upper, lower = ARROWS[direction]
    x, top = picture.width // 5, picture.height // 5
    corners = ((upper, x, top), (lower, picture.width - x - len(lower[0]), picture.height - top - len(lower)))
    for arrow, left, first_row in corners:
        for row, line in enumerate(arrow, first_row):
            picture.write(line if paints.blocks else line.translate(ASCII_ARROWS), left, row, paints["felt-accent"])
