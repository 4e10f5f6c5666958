"""The middle of the table: the deck, the discards, and a caption that says what must be played."""

from textual import events
from textual.content import Content
from textual.reactive import reactive

from lastcard.engine.cards import Deck
from lastcard.play.actions import HELP
from lastcard.play.table import actions
from lastcard.play.table.state import CaptionState, DeckState, DiscardState
from lastcard.ui.art.cards import CardSize, back_picture, discard_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.table.part import Do, PartView, as_content
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.widgets.pictures import PictureView

DISCARDS_IN_SIGHT = 3


class DrawPile(PictureView, PartView[DeckState]):
    """The cards that are face down. A click draws one."""

    card_size: reactive[CardSize] = reactive(CardSize.MEDIUM)

    def paint(self, paints: Paints, width: int) -> Picture:
        if self.part.is_marked:
            return back_picture(self.card_size, paints, "DRAW", lit=True)
        return back_picture(self.card_size, paints, str(self.part.count), self.mouse_hover and self.part.takes_clicks)

    def on_enter(self) -> None:
        self.refresh()

    def on_leave(self) -> None:
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and self.part.takes_clicks:
            event.stop()
            self.post_message(Do(actions.DRAW))


class DiscardPile(PictureView, PartView[DiscardState]):
    """The cards that have been played."""

    card_size: reactive[CardSize] = reactive(CardSize.MEDIUM)
    awaiting: reactive[bool] = reactive(False)
    """The top card is still on its way here."""

    def __init__(self, part: DiscardState, deck: Deck) -> None:
        super().__init__(part)
        self._deck = deck

    def paint(self, paints: Paints, width: int) -> Picture:
        cards, named_suit = self.part.cards, self.part.named_suit
        if self.awaiting and len(cards) > 1:
            cards, named_suit = cards[:-1], ""
        return discard_picture(self._deck, cards[-DISCARDS_IN_SIGHT:], self.card_size, paints, named_suit)


class Caption(PartView[CaptionState]):
    """The words beside the piles. A click opens the help, if there are house rules to read about."""

    def __init__(self, part: CaptionState, deck: Deck) -> None:
        super().__init__(part)
        self._deck = deck

    def render(self) -> Content:
        (width, height), part = self.size, self.part
        what_fits = as_content(part.what_fits, self._deck)
        if height == 1:
            return what_fits + f" {part.arrow}"
        kind = next((text for text in part.kind_of_match if len(text) < width), "")
        more = [text for text in (part.who_follows and f"{part.arrow} {part.who_follows}", kind, part.goal) if text]
        if len(more) == 1 and height >= 5:
            more.insert(0, "")
        return Content("\n").join([what_fits, *(Content.styled(text, "$on-felt-dim") for text in more)][:height])

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and self.part.opens_help:
            event.stop()
            self.post_message(Do(HELP))
