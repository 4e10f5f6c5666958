"""The match, hand by hand."""

from lastcard.engine.house_rules import highest_wins
from lastcard.old_ui.canvas import Line, Span, clip, pad
from lastcard.old_ui.screens.reader import Reader
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import paragraph
from lastcard.play.seat import Update

LABEL = 6


class ScoresScreen(Reader):
    def __init__(self, session: Session, shown: Update | None) -> None:
        super().__init__(session)
        self._shown = shown

    def lines(self, width: int, height: int) -> list[Line]:
        if not self._shown:
            return [[Span("Scores", "bold accent")], (), *paragraph("Scores show here once you are at a table.", width)]
        view = self._shown.view
        seats = range(len(view.scores))
        column = max(7, min(12, (width - LABEL) // len(seats)))
        across = max(1, (width - LABEL) // column)
        lines: list[Line] = [[Span(f"Scores · {view.game.title} to {view.target}", "bold accent")]]
        for start in range(0, len(seats), across):
            lines += [(), *_table(self._shown, seats[start : start + across], column)]
        return [
            *lines,
            (),
            *paragraph(
                f"★ went out. The {'highest' if highest_wins(view.rules) else 'lowest'} total wins.", width, "dim"
            ),
        ]


def _table(update: Update, seats: range, column: int) -> list[Line]:
    view = update.view

    def row(label: str, cells: list[str], pen: str) -> Line:
        return [Span(label.ljust(LABEL), "dim"), *(Span(cell.rjust(column), pen) for cell in cells)]

    names = [clip(update.names[seat], column - 1) for seat in seats]
    heads = [Span(pad(name, column)[len(name) :] + name, "bold ink") for name in names]
    lines: list[Line] = [[Span("Hand".ljust(LABEL), "dim"), *heads]]
    carried = [view.scores[seat] - sum(result.points[seat] for result in view.results) for seat in seats]
    if any(carried):
        lines.append(row("start", list(map(str, carried)), "ink"))
    for number, result in enumerate(view.results, 1):
        lines.append(row(str(number), ["★ " * (s == result.went_out) + str(result.points[s]) for s in seats], "ink"))
    lines.append([Span("─" * (LABEL + column * len(seats)), "dim")])
    return [*lines, row("Total", [str(view.scores[seat]) for seat in seats], "bold accent")]
