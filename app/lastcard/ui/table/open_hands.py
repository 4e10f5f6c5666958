"""The other players' cards, face up over their seats, for a replay."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from lastcard.play.seat import Update
from lastcard.ui.art.cards import CardSize
from lastcard.ui.table.sheet import cards_face_up

NAME_WIDTH = 14


class OpenHands(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[HorizontalGroup] = []

    def compose(self) -> ComposeResult:
        yield from self._rows

    def show(self, update: Update, hands: Sequence[Sequence[str]], felt: Size) -> None:
        """With no hands, it is hidden."""
        view = update.view
        self.display = bool(hands)
        if not hands:
            return
        has_room = len(view.other_seats) * CardSize.SMALL.height <= felt.height // 4
        size = CardSize.SMALL if has_room else CardSize.CHIP
        self._rows = []
        for seat in view.other_seats:
            name = Content.styled(update.names[seat], "bold reverse $felt-accent" if seat == view.turn else "bold")
            cards = cards_face_up(view.deck, hands[seat], size, felt.width - NAME_WIDTH)
            self._rows.append(HorizontalGroup(Static(name, classes="name"), cards))
        self.styles.width = felt.width
        self.styles.max_height = felt.height
        self.refresh(recompose=True)
