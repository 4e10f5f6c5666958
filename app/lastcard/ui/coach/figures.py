"""The few figures that sum up a player's match."""

from textual.content import Content
from textual.widgets import Static

from lastcard.coach.review import Review

LABEL_WIDTH = 12


def _line(label: str, figure: str, colour: str = "$text") -> Content:
    return Content.assemble((label.ljust(LABEL_WIDTH), "$dim"), (figure, f"bold {colour}"))


def _share(label: str, percent: int) -> Content:
    return _line(label, f"{percent:+}%", "$alert" if percent < 0 else "$good")


class Figures(Static):
    def __init__(self, review: Review) -> None:
        cards, play = review.percentages
        lines = [
            _line("Best move", f"{review.best_moves} of {len(review.choices)}"),
            _line("Mistakes", str(len(review.mistakes))),
            _line("Given away", f"{review.points_a_move:.1f} a move"),
            _line("Played like", review.level, "$accent") if review.level else Content(),
            Content(),
            _share("The cards", cards),
            _share("Your play", play),
        ]
        super().__init__(Content("\n").join(lines), classes="panel")
        self.border_title = "This match"
