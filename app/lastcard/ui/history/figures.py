"""The figures, charts and cards that show the player's record."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, ProgressBar

from lastcard.bots.characters.moods import CALM
from lastcard.bots.players import STAND_IN, Player
from lastcard.games import GAMES
from lastcard.plain.chart import AXIS, SHARES, Scale, chart
from lastcard.profile.ratings import Rating
from lastcard.profile.rivals import Meeting, Rival
from lastcard.profile.skill import level_ratings
from lastcard.ui.table.seat import Portrait
from lastcard.ui.widgets.pictures import Lettering

RECENT_MEETINGS = 8
MARKS = {Meeting.WON: ("W", "bold $good"), Meeting.LOST: ("L", "$alert"), Meeting.TIED: ("=", "$dim")}


class Figure(Vertical):
    """A figure in large letters, or in ordinary ones where the stylesheet finds no room."""

    def __init__(self, number: str, caption: str, ink: str = "text") -> None:
        large = Center(Lettering(number.upper(), ink))
        super().__init__(large, Label(number, classes="number"), Label(caption, classes="dim"))


class BarChart(Widget):
    """A bar chart with a labelled axis, which a Sparkline cannot have since it stretches its values."""

    DEFAULT_CSS = "BarChart { color: $success; text-wrap: nowrap; }"

    def __init__(self, values: Sequence[float], scale: Scale = SHARES, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._values = values
        self._scale = scale

    def render(self) -> Content:
        if self.size.width <= AXIS:
            return Content()
        rows = chart(self._values, self.size.width, self.size.height, self._scale)
        return Content("\n").join(Content.assemble((row.axis, "$dim"), row.bars) for row in rows)


class RatingPanel(Horizontal):
    """A panel with the rating in one game, its place among the levels', and how it got there."""

    def __init__(self, rating: Rating) -> None:
        super().__init__(classes="panel")
        self._rating = rating
        self.border_title = Content(GAMES[rating.game].title)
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
    """A card with one character's portrait, and the player's record against them."""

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
