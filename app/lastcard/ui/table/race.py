"""Everybody's score as a bar that creeps toward the end of the match."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Label, ProgressBar

from lastcard.engine.house_rules import highest_wins
from lastcard.engine.scoring import leaders, standings
from lastcard.engine.view import ONLOOKER
from lastcard.play.seat import Update
from lastcard.ui.table.follower import QuietFollower
from lastcard.ui.table.results import who_wins
from lastcard.ui.table.seat import seat_name

NEAR_THE_END = 0.75
"""A score that is this share of the target is about to lose the match."""


class Race(VerticalGroup):
    """A bar for each seat, with whoever is winning at the top."""

    def __init__(self, shown: Update, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._shown = shown

    def compose(self) -> ComposeResult:
        view = self._shown.view
        names = [Content(seat_name(self._shown, seat)) for seat in view.seats]
        for seat in sorted(view.seats, key=standings(view.rules, view.scores).__getitem__):
            bar = ProgressBar(view.target, show_eta=False, show_percentage=False)
            bar.progress = view.scores[seat]
            name = Label(names[seat], classes="heading" if seat == view.seat else "")
            name.styles.width = 1 + max(other.cell_length for other in names)
            yield HorizontalGroup(name, bar, Label(str(view.scores[seat]), classes="score"), classes=self._look(seat))

    def _look(self, seat: int) -> str:
        view = self._shown.view
        if seat in leaders(view.rules, view.scores):
            return "-leading"
        if view.scores[seat] >= NEAR_THE_END * view.target and not highest_wins(view.rules):
            return "-in-danger"
        return ""


class RacePanel(QuietFollower):
    """The race beside a large table. It stays empty until it is shown, so a small table does not wait for it."""

    def __init__(self, first: Update) -> None:
        super().__init__(first, classes="panel")
        self.border_title = who_wins(first.view).capitalize()
        self._has_been_shown = False

    def compose(self) -> ComposeResult:
        if self._has_been_shown:
            yield Race(self.latest)

    async def on_show(self) -> None:
        self._has_been_shown = True
        self._show_worth()
        await self.recompose()

    def watch_latest(self, before: Update, latest: Update) -> None:
        if latest.view.scores != before.view.scores or latest.names != before.names:
            self.refresh(recompose=True)
        self._show_worth()

    def _show_worth(self) -> None:
        view = self.latest.view
        is_holding_cards = view.seat != ONLOOKER and view.hand and not self.latest.cut
        text = f"Your cards are worth {view.deck.points(view.hand)}" if is_holding_cards else ""
        if text != self.border_subtitle:
            self.border_subtitle = text
