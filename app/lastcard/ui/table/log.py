"""The latest plays, with the newest at the bottom and each card as a chip."""

from textual.content import Content
from textual.reactive import reactive

from lastcard.engine import events
from lastcard.engine.narration import Narrator, group_into_turns
from lastcard.ui.chips import card_chip, suit_chip
from lastcard.ui.table.follower import Follower

CHIP_MARK = "\0"
"""No name can hold this character, so it can fence off what is to become a chip."""
EVENTS_A_LINE = 6
"""Reading back this many events for each row is nearly always enough to fill the log."""


class _ChipNarrator(Narrator):
    def card(self, card: str) -> str:
        return f"{CHIP_MARK}card {card}{CHIP_MARK}"

    def suit(self, letter: str) -> str:
        return f"{CHIP_MARK}suit {letter}{CHIP_MARK}"

    def content(self, turn: list[events.Event]) -> Content:
        pieces = self.line(turn).split(CHIP_MARK)
        parts = [self._chip(piece) if place % 2 else Content(piece) for place, piece in enumerate(pieces)]
        return Content("").join(parts)

    def _chip(self, fenced: str) -> Content:
        kind, code = fenced.split()
        return card_chip(self.game.deck, code) if kind == "card" else suit_chip(self.game.deck, code)


class PlayLog(Follower):
    news: reactive[tuple[Content, ...]] = reactive(())
    """These lines come after the plays."""

    def render(self) -> Content:
        width, height = self.size
        lines = [*self._plays(height), *self.news]
        if height == 1:
            return lines[-1].truncate(width, ellipsis=True) if lines else Content()
        rows = [row for line in lines for row in line.wrap(width)][-height:]
        return Content("\n").join([Content()] * (height - len(rows)) + rows)

    def _plays(self, count: int) -> list[Content]:
        update, view = self.latest, self.latest.view
        if update.cut:
            return []
        narrator = _ChipNarrator(view.game, update.names, view.seat)
        turns = group_into_turns(view.history[-EVENTS_A_LINE * max(count, 10) :])[-count:]
        lines = []
        for turn in turns:
            style = "$text" if turn is turns[-1] else "$dim"
            if any(isinstance(event, events.TookCards) for event in turn):
                style = "$alert"
            lines.append(narrator.content(turn).stylize_before(style))
        return lines
