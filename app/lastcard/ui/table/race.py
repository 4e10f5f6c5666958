"""Everybody's score as a bar that creeps toward the end of the match. Only a large table has room for it."""

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Label, ProgressBar

from lastcard.engine.scoring import leaders
from lastcard.engine.view import ONLOOKER
from lastcard.play.seat import Update
from lastcard.ui.table.follower import QuietFollower
from lastcard.ui.table.results import who_wins
from lastcard.ui.table.seat import seat_name


class Lane(HorizontalGroup):
    def __init__(self, name: str, target: int, is_own: bool) -> None:
        self._bar = ProgressBar(target, show_percentage=False, show_eta=False)
        self._score = Label(classes="score")
        super().__init__(Label(Content(name), classes="name"), self._bar, self._score, classes="-own" if is_own else "")

    def show(self, score: int, is_leading: bool) -> None:
        self._bar.progress = score
        self._score.update(str(score), layout=False)
        self.set_class(is_leading, "-leading")


class ScoreRace(QuietFollower):
    def __init__(self, first: Update) -> None:
        super().__init__(first, classes="panel")
        view = first.view
        self.border_title = who_wins(view).capitalize()
        self._lanes = [Lane(seat_name(first, seat), view.target, seat == view.seat) for seat in view.seats]
        self._worth = Label(classes="dim worth")
        self._worth.display = view.seat != ONLOOKER

    async def on_show(self) -> None:
        """Mount the lanes only now, so that a small table does not wait for widgets that it never shows."""
        if not self.children:
            self._show_scores()
            self._show_worth()
            await self.mount(*self._lanes, self._worth)

    def watch_latest(self, before: Update, latest: Update) -> None:
        if latest.view.scores != before.view.scores:
            self._show_scores()
        self._show_worth()

    def _show_scores(self) -> None:
        view = self.latest.view
        for seat, lane in enumerate(self._lanes):
            lane.show(view.scores[seat], seat in leaders(view.rules, view.scores))

    def _show_worth(self) -> None:
        view = self.latest.view
        text = "" if self.latest.cut else f"Your cards are worth {view.deck.points(view.hand)}"
        self._worth.update(text, layout=False)
