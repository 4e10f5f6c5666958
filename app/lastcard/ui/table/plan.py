"""Where everything goes on the felt. It depends on how many seats and cards there are, which CSS cannot know."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from lastcard.engine.view import ONLOOKER
from lastcard.ui.art.cards import CardSize
from lastcard.ui.table.fan import MOST_LIFT, Fan, fan_out, squeeze

OVAL_NEEDS = Size(84, 33)
NARROW = 72
"""Below this width the piles move to the left, and the player's own seat joins the others."""
LARGE_SEAT = Size(30, 6)
SMALL_SEAT = Size(23, 3)
DISCARD_SPILL = 4
"""Earlier discards show in this many columns beside the top one."""
BUBBLE_WIDTHS = (44, 36, 28)
BUBBLE_HEIGHT = 4
ARROW_GAP = 3
"""An arrow between two seats has this many columns, or only one where they are short."""
LEAST_SEAT_WITH_A_FACE = 15
"""A seat that is narrower than this has its face above its name, and not beside it."""
STACKED_SEAT = Size(7, 4)
STRIPS_AND_PILES = (
    (6, CardSize.LARGE),
    (4, CardSize.LARGE),
    (3, CardSize.LARGE),
    (6, CardSize.MEDIUM),
    (4, CardSize.MEDIUM),
    (3, CardSize.MEDIUM),
    (2, CardSize.MEDIUM),
    (1, CardSize.MEDIUM),
    (3, CardSize.SMALL),
    (2, CardSize.SMALL),
    (1, CardSize.SMALL),
    (1, CardSize.CHIP),
)
"""A flat table takes the first of these heights of seat and sizes of pile that leaves room for the hand."""


class BubbleSpot(NamedTuple):
    """The room that one seat has to speak in."""

    room: Region
    mouth: Offset
    """The bubble's tail ends here, next to the speaker's portrait."""


class Plan(NamedTuple):
    """The place of every widget on the felt."""

    seats: dict[int, Region]
    bubbles: dict[int, BubbleSpot]
    """A seat that has no room for a bubble is left out, and speaks in the log."""
    pile_size: CardSize
    deck: Region
    discard: Region
    caption: Region
    hand: Region
    fan: Fan
    strip_height: int = 0
    """A flat table has its seats in a strip along the top."""
    arrows: tuple[Offset, ...] = ()
    oval: Region | None = None


@lru_cache(maxsize=64)
def plan_table(felt: Size, seat_count: int, own_seat: int, card_count: int, groups: tuple[int, ...] = ()) -> Plan:
    first = 0 if own_seat == ONLOOKER else own_seat + 1
    clockwise = [(first + step) % seat_count for step in range(seat_count)]
    others = [seat for seat in clockwise if seat != own_seat]
    if felt.width >= OVAL_NEEDS.width and felt.height >= OVAL_NEEDS.height:
        return _plan_oval(felt, others, own_seat, card_count, groups)
    if felt.width < NARROW and own_seat != ONLOOKER:
        return _plan_flat(felt, [own_seat, *others], card_count, groups)
    return _plan_flat(felt, others, card_count, groups)


def _seats_in_a_row(width: int, seat_count: int) -> int:
    """Seats that would be too narrow for a name go into two rows."""
    return seat_count if width // seat_count > STACKED_SEAT.width else (seat_count + 1) // 2


