"""What stands beside the message box: the latest plays, and on a large screen the race."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive, var

from lastcard.bots.characters.banter import Remark
from lastcard.engine import events
from lastcard.engine.narration import Narrator, group_into_turns, who_wins
from lastcard.play.table.state import LogState, TableState
from lastcard.ui.table.part import PartView
from lastcard.ui.table.race import Race
from lastcard.ui.widgets.chips import card_chip, suit_chip

CHIP_MARK = "\0"
"""No name can hold this character, so it can fence off what is to become a chip."""
INDENT = 2
EVENTS_A_LINE = 6
"""Reading back this many events for each row is nearly always enough to fill the log."""


class _ChipNarrator(Narrator):
    """A narrator whose cards and suits are chips."""

    def card(self, card: str) -> str:
        return f"{CHIP_MARK}card {card}{CHIP_MARK}"

    def suit(self, letter: str) -> str:
        return f"{CHIP_MARK}suit {letter}{CHIP_MARK}"

    def subject(self, seat: int) -> str:
        return f"{CHIP_MARK}seat {seat}{CHIP_MARK}"

    def content(self, turn: list[events.Event]) -> Content:
        pieces = self.line(turn).split(CHIP_MARK)
        parts = [self._chip(piece) if place % 2 else Content(piece) for place, piece in enumerate(pieces)]
        return Content("").join(parts)

    def _chip(self, fenced: str) -> Content:
        kind, code = fenced.split()
        if kind == "seat":
            return Content.styled(super().subject(int(code)), "bold $accent" if int(code) == self.you else "bold")
        return card_chip(self.game.deck, code) if kind == "card" else suit_chip(self.game.deck, code)


def _with_hanging_indent(line: Content, width: int) -> list[Content]:
    if line.cell_length <= width:
        return [line]
    first, *rest = line.wrap(max(1, width - INDENT))
    return [first, *(row.pad_left(INDENT) for row in rest)]


def _sentences(history: Sequence[events.Event]) -> list[list[events.Event]]:
    """Group the events into turns, and tell going out or swapping hands together with the card that did it."""
    sentences: list[list[events.Event]] = []
    for turn in group_into_turns(history):
        is_sequel = isinstance(turn[0], events.WentOut | events.Swapped)
        if is_sequel and sentences and isinstance(sentences[-1][-1], events.Played):
            sentences[-1] += turn
        else:
            sentences.append(turn)
    return sentences


class PlayLog(PartView[LogState]):
    """The latest plays, with the newest at the bottom, and then any remarks that have no room in a bubble."""

    remarks: reactive[tuple[Remark, ...]] = reactive(())

    def __init__(self, state: TableState) -> None:
        super().__init__(state.log)
        self._view = state.turn.view

    def render(self) -> Content:
        width, height = self.size
        lines = self._plays(height)
        if height > 1 or not self.part.is_own_turn:  # The last play matters more to somebody who must answer it.
            lines += [
                Content.styled(f'{self.part.names[each.seat]}: "{each.text}"', "$accent") for each in self.remarks
            ]
        if height == 1:
            return lines[-1].truncate(width, ellipsis=True) if lines else Content()
        rows = [row for line in lines for row in _with_hanging_indent(line, width)][-height:]
        return Content("\n").join([Content()] * (height - len(rows)) + rows)

    def _plays(self, count: int) -> list[Content]:
        narrator = _ChipNarrator(self._view.game, self.part.names, self._view.seat)
        turns = _sentences(self.part.events[-EVENTS_A_LINE * max(count, 10) :])[-count:]
        lines = []
        for turn in turns:
            style = "$text" if turn is turns[-1] else "$dim"
            if any(isinstance(event, events.TookCards) for event in turn):
                style = "$alert"
            lines.append(narrator.content(turn).stylize_before(style))
        return lines


class RacePanel(Race):
    """The race beside a large table, over what the player's cards are worth."""

    state: var[TableState | None] = var(None, init=False)

    def __init__(self, state: TableState) -> None:
        super().__init__(state.update, classes="panel")
        self.border_title = who_wins(state.turn.view.rules).capitalize()

    def watch_state(self, state: TableState) -> None:
        update, view = state.update, state.turn.view
        if self.shown and (view.scores, update.names) != (self.shown.view.scores, self.shown.names):
            self.shown = update
        worth = f"Your cards are worth {view.deck.points(view.hand)}" if view.hand and not update.cut else ""
        if worth != self.border_subtitle:
            self.border_subtitle = worth
