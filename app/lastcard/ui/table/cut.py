"""The cut for dealer."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from lastcard.engine.narration import Narrator
from lastcard.play.seat import Update
from lastcard.ui.art.cards import CardSize, Shade
from lastcard.ui.table.sheet import Sheet
from lastcard.ui.widgets.chips import card_chip
from lastcard.ui.widgets.pictures import CardRow

ROWS_OF_TEXT = 5


class CutSheet(Sheet):
    def compose(self) -> ComposeResult:
        if not (update := self.shown):
            return
        narrator = Narrator(update.view.game, update.names, update.view.seat)
        yield Static("Cut for dealer: the highest number deals", classes="title")
        size = self._card_size(len(update.cut))
        if size is None:
            chips = [
                Content.assemble(narrator.subject(shown.seat), card_chip(update.view.deck, shown.card))
                for shown in update.cut
            ]
            yield Static(Content("  ").join(chips), classes="title")
            return
        with HorizontalGroup(classes="cut"):
            for shown in update.cut:
                yield self._column(update, shown.seat, shown.card, narrator.subject(shown.seat), size)

    def _card_size(self, count: int) -> CardSize | None:
        width, height = self.room
        for size in (CardSize.HUGE, CardSize.LARGE, CardSize.MEDIUM):
            if count * (size.width + 1) <= width and size.height + ROWS_OF_TEXT <= height:
                return size
        return None

    def _column(self, update: Update, seat: int, card: str, name: str, size: CardSize) -> VerticalGroup:
        deals = seat == update.view.dealer and not update.cut_again
        label = Content.styled(f"{name}\ndealer", "bold $felt-accent") if deals else Content(name)
        picture = CardRow(update.view.deck, [card], size, [Shade.LIT if deals else Shade.NORMAL])
        name_plate = Static(label, classes="cutter")
        width = min(size.width + 4, self.room.width // len(update.cut))
        name_plate.styles.min_width = size.width
        column = VerticalGroup(picture, name_plate)
        column.styles.width = width
        column.styles.padding = (0, 0, 0, (width - size.width) // 2)
        return column
