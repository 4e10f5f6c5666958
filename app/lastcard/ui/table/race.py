"""Everybody's score as a bar that creeps toward the end of the match."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from lastcard.engine.house_rules import highest_wins
from lastcard.engine.scoring import leaders, standings
from lastcard.play.seat import Update

NEAR_THE_END = 0.75
"""A score that is this share of the target is about to lose the match."""
SCORE_WIDTH = 6


class ScoreLines(Widget):
    """Lines of text about a match's scores, which are laid out for whatever width there is."""

    shown: reactive[Update | None] = reactive(None, layout=True, init=False)

    def __init__(self, shown: Update | None, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.set_reactive(ScoreLines.shown, shown)

    def lines(self, shown: Update, width: int) -> list[Content]:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(self.shown, width)) if self.shown else 0

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.shown, self.size.width) if self.shown else [])


class Race(ScoreLines):
    """A bar for each seat, with whoever is winning at the top."""

    def lines(self, shown: Update, width: int) -> list[Content]:
        view = shown.view
        names = [Content(shown.seat_name(seat)) for seat in view.seats]
        name_width = 1 + max(name.cell_length for name in names)
        lines = []
        for seat in sorted(view.seats, key=standings(view.rules, view.scores).__getitem__):
            score, tone = view.scores[seat], tone_of(shown, seat)
            colour = tone and f"${tone}"
            name = names[seat].stylize("bold $accent" if seat == view.seat else "")
            bar = self._bar(score / view.target, max(0, width - name_width - SCORE_WIDTH), colour or "$dim")
            figure = (f"{score:{SCORE_WIDTH}}", f"bold {colour}")
            lines.append(Content.assemble(name, " " * (name_width - name.cell_length), bar, figure))
        return lines

    def _bar(self, share: float, width: int, colour: str) -> Content:
        whole, half = divmod(round(2 * width * min(max(share, 0), 1)), 2)
        done = "━" * whole + "╸" * half
        rest = (("╺" if whole and not half else "") + "━" * width)[: width - len(done)]
        return Content.assemble((done, colour), " " * len(rest) if self.app.no_color else (rest, "$panel"))


def tone_of(shown: Update, seat: int) -> str:
    """Return the theme's name for the colour of a score that stands out, or an empty string."""
    view = shown.view
    if seat in leaders(view.rules, view.scores):
        return "good"
    if view.scores[seat] >= NEAR_THE_END * view.target and not highest_wins(view.rules):
        return "alert"
    return ""
