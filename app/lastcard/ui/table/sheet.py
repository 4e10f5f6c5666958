"""What covers the felt while no hand is in play."""

from collections.abc import Sequence

from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from lastcard.engine.cards import Deck
from lastcard.play.seat import Update
from lastcard.ui.art.cards import CardSize
from lastcard.ui.widgets.chips import card_chip
from lastcard.ui.widgets.pictures import CardRow


def cards_face_up(deck: Deck, cards: Sequence[str], size: CardSize, width: int) -> Widget:
    """Return the cards as pictures if each one's corner can show, and otherwise as chips that wrap."""
    if size is not CardSize.CHIP and 4 * (len(cards) - 1) + size.width <= width:
        return CardRow(deck, cards, size)
    chips = [card_chip(deck, card) for card in cards]
    per_line = max(1, width // (1 + max((chip.cell_length for chip in chips), default=0)))
    lines = [Content(" ").join(chips[first : first + per_line]) for first in range(0, len(chips), per_line)]
    return Static(Content("\n").join(lines), classes="chips")


class Sheet(VerticalScroll, can_focus=False):
    """It is hidden while it has no update. A subclass composes it afresh for each update and each size."""

    shown: var[Update | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._composed_for = Size()

    @property
    def room(self) -> Size:
        """Return the felt's size, because a hidden widget has none of its own."""
        assert isinstance(self.parent, Widget)
        return self.parent.size

    def watch_shown(self) -> None:
        self.display = self.shown is not None
        self._composed_for = self.room
        self.refresh(recompose=True)

    def on_resize(self) -> None:
        if self.room != self._composed_for:
            self.watch_shown()
