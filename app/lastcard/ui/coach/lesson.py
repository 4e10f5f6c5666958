"""One mistake, shown as cards, with what was better and why."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.reactive import reactive, var
from textual.widgets import Static

from lastcard.coach import wording
from lastcard.coach.review import Decision
from lastcard.engine.moves import Jump, Move, Play
from lastcard.engine.narration import plural
from lastcard.engine.view import View
from lastcard.ui.art.cards import CardSize, Shade, card_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import PictureView

GAP = 3
"""This many columns lie between the top card and the hand."""
LEAST_STEP = 4
"""A card shows at least this many columns, so that its corner can be read."""
LABEL_ROWS = 2
LABEL_WIDTH = len("better")
SIZES = (CardSize.HUGE, CardSize.LARGE, CardSize.MEDIUM, CardSize.SMALL)


def _card_of(move: Move | None) -> str:
    return move.card if isinstance(move, Play | Jump) else ""


def _size_for(count: int, width: int, height: int) -> CardSize:
    """Return the largest size that fits. The framed sizes must show half of each card."""
    for size in SIZES:
        is_crowded = size.is_framed and 2 * size.width + GAP + (count - 1) * size.width // 2 > width
        if size.height + LABEL_ROWS <= height and not is_crowded:
            return size
    return CardSize.SMALL


def _lay_out(view: View, marked: list[str], size: CardSize, width: int) -> list[tuple[str, int]]:
    """Return cards and their columns. Marked cards are shown whole, and a crowded hand loses those that do not fit."""
    whole = max(size.width, LABEL_WIDTH) + 1
    others = list((Counter(view.hand) - Counter(marked)).elements())
    room = width - whole * len(marked) - size.width
    others = sorted(others, key=lambda card: card not in view.playable)[: max(0, room // LEAST_STEP + 1)]
    step = min(size.width + 1, room // max(1, len(others) - 1))
    laid: list[tuple[str, int]] = []
    x = 0
    for card in view.deck.sort([*marked, *others]):
        is_marked = card in marked and card not in dict(laid)
        laid.append((card, x))
        x += whole if is_marked else max(step, LEAST_STEP)
    return laid


@lru_cache(maxsize=4)
def _position_picture(mistake: Decision, paints: Paints, width: int, height: int) -> Picture:
    view, deck, judgement = mistake.view, mistake.view.deck, mistake.judgement
    labels = {_card_of(judgement.best): ("better", "good"), _card_of(judgement.move): ("played", "alert")}
    size = _size_for(len(view.hand), width, height)
    top = max(0, (height - size.height - 1) // 2)
    below, left = top + size.height, size.width + GAP
    picture = Picture(width, height)

    named_suit = view.suit if deck[view.top].wild else ""
    picture.paste(card_picture(deck, view.top, size, paints, Shade.NORMAL, named_suit), 0, top)
    picture.write(deck.suits[named_suit].name if named_suit else "on top", 0, below, paints["on-felt-dim"])
    laid = _lay_out(view, [card for card in labels if card], size, width - left)
    for card, x in laid:
        shade = Shade.DIM if view.playable and card not in view.playable else Shade.NORMAL
        picture.paste(card_picture(deck, card, size, paints, shade), left + x, top)
        if card in labels:
            label, ink = labels.pop(card)
            picture.write(label, left + x, below, paints[ink], bold=True)
    if left_out := len(view.hand) - len(laid):
        note = f"and {left_out} more"
        picture.write(note, width - len(note), below + 1, paints["on-felt-dim"])
    return picture


class PositionPicture(PictureView):
    mistake: reactive[Decision | None] = reactive(None)

    def paint(self, paints: Paints, width: int) -> Picture:
        if self.mistake is None:
            return Picture(0, 0)
        return _position_picture(self.mistake, paints, width, self.size.height)


class Lesson(Vertical):
    chosen: var[Decision | None] = var(None)

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._counts = Static(id="counts")
        self._advice = Static(id="advice")

    def compose(self) -> ComposeResult:
        yield self._counts
        yield PositionPicture().data_bind(mistake=Lesson.chosen)
        yield self._advice
        with HorizontalGroup():
            yield KeyButton("TRY AGAIN", "a", "screen.try_again", classes="-primary")
            yield KeyButton("REPLAY FROM HERE", "r", "screen.replay_from_here")

    def watch_chosen(self, mistake: Decision | None) -> None:
        if mistake is None:
            return
        view, judgement, names = mistake.view, mistake.judgement, self._names
        in_order = [(view.seat + step * view.direction) % len(names) for step in view.seats[1:]]
        counts = [
            f"You: {plural(len(view.hand), 'card')}",
            *(f"{names[seat]}: {view.counts[seat]}" for seat in in_order),
        ]
        self._counts.update(Content(" · ".join(counts)))
        self._advice.update(
            Content.assemble(
                (f"You chose to {wording.what_was_done(view, judgement, names)}.\n", "$dim"),
                (f"Better: {wording.what_was_better(view, judgement, names)}.\n", "bold"),
                f"{wording.why(view, judgement, names)}.",
            )
        )

    def on_click(self, event: events.Click) -> None:
        """A click that just misses a button should not close the review."""
        event.stop()
