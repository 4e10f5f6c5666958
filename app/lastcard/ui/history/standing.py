"""These widgets show how the player stands against the levels and against each character."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Label, ProgressBar

from lastcard.bots.characters.moods import CALM
from lastcard.bots.players import STAND_IN, Player
from lastcard.games import GAMES
from lastcard.plain.chart import Scale
from lastcard.profile.ratings import Rating
from lastcard.profile.rivals import Meeting, Rival
from lastcard.profile.skill import level_ratings
from lastcard.ui.history.bar_chart import BarChart
from lastcard.ui.history.figure import Figure
from lastcard.ui.table.seat import Portrait

RECENT_MEETINGS = 8
MARKS = {Meeting.WON: ("W", "bold $good"), Meeting.LOST: ("L", "$alert"), Meeting.TIED: ("=", "$dim")}


class RatingPanel(Horizontal):
    """It shows the rating in one game, its place among the levels', and how it got there."""

    def __init__(self, rating: Rating) -> None:
        super().__init__(classes="panel")
        self._rating = rating
        self.border_title = GAMES[rating.game].title
        self.border_subtitle = f"{rating.matches:,} rated, best {rating.best}"

    def compose(self) -> ComposeResult:
        rating = self._rating
        yield Figure(str(rating.now), f"{rating.change:+} last time", ink="accent")
        with Vertical(classes="levels"):
            ranked = sorted({"you": rating.now, **level_ratings(rating.game)}.items(), key=lambda row: -row[1])
            for name, points in ranked:
                yield Label(f"{name:7}{points:4}", classes="heading" if name == "you" else "dim")
        yield BarChart(rating.recent, Scale.around(rating.recent))


class RivalCard(Horizontal):
    def __init__(self, rival: Rival) -> None:
        super().__init__()
        self._rival = rival

    def compose(self) -> ComposeResult:
        rival = self._rival
        yield Portrait(Player(rival.name, STAND_IN), "happy" if rival.losses > rival.wins else CALM)
        with Vertical():
            yield Label(Content.assemble((f"{rival.name:7}", "bold"), rival.score_line))
            bar = ProgressBar(total=len(rival.meetings), show_eta=False, show_percentage=False)
            bar.progress = rival.wins + rival.ties / 2
            yield bar
            marks = [Content.styled(*MARKS[meeting]) for meeting in rival.meetings[-RECENT_MEETINGS:]]
            yield Label(Content.assemble(("Lately ", "$dim"), Content(" ").join(marks)))
