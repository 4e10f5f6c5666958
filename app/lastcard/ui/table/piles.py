"""The middle of the table: the deck, the discards, and a caption that says what must be played."""

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from lastcard.engine.moves import DRAW
from lastcard.engine.narration import Narrator, plural
from lastcard.engine.view import View
from lastcard.ui.art.cards import CardSize, back_picture, discard_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.table.follower import Follower
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.widgets.chips import suit_chip
from lastcard.ui.widgets.pictures import PictureView

DISCARDS_IN_SIGHT = 3


class Pile(Follower, PictureView):
    card_size: reactive[CardSize] = reactive(CardSize.MEDIUM)


class DrawPile(Pile):
    class Clicked(Message):
        pass

    marked: reactive[bool] = reactive(False)
    """The player is being told to draw."""

    def paint(self, paints: Paints, width: int) -> Picture:
        if self.marked:
            return back_picture(self.card_size, paints, "DRAW", lit=True)
        view = self.latest.view
        is_inviting = self.mouse_hover and DRAW in view.legal
        return back_picture(self.card_size, paints, str(view.draw_count), is_inviting)

    def on_enter(self) -> None:
        self.refresh()

    def on_leave(self) -> None:
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and self.latest.my_turn:
            event.stop()
            self.post_message(self.Clicked())


class DiscardPile(Pile):
    awaiting: reactive[bool] = reactive(False)
    """The top card is still on its way here."""

    def paint(self, paints: Paints, width: int) -> Picture:
        view = self.latest.view
        cards = view.discards or (view.top,)
        if self.awaiting and len(cards) > 1:
            return discard_picture(view.deck, cards[-1 - DISCARDS_IN_SIGHT : -1], self.card_size, paints, "")
        named_suit = view.suit if view.deck[view.top].wild else ""
        return discard_picture(view.deck, cards[-DISCARDS_IN_SIGHT:], self.card_size, paints, named_suit)


def _what_fits(view: View) -> Content:
    if not view.suit:
        return Content(f"No {view.deck.suit_word} yet")
    top = view.deck[view.top]
    chip = suit_chip(view.deck, view.suit)
    if top.wild:
        return Content.assemble(chip, " was named")
    rank = top.corner.removeprefix(top.suit).removesuffix(view.deck.suits[top.suit].symbol)
    if view.in_run:
        return Content.assemble("Another ", (rank, "bold"))
    return Content.assemble(chip, " or ", (rank, "bold"))


class Caption(Follower):
    """A click on it opens the help, if there are house rules to read about."""

    def render(self) -> Content:
        width, height = self.size
        lines = [_what_fits(self.latest.view), self._who_follows(), self._kind_of_match(width)]
        lines = [line for line in lines if line]
        if height == 1:
            return Content(" ").join([lines[0], Content(self._arrow())])
        if len(lines) == 2 and height >= 5:
            lines.insert(1, Content())
        return Content("\n").join(lines[:height])

    def _arrow(self) -> str:
        view = self.latest.view
        if len(view.counts) == 2:
            return ""
        return "»" if view.direction == 1 else "«"

    def _who_follows(self) -> Content:
        view = self.latest.view
        if view.turn is None or len(view.counts) == 2:
            return Content()
        follower = (view.turn + view.direction) % len(view.counts)
        sentence = Narrator(view.game, self.latest.names, view.seat).says(follower, "go next")
        return Content.styled(f"{self._arrow()} {sentence}", "$on-felt-dim")

    def _kind_of_match(self, width: int) -> Content:
        """Say that this is the daily match, or give the longest description of the house rules that fits whole."""
        view = self.latest.view
        if self.latest.daily and not view.rules:
            return Content.styled("the daily match", "$on-felt-dim")
        if not view.rules:
            return Content()
        names = ", ".join(rule.name for rule in view.game.rules_in_force(view.rules))
        count = plural(len(view.rules), "house rule")
        choices = [names, f"{view.game.rules_name(view.rules)} rules", f"{count}: see Help", count]
        return Content.styled(next((text for text in choices if len(text) < width), ""), "$on-felt-dim")

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and self.latest.view.rules and self.latest.my_turn:
            event.stop()
            self.app.call_next(self.app.run_action, "help")
