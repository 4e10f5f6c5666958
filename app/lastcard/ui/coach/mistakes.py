"""The bottom half of a review: the list of lessons and mistakes, and the one that is chosen."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.reactive import reactive, var
from textual.widgets import OptionList, Static

from lastcard.coach import wording
from lastcard.coach.reasons import reason_in_words
from lastcard.coach.review import Decision, Lesson
from lastcard.engine.moves import DECLARE, Jump, Move, NameSuit, Play, Swap
from lastcard.engine.narration import Narrator, plural
from lastcard.engine.view import View
from lastcard.play.actions import Action
from lastcard.ui.art.cards import CardSize, Shade, card_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.terminal.web_page import is_touched
from lastcard.ui.widgets.chips import card_chip, suit_chip
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import PictureView

HAND_WIDTH = 8
MOVE_WIDTH = 9
GAP = 3
"""This many columns lie between the top card and the hand."""
LEAST_STEP = 4
"""A card shows at least this many columns, so that its corner can be read."""
LABEL_ROWS = 2
LABEL_WIDTH = len("better")
SIZES = (CardSize.HUGE, CardSize.LARGE, CardSize.MEDIUM, CardSize.SMALL)
TRY_AGAIN = Action("try_again", "TRY AGAIN", ("a",), when=bool)
REPLAY_FROM_HERE = Action("replay_from_here", "REPLAY FROM HERE", ("r",), when=bool)


def _move_chip(mistake: Decision) -> Content:
    view, move = mistake.view, mistake.judgement.move
    if mistake.judgement.better == DECLARE:
        return Content(f"no {view.game.words.declaration}")
    match move:
        case Play() | Jump():
            return card_chip(view.deck, move.card)
        case NameSuit():
            return suit_chip(view.deck, move.named_suit)
        case Swap():
            return Content("swap")
        case None:
            return Content("no jump")
    return Content(str(move))


def example_of(entry: Lesson | Decision) -> Decision:
    return entry.example if isinstance(entry, Lesson) else entry


def _row(entry: Lesson | Decision, solved: bool = False) -> Content:
    return _lesson_row(entry, solved) if isinstance(entry, Lesson) else _mistake_row(entry, solved)


def _lesson_row(lesson: Lesson, solved: bool) -> Content:
    text, colour = ("solved", "$good") if solved else (f"-{lesson.points:.0f} pts", "$accent")
    times = f"  {wording.times(lesson.times)}".ljust(HAND_WIDTH + MOVE_WIDTH)
    return Content.assemble(f"{lesson.habit.title}\n", (times, "$dim"), (f"{text:>8}", colour))


def _mistake_row(mistake: Decision, solved: bool) -> Content:
    points = mistake.judgement.points
    is_blunder = points >= 2 * mistake.judgement.mistake_points
    chip = _move_chip(mistake)
    cost = (f"{round(-points)} pts", "$alert" if is_blunder else "$accent")
    text, colour = ("solved", "$good") if solved else cost
    hand = f"Hand {mistake.view.hand_number}".ljust(HAND_WIDTH)
    return Content.assemble((hand, "$dim"), chip, " " * (MOVE_WIDTH - chip.cell_length), (f"{text:>8}", colour))


class MistakeList(OptionList):
    """A list of a match's lessons and then its mistakes, with what each cost."""

    def __init__(self, entries: Sequence[Lesson | Decision]) -> None:
        super().__init__(*map(_row, entries), classes="panel")
        self.border_title = "Worth another look"
        self.border_subtitle = "" if is_touched(self) else "Enter tries it again"
        self._entries = entries

    def on_mount(self) -> None:
        self.focus(scroll_visible=False)

    def mark_solved(self, choice: Decision) -> None:
        for index, entry in enumerate(self._entries):
            if example_of(entry) is choice:
                self.replace_option_prompt_at_index(index, _row(entry, solved=True))

    def on_click(self, event: events.Click) -> None:
        """The first click on a mistake shows it, and only a second one selects it."""
        event.stop()
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked != self.highlighted:
            event.prevent_default()
            self.highlighted = clicked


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
    """A picture of the top card and the hand, with the played card and the better one labelled."""

    mistake: reactive[Decision | None] = reactive(None)

    def paint(self, paints: Paints, width: int) -> Picture:
        if self.mistake is None:
            return Picture(0, 0)
        return _position_picture(self.mistake, paints, width, self.size.height)


class MistakePanel(Vertical):
    """A panel that shows one mistake, or a lesson's example, as cards, with what was better and why."""

    chosen: var[Decision | None] = var(None)

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._counts = Static(id="counts")
        self._advice = Static(id="advice")

    def compose(self) -> ComposeResult:
        yield self._counts
        yield PositionPicture().data_bind(mistake=MistakePanel.chosen)
        yield self._advice
        with HorizontalGroup():
            yield KeyButton.of(TRY_AGAIN, "-primary")
            yield KeyButton.of(REPLAY_FROM_HERE)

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
                reason_in_words(mistake.reason, Narrator(view.game, names)),
            )
        )

    def on_click(self, event: events.Click) -> None:
        """A click that just misses a button should not close the review."""
        event.stop()
