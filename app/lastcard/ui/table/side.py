"""What stands beside the message box: the latest plays, and on a large screen the race."""

import sys
from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive, var

from lastcard.bots.characters.banter import Remark
from lastcard.engine import events
from lastcard.engine.handovers import credited
from lastcard.engine.narration import (
    CardName,
    Clause,
    Narrator,
    Piece,
    Subject,
    SuitName,
    group_into_turns,
    who_wins_as_title,
)
from lastcard.play.table.state import LogState, TableState
from lastcard.ui.table.part import PartView
from lastcard.ui.table.race import Race
from lastcard.ui.widgets.chips import card_chip, suit_chip

INDENT = 2
UNWRAPPED = sys.maxsize
EVENTS_A_LINE = 6
"""Reading back this many events for each row is nearly always enough to fill the log."""


def _words_of(piece: Piece, narrator: Narrator, comma: str) -> list[Content]:
    """A comma takes the place of a chip's padding, since it would stand adrift beyond it."""
    match piece:
        case CardName(card):
            return [card_chip(narrator.game.deck, card, comma or " ")]
        case SuitName(suit):
            return [suit_chip(narrator.game.deck, suit, comma or " ")]
        case Subject(seat):
            return [Content.styled(narrator.subject(seat), "bold $accent" if seat == narrator.you else "bold")]
    return [Content(word) for word in (piece + comma).split()]


def _words(clauses: Sequence[Clause], narrator: Narrator) -> list[Content]:
    words: list[Content] = []
    for number, (*pieces, last) in enumerate(clauses, 1):
        words += [word for piece in pieces for word in _words_of(piece, narrator, "")]
        words += _words_of(last, narrator, "," if number < len(clauses) else "")
    return words


def _rows(words: Sequence[Content], width: int) -> list[Content]:
    """Wrap between words only, since Textual would also break a chip at its spaces."""
    rows = list(words[:1])
    for word in words[1:]:
        if rows[-1].cell_length + 1 + word.cell_length <= width:
            rows[-1] += Content(" ") + word
        else:
            rows.append(word.pad_left(INDENT))
    return rows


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
        self._players = state.update.players

    def render(self) -> Content:
        width, height = self.size
        remarks = [Content.styled(f'{self.part.names[each.seat]}: "{each.text}"', "$accent") for each in self.remarks]
        if height == 1:
            # The last play matters more than a remark to somebody who must answer it.
            lines = self._plays(1, UNWRAPPED) + ([] if self.part.is_own_turn else remarks)
            return lines[-1].truncate(width, ellipsis=True) if lines else Content()
        rows = self._plays(height, width) + [row for line in remarks for row in _with_hanging_indent(line, width)]
        return Content("\n").join([Content()] * (height - len(rows)) + rows[-height:])

    def watch_remarks(self, before: tuple[Remark, ...], remarks: tuple[Remark, ...]) -> None:
        """A single row would cut a person's message short, or leave it out, so that comes as a toast too."""
        width, height = self.size
        for each in remarks:
            if height <= 1 and each not in before and self._players[each.seat].human and self.screen.is_active:
                line = f'{self.part.names[each.seat]}: "{each.text}"'
                if cell_len(line) > width or self.part.is_own_turn:
                    self.notify(line, markup=False)

    def _plays(self, count: int, width: int) -> list[Content]:
        log = self.part
        latest = log.events[-EVENTS_A_LINE * max(count, 10) :]
        first = log.first + len(log.events) - len(latest)
        parts = credited(Narrator(self._view.game, log.names, log.own_seat), log.handovers, latest, first)
        turns = [(narrator, turn) for narrator, part in parts for turn in _sentences(part)][-count:]
        rows = []
        for narrator, turn in turns:
            style = "$text" if turn is turns[-1][1] else "$dim"
            if any(isinstance(event, events.TookCards) for event in turn):
                style = "$alert"
            rows += [row.stylize_before(style) for row in _rows(_words(narrator.clauses(turn), narrator), width)]
        return rows


class RacePanel(Race):
    """The race beside a large table, over what the player's cards are worth."""

    state: var[TableState | None] = var(None, init=False)

    def __init__(self, state: TableState) -> None:
        super().__init__(state.update, classes="panel")
        self.border_title = who_wins_as_title(state.turn.view.rules)

    def watch_state(self, state: TableState) -> None:
        update, view = state.update, state.turn.view
        if self.shown and (view.scores, update.names) != (self.shown.view.scores, self.shown.names):
            self.shown = update
        worth = f"Your cards are worth {view.deck.points(view.hand)}" if view.hand and not update.cut else ""
        if worth != self.border_subtitle:
            self.border_subtitle = worth
