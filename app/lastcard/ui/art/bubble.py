"""A speech bubble without its words. `box` is its body, and its tail ends at `mouth`, which is above or below that."""

from textual.geometry import Offset, Region

from lastcard.ui.art.picture import Picture

CORNER = 2
"""A tail keeps this many columns away from the box's sides."""


def _tail_column(box: Region, mouth: Offset) -> int:
    return max(box.x + CORNER, min(mouth.x, box.right - CORNER - 1))


def paint_solid_bubble(picture: Picture, box: Region, mouth: Offset, colour: str) -> None:
    top, bottom = 2 * box.y + 1, 2 * box.bottom - 1
    picture.fill(box.x + 1, top, box.width - 2, bottom - top, colour)
    picture.fill(box.x, top + 1, box.width, bottom - top - 2, colour)
    is_below_speaker = mouth.y <= box.y
    from_the_tip = range(2 * mouth.y, top) if is_below_speaker else range(2 * mouth.y + 1, bottom - 1, -1)
    for width, y in enumerate(from_the_tip, 1):
        picture.fill(_tail_column(box, mouth), y, width, 1, colour)


def draw_outlined_bubble(picture: Picture, box: Region, mouth: Offset, ink: str) -> None:
    """If the speaker is off to the right, the tail runs along the mouth's row to reach them."""
    inside = box.width - 2
    picture.write(f"╭{'─' * inside}╮", box.x, box.y, ink)
    for row in range(box.y + 1, box.bottom - 1):
        picture.write(f"│{' ' * inside}│", box.x, row, ink)
    picture.write(f"╰{'─' * inside}╯", box.x, box.bottom - 1, ink)
    x = _tail_column(box, mouth)
    if mouth.y <= box.y:
        picture.write("┴", x, box.y, ink)
    else:
        picture.write("┬", x, box.bottom - 1, ink)
    if mouth.y < box.y and mouth.x > x:
        picture.write(f"╭{'─' * (mouth.x - x - 1)}╯", x, mouth.y, ink)
    elif not box.contains(x, mouth.y):
        picture.write("│", x, mouth.y, ink)
