"""How a hand is spread out. Its cards overlap, then shrink and wrap, and never scroll out of reach."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from lastcard.engine.cards import Deck
from lastcard.ui.art.cards import CardSize

LEAST_STEP = {CardSize.HUGE: 11, CardSize.LARGE: 8, CardSize.MEDIUM: 4, CardSize.SMALL: 4, CardSize.CHIP: 4}
"""Largest first. A card of one colour can be read while this many of its columns show."""
TIGHT_STEP = 3
"""This leaves room for a corner's text and nothing else."""
INDEX_SPACINGS = ((4, 2), (TIGHT_STEP, 3), (TIGHT_STEP, 2), (TIGHT_STEP, 1))
"""Widest first, these are the step from index to index, and the further columns that end a suit."""
MOST_LIFT = 2


class Fan(NamedTuple):
    """The size of a hand's cards, and where each lies."""

    size: CardSize
    slots: tuple[Region, ...]
    """Each is the part of the hand that is one card's, which is only as wide as can be seen of it."""
    step: int
    """This many columns of every card are clear of the next."""
    lift: int = 0
    """This many spare rows are above the cards, for them to rise into."""
    indexes_only: bool = False
    """The cards lie too close for pictures."""

    @property
    def height(self) -> int:
        return self.slots[-1].bottom


def suit_groups(deck: Deck, cards: Sequence[str]) -> tuple[int, ...]:
    """Return how many cards lie together in each suit, and then how many are unsorted. Suits of colour need no gaps."""
    if not all(suit.symbol for suit in deck.suits.values()):
        return ()
    falls = (place for place, (one, other) in enumerate(pairwise(cards), 1) if deck.place(other) < deck.place(one))
    tidy = next(falls, len(cards))
    groups = [len(list(group)) for _, group in groupby(cards[:tidy], lambda card: deck[card].suit)]
    return tuple(filter(None, (*groups, len(cards) - tidy)))


def _lift(size: CardSize, rows: int, room: int) -> int:
    return max(0, min(MOST_LIFT, room - size.height - 1)) if rows == 1 else 0


def _slots(count: int, width: int, per_row: int, step: int, card_width: int, row_height: int) -> tuple[Region, ...]:
    left = max(0, (width - (per_row - 1) * step - card_width) // 2)
    slots = []
    for place in range(count):
        row, column = divmod(place, per_row)
        x = left + column * step
        is_covered = column < per_row - 1 and place < count - 1
        visible = step if is_covered else max(step, card_width)
        slots.append(Region(x, row * row_height, min(visible, width - x), row_height))
    return tuple(slots)


def _spread(count: int, width: int, room: int, size: CardSize, least_step: int) -> Fan:
    rows = ceil(count / max(1, (width - size.width) // least_step + 1))
    per_row = ceil(count / rows)
    step = min(size.width + 1, (width - size.width) // max(1, per_row - 1))
    lift = _lift(size, rows, room)
    slots = _slots(count, width, per_row, step, size.width, lift + size.height + 1)
    return Fan(size, slots, step, lift, indexes_only=size is CardSize.MEDIUM and step < CardSize.SMALL.width)


def _wrappings(groups: tuple[int, ...], rows: int) -> Iterator[list[list[int]]]:
    """Yield ways to put groups in rows: first with every suit whole, and then with as many cards in each row."""
    if rows <= len(groups):
        yield [list(groups[len(groups) * row // rows : len(groups) * (row + 1) // rows]) for row in range(rows)]
    owners = [number for number, length in enumerate(groups) for _ in range(length)]
    per_row = ceil(len(owners) / rows)
    starts = range(0, len(owners), per_row)
    yield [[len(list(run)) for _, run in groupby(owners[start : start + per_row])] for start in starts]


def _indexes(groups: tuple[int, ...], width: int, room: int, size: CardSize) -> Fan | None:
    """Return a hand of indexes with a gap after each suit, in as few rows as it can have."""
    for rows in range(1, room // (size.height + 1) + 1):
        lift = _lift(size, rows, room)
        height = lift + size.height + 1
        for wrapping in _wrappings(groups, rows):
            for step, end in INDEX_SPACINGS:
                widths = [sum(row) * step + len(row) * end - 1 for row in wrapping]
                if max(widths) > width:
                    continue
                slots = []
                for number, row in enumerate(wrapping):
                    x = (width - widths[number]) // 2
                    for length in row:
                        for visible in (*[step] * (length - 1), step + end - 1):
                            slots.append(Region(x, number * height, visible, height))
                            x += visible
                        x += 1
                return Fan(size, tuple(slots), step, lift, indexes_only=True)
    return None


def fan_out(count: int, width: int, room: int, largest: CardSize, groups: tuple[int, ...] = ()) -> Fan | None:
    """Return the largest cards that fit in so many rows, or None if not even the smallest do.

    Cards with pips, which come in `groups`, show either all of their pictures or none.
    """
    for size, least_step in LEAST_STEP.items():
        if size.height > largest.height:
            continue
        has_pips = bool(groups) and size is not CardSize.CHIP
        fan = _spread(max(1, count), width, room, size, size.width - 1 if has_pips else least_step)
        if fan.height <= room and not (has_pips and size is CardSize.SMALL and fan.slots[-1].y):
            return fan
        if has_pips and not size.is_framed and (indexes := _indexes(groups, width, room, size)):
            return indexes
    return None


def squeeze(count: int, width: int, room: int) -> Fan:
    """Pack a very long hand as tightly as can be read. It goes without numbers that have no room or would touch."""
    count, per_row = max(1, count), width // TIGHT_STEP
    is_numbered = 2 * ceil(count / per_row) <= room and len(str(count)) < TIGHT_STEP
    slots = _slots(count, width, per_row, TIGHT_STEP, CardSize.CHIP.width, 2 if is_numbered else 1)
    return Fan(CardSize.CHIP, slots, TIGHT_STEP)
