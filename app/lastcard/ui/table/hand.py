"""The player's cards. Each is a widget that rises, lights up, and says when it is pointed at or clicked."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.reactive import reactive, var
from textual.strip import Strip

from lastcard.engine.cards import Deck
from lastcard.play.table import actions
from lastcard.play.table.state import HandState
from lastcard.ui.art.cards import CardSize, Shade, card_picture, index_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.prizes import COLOURS, corners_picture
from lastcard.ui.table.fan import Fan
from lastcard.ui.table.part import Do, put
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import NOTHING, PictureView, lines_of

RIBBONS = {"good": "good", "okay": "on-felt", "weak": "on-felt-dim", "bad": "alert", "NEW": "on-felt"}
"""A word on a card has this colour behind it."""
SIGNS = {"BEST": "★", "THIS": "★", "good": "✓", "okay": "~", "weak": "?", "bad": "✗", "NEW": "•"}
"""A card that is too narrow for a word has its sign."""


class Pose(NamedTuple):
    """The look of one card in the hand."""

    card: str
    size: CardSize
    shade: Shade
    drop: int
    """This many rows are empty above the card."""
    fits: bool
    step: int
    """This many columns are sure to be clear of the next card."""
    tag: str
    number: str
    is_index: bool


def _number_of(place: int, fan: Fan) -> str:
    """Return the number to type. Brackets tell it from a rank, if the whole hand has room for them and for a space."""
    has_room = len(f"[{len(fan.slots)}]") < fan.step and fan.size is not CardSize.CHIP
    return f"[{place + 1}]" if has_room and not fan.indexes_only else str(place + 1)


def _under_card(text: str, style: Style, pose: Pose, width: int, under: Style) -> Strip:
    """Return a line with some text below the middle of a card, or below its corner if no more of it shows."""
    is_narrow = pose.is_index or pose.step < CardSize.SMALL.width
    margin = min(1, pose.step - len(text)) if is_narrow else (min(pose.step, pose.size.width) - len(text)) // 2
    return Strip([Segment(" " * margin), Segment(text, style)]).adjust_cell_length(width).apply_style(under)


@lru_cache(128)
def _number(pose: Pose, width: int, paints: Paints, under: Style) -> Strip:
    number = pose.number
    if pose.size is CardSize.CHIP and len(number) + 1 < pose.step:
        number += SIGNS.get(pose.tag, "")
    is_lit = pose.shade is Shade.LIT
    style = Style(
        color=paints["felt-accent" if pose.fits or is_lit else "on-felt-dim"], bold=pose.fits or is_lit, reverse=is_lit
    )
    return _under_card(number, style, pose, width, under)


@lru_cache(16)
def _pointer(pose: Pose, width: int, paints: Paints, under: Style) -> Strip:
    """Return the arrow below the lit card, which shows the cursor whatever the card's colour."""
    return _under_card("▲", Style(color=paints["felt-accent"]), pose, width, under)


@lru_cache(64)
def _ribbon(pose: Pose, width: int, paints: Paints, under: Style) -> Strip:
    """Return the card's last row with a word on it, where the word can hide neither its corner nor its number."""
    style = Style(
        color=paints[RIBBONS.get(pose.tag, "felt-accent")], bgcolor=paints["on-accent"], bold=True, reverse=True
    )
    word = pose.tag if len(pose.tag) < pose.step else SIGNS.get(pose.tag, "")
    words = Segment(word.center(min(width, pose.size.width)), style)
    return Strip([words]).adjust_cell_length(width).apply_style(under)


class HandCard(PictureView):
    """A card in the hand. It covers every row that the card can rise to, so that never slips from the pointer."""

    pose: reactive[Pose | None] = reactive(None)

    def __init__(self, deck: Deck, place: int) -> None:
        super().__init__()
        self._deck = deck
        self.place = place

    def lines(self, width: int, height: int, under: Style) -> list[Strip]:
        if not (pose := self.pose):
            return [Strip.blank(width, under)] * height
        paints = paints_of(self.app)
        if pose.is_index:
            picture = index_picture(self._deck, pose.card, pose.size, paints, pose.shade)
        else:
            is_covered = width < pose.size.width
            picture = card_picture(self._deck, pose.card, pose.size, paints, pose.shade, is_covered=is_covered)
        lines = lines_of(picture, width, range(-pose.drop, height - pose.drop), under)
        if not paints.has_pixels and pose.step < width < picture.width:  # The last outline of a suit is closed.
            whole = lines_of(picture, picture.width, range(-pose.drop, height - pose.drop), under)
            lines = [line.crop(0, width - 1) + line.crop(picture.width - 1) for line in whole]
        if pose.size is CardSize.CHIP and len(self._deck[pose.card].corner) >= width:
            lines = [picture.strips[0].crop(1).apply_style(under)] * height  # It gives up its edge, to show its corner.
        if height > pose.size.height:
            lines[-1] = _number(pose, width, paints, under)
        if pose.shade is Shade.LIT and height > pose.drop + pose.size.height + 1:
            lines[-2] = _pointer(pose, width, paints, under)
        if pose.tag and pose.size is not CardSize.CHIP and pose.drop + pose.size.height <= height:
            lines[pose.drop + pose.size.height - 1] = _ribbon(pose, width, paints, under)
        return lines

    def on_mouse_move(self) -> None:
        self.post_message(Do(actions.POINT, self.place))

    def on_leave(self) -> None:
        self.post_message(Do(actions.STOP_POINTING, self.place))

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT:
            event.stop()
            self.post_message(Do(actions.PICK, self.place))


class Hand(PictureView):
    """The player's cards. It keeps a pool of widgets and changes their poses, which is much quicker than new ones."""

    hand: var[HandState] = var(HandState, init=False)
    fan: var[Fan | None] = var(None, init=False)

    def __init__(self, hand: HandState, deck: Deck) -> None:
        super().__init__()
        self.set_reactive(Hand.hand, hand)
        self._deck = deck
        self._pool = [HandCard(deck, place) for place in range(len(hand.cards))]

    def compose(self) -> ComposeResult:
        yield from self._pool

    def paint(self, paints: Paints, width: int) -> Picture:
        is_on_cloth = paints.cloth in COLOURS and not self.query_ancestor("Felt").has_class("-oval")
        return corners_picture(width, self.size.height, paints) if is_on_cloth else NOTHING

    def watch_hand(self) -> None:
        self._arrange()

    def watch_fan(self) -> None:
        self._arrange()

    def _arrange(self) -> None:
        fan, count = self.fan, len(self.hand.cards)
        if fan is None or len(fan.slots) != max(1, count):  # One has changed, and the other is about to.
            return
        more = [HandCard(self._deck, place) for place in range(len(self._pool), count)]
        self._pool += more
        for card in self._pool:
            is_held = card.place < count
            card.pose = self._pose(card.place, fan) if is_held else None
            put(card, fan.slots[card.place] if is_held else None)
        if more:
            self.mount_all(more)

    def _pose(self, place: int, fan: Fan) -> Pose:
        hand = self.hand
        held = hand.cards[place]
        shade, rise = Shade.NORMAL, 0
        if place == hand.cursor:
            shade, rise = Shade.LIT, 2
        elif held.playable:
            rise = 1
        elif hand.is_stuck or any(other.playable for other in hand.cards):
            shade = Shade.DIM
        tag = hand.mark if place == hand.marked else "".join(hand.marks[place : place + 1])
        tag = tag or "NEW" * held.fresh
        drop, number = max(0, fan.lift - rise), _number_of(place, fan)
        return Pose(held.card, fan.size, shade, drop, held.playable, fan.step, tag, number, fan.indexes_only)
