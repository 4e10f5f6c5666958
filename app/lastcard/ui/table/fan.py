"""How a hand is spread out. Its cards overlap, then shrink and wrap, and never scroll out of reach."""

from dataclasses import dataclass, replace
from math import ceil

from textual.geometry import Region

from lastcard.ui.art.cards import CardSize

LEAST_STEP = {CardSize.HUGE: 8, CardSize.LARGE: 6, CardSize.MEDIUM: 4, CardSize.SMALL: 4, CardSize.CHIP: 4}
"""Largest first. A card can be read while this many of its columns show."""
TIGHT_STEP = 3
"""This leaves room for a corner's text and nothing else."""
MOST_LIFT = 2


@dataclass(frozen=True)
class Fan:
    """The size of a hand's cards, and how far apart they lie."""

    count: int
    width: int
    size: CardSize
    per_row: int
    step: int
    """Each card begins this many columns after the one before."""
    lift: int = 0
    """This many spare rows are above the cards, for them to rise into."""
    labelled: bool = True

    @property
    def row_height(self) -> int:
        return self.lift + self.size.height + (1 if self.labelled else 0)

    @property
    def height(self) -> int:
        return ceil(self.count / self.per_row) * self.row_height

    def slot(self, place: int) -> Region:
        """Return the part of the hand that is one card's, which is only as wide as can be seen of it."""
        row, column = divmod(place, self.per_row)
        row_width = (self.per_row - 1) * self.step + self.size.width
        x = max(0, (self.width - row_width) // 2) + column * self.step
        is_covered = column < self.per_row - 1 and place < self.count - 1
        visible = self.step if is_covered else max(self.step, self.size.width)
        return Region(x, row * self.row_height, min(visible, self.width - x), self.row_height)


def _spread(count: int, width: int, room: int, size: CardSize) -> Fan:
    most_per_row = max(1, (width - size.width) // LEAST_STEP[size] + 1)
    rows = ceil(count / most_per_row)
    per_row = ceil(count / rows)
    step = min(size.width + 1, (width - size.width) // max(1, per_row - 1))
    spare = room - size.height - 1
    lift = max(0, min(MOST_LIFT, spare)) if rows == 1 else 0
    return Fan(count, width, size, per_row, step, lift)


def fan_out(count: int, width: int, room: int, largest: CardSize) -> Fan | None:
    """Return the largest cards that fit in so many rows, or None if not even the smallest do."""
    for size in LEAST_STEP:
        if size.height <= largest.height:
            fan = _spread(max(1, count), width, room, size)
            if fan.height <= room:
                return fan
    return None


def squeeze(count: int, width: int, room: int) -> Fan:
    """Pack a very long hand as tightly as can be read, even without its numbers."""
    fan = Fan(count, width, CardSize.CHIP, width // TIGHT_STEP, TIGHT_STEP)
    if fan.height <= room:
        return fan
    return replace(fan, labelled=False)