def _side_by_side(seats: list[int], width: int, y: int, seat: Size) -> dict[int, Region]:
    """Spread seats evenly across a width, with room for an arrow between each and the next."""
    across = _seats_in_a_row(width, len(seats))
    share = width // across
    gap = ARROW_GAP if share > LEAST_SEAT_WITH_A_FACE + ARROW_GAP else 1
    seat_width = min(seat.width, share - gap)
    left = (width - share * across + share - seat_width) // 2
    return {
        number: Region(left + place % across * share, y + place // across * seat.height, seat_width, seat.height)
        for place, number in enumerate(seats)
    }


def _arrows_between(seats: dict[int, Region]) -> tuple[Offset, ...]:
    return tuple(
        Offset((left.right + right.x) // 2, left.y + (left.height - 1) // 2)
        for left, right in pairwise(seats.values())
        if left.y == right.y
    )


def _mouth_column(seat: Region) -> int:
    return seat.x + (7 if seat.height == LARGE_SEAT.height else 3)


def _piles(x: int, y: int, size: CardSize, gap: int) -> tuple[Region, Region]:
    deck = Region(x, y, size.width, size.height)
    spill = 0 if size is CardSize.CHIP else DISCARD_SPILL
    return deck, Region(deck.right + gap, y, size.width + spill, size.height)


def _share_height(felt: Size, seat_count: int, card_count: int, groups: tuple[int, ...]) -> tuple[int, CardSize, Fan]:
    """Return the height of the seats, the size of the piles and the fan. No card is ever larger than the piles."""
    across = _seats_in_a_row(felt.width, seat_count)
    rows = 1 if across == seat_count else 2
    is_crowded = felt.width // across <= LEAST_SEAT_WITH_A_FACE
    for seat_height, size in STRIPS_AND_PILES:
        if seat_height == LARGE_SEAT.height and felt.width < seat_count * (LARGE_SEAT.width - 4):
            continue
        if seat_height == STACKED_SEAT.height and not is_crowded:
            continue
        if (seat_height, size) == (3, CardSize.LARGE) and is_crowded:  # Faces come before large piles.
            continue
        if (seat_height, size) == (1, CardSize.MEDIUM) and rows == 1:
            continue
        if size is CardSize.LARGE and felt.width < NARROW:
            continue
        room = felt.height - rows * seat_height - size.height
        rows_to_breathe = 1 if size.height < CardSize.MEDIUM.height else MOST_LIFT + 1
        if room >= size.height + 1 + rows_to_breathe and (fan := fan_out(card_count, felt.width, room, size, groups)):
            return seat_height, size, fan
    return 1, CardSize.CHIP, squeeze(card_count, felt.width, felt.height - rows - 1)


def _plan_flat(felt: Size, seats: list[int], card_count: int, groups: tuple[int, ...]) -> Plan:
    seat_height, size, fan = _share_height(felt, len(seats), card_count, groups)
    seat_width = LARGE_SEAT.width if seat_height == LARGE_SEAT.height else SMALL_SEAT.width + 1
    places = _side_by_side(seats, felt.width, 0, Size(seat_width, seat_height))
    strip_height = places[seats[-1]].bottom
    hand = Region(0, felt.height - fan.height, felt.width, fan.height)
    middle_height = max(hand.y - strip_height, size.height)
    y = strip_height + (middle_height - size.height + 1) // 2
    if felt.width < NARROW:
        deck, discard = _piles(1, y, size, gap=1)
    else:
        deck, discard = _piles(felt.width // 2 - size.width - 3, y, size, gap=2)
    return Plan(
        seats=places,
        bubbles=_bubbles_left_of(deck, places, hand),
        pile_size=size,
        deck=deck,
        discard=discard,
        caption=Region(discard.right + 1, y, felt.width - discard.right - 1, size.height),
        hand=hand,
        fan=fan,
        strip_height=strip_height,
        arrows=_arrows_between(places),
    )


def _bubbles_left_of(deck: Region, seats: dict[int, Region], hand: Region) -> dict[int, BubbleSpot]:
    """Every seat of a strip speaks in one place, with a tail that runs along the row above the piles."""
    spots = {}
    top = max(seat.bottom for seat in seats.values())
    for number, seat in seats.items():
        room = Region(1, top, min(BUBBLE_WIDTHS[0], deck.x - 3), hand.y - top)
        mouth = Offset(_mouth_column(seat), seat.bottom)
        if seat.bottom == top and room.width >= 20 and (deck.y > mouth.y or mouth.x < room.right):
            spots[number] = BubbleSpot(room, mouth)
    return spots


def _seat_round_oval(others: list[int], width: int, middle: int, piles_width: int) -> dict[int, Region]:
    """Seat the others clockwise: up the left side, along the top, and down the right side."""
    per_side = 0 if len(others) < 3 else 1
    seat = LARGE_SEAT
    fits_across = 2 * per_side * (seat.width + 2) + piles_width <= width
    if not fits_across or (len(others) - 2 * per_side) * (seat.width + 1) > width:
        seat = SMALL_SEAT
        per_side = len(others) // 3
        if (len(others) - 2 * per_side) * seat.width > width:
            per_side += 1
    left, top, right = others[:per_side], others[per_side : len(others) - per_side], others[len(others) - per_side :]
    seats = _side_by_side(top, width, 1, seat)
    first_y = middle - (per_side * (seat.height + 1) - 1) // 2
    for place in range(per_side):
        y = first_y + place * (seat.height + 1)
        seats[left[-1 - place]] = Region(1, y, *seat)
        seats[right[place]] = Region(width - seat.width - 1, y, *seat)
    return seats


def _bubble_by(seat: Region, width: int, taken: list[Region]) -> BubbleSpot | None:
    """Return the widest spot below or above a seat that hides nothing."""
    is_at_the_top = seat.y <= 1
    mouth = Offset(_mouth_column(seat), seat.bottom if is_at_the_top else seat.y - 1)
    y = seat.bottom if is_at_the_top else seat.y - BUBBLE_HEIGHT
    for bubble_width in BUBBLE_WIDTHS:
        x = max(1, min(mouth.x - bubble_width // 3, width - bubble_width - 1))
        room = Region(x, y, bubble_width, BUBBLE_HEIGHT)
        if not any(room.intersection(region).area for region in taken):
            return BubbleSpot(room, mouth)
    return None


def _plan_oval(felt: Size, others: list[int], own_seat: int, card_count: int, groups: tuple[int, ...]) -> Plan:
    size = CardSize.HUGE if felt.height >= 50 and felt.width >= 110 else CardSize.LARGE
    hand_room = MOST_LIFT + size.height + 1
    fan = fan_out(card_count, felt.width - 2, hand_room, size, groups)
    fan = fan or squeeze(card_count, felt.width - 2, hand_room)
    bottom = felt.height - hand_room
    oval = Region(2, 3, felt.width - 4, bottom - 3)
    own_size = LARGE_SEAT if size is CardSize.HUGE else SMALL_SEAT
    own = Region((felt.width - own_size.width) // 2, bottom - own_size.height, *own_size)
    caption = Size(min(38, felt.width - 2 * (SMALL_SEAT.width + 1)), 4)
    top = 1 + LARGE_SEAT.height
    spare_rows = own.y - top - size.height - caption.height
    y = top + min(spare_rows, spare_rows // 2 + 1)
    deck, discard = _piles(felt.width // 2 - size.width - 2, y, size, gap=3)
    seats = _seat_round_oval(others, felt.width, y + size.height // 2, discard.right - deck.x + 2)
    if own_seat != ONLOOKER:
        seats[own_seat] = own
    caption_place = Region((felt.width - caption.width) // 2, deck.bottom, *caption)
    taken = [*seats.values(), deck, discard, caption_place]
    return Plan(
        seats=seats,
        bubbles={seat: spot for seat, place in seats.items() if (spot := _bubble_by(place, felt.width, taken))},
        pile_size=size,
        deck=deck,
        discard=discard,
        caption=caption_place,
        hand=Region(1, felt.height - fan.height, felt.width - 2, fan.height),
        fan=fan,
        oval=oval,
    )
