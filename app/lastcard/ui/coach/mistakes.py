"""The list of a match's mistakes."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.widgets import OptionList

from lastcard.coach.review import Decision
from lastcard.engine.moves import DECLARE, Jump, NameSuit, Play, Swap
from lastcard.ui.widgets.chips import card_chip, suit_chip

MOVE_WIDTH = 9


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


def _row(mistake: Decision, solved: bool = False) -> Content:
    points = mistake.judgement.points
    is_blunder = points >= 2 * mistake.judgement.mistake_points
    chip = _move_chip(mistake)
    cost = (f"{-points:.0f} pts", "$alert" if is_blunder else "$accent")
    text, colour = ("solved", "$good") if solved else cost
    hand = f"Hand {mistake.view.hand_number:<3}"
    return Content.assemble((hand, "$dim"), chip, " " * (MOVE_WIDTH - chip.cell_length), (f"{text:>8}", colour))


class MistakeList(OptionList):
    def __init__(self, mistakes: Sequence[Decision]) -> None:
        super().__init__(*map(_row, mistakes), classes="panel")
        self.border_title = "Worth another look"
        self.border_subtitle = "Enter replays from there"
        self._mistakes = mistakes

    def on_mount(self) -> None:
        self.focus(scroll_visible=False)

    def mark_solved(self, index: int) -> None:
        self.replace_option_prompt_at_index(index, _row(self._mistakes[index], solved=True))

    def on_click(self, event: events.Click) -> None:
        """The first click on a mistake shows it, and only a second one selects it."""
        event.stop()
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked != self.highlighted:
            event.prevent_default()
            self.highlighted = clicked
