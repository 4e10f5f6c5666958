"""What covers the felt while no hand is in play: the cut for dealer, or a result."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from lastcard.engine.narration import Narrator
from lastcard.play.seat import Update
from lastcard.play.table.state import TableState
from lastcard.ui.art.cards import CardSize, Shade
from lastcard.ui.widgets.chips import card_chip
from lastcard.ui.widgets.pictures import CardRow

ROWS_OF_TEXT = 5


class Cut(VerticalGroup):
    """The card that each seat was shown, to settle who deals."""

    def __init__(self, update: Update, room: Size) -> None:
        super().__init__()
        self._update = update
        self.room = room

    def compose(self) -> ComposeResult:
        update = self._update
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


class Sheet(VerticalScroll, can_focus=False):
    """The cover of the felt. It is hidden during a hand, and composed afresh for each update and each size."""

    _state: TableState | None = None
    _room = Size()

    def show(self, state: TableState, room: Size) -> None:
        before, self._state = self._state, state
        is_wanted = bool(state.update.cut or state.result)
        is_new = not before or before.update is not state.update or room != self._room
        if is_new and (is_wanted or self.display) and self.is_mounted:
            self.refresh(recompose=True)
        elif state.result:
            for line in self.query(".rating").results(Static):
                line.update(Content(state.result.rating_news))
        self._room, self.display = room, is_wanted

    def compose(self) -> ComposeResult:
        if self._state and self._state.result:
            from lastcard.ui.table.results import HandResult

            yield HandResult(self._state.result, self._room)
        elif self._state and self._state.update.cut:
            yield Cut(self._state.update, self._room)
