"""The match as a race, and hand by hand."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.reactive import var

from lastcard.engine.house_rules import highest_wins
from lastcard.engine.narration import who_wins_as_title
from lastcard.play.seat import Update
from lastcard.storage.modes import LESSON, PUZZLE
from lastcard.ui.kept import Situation
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.table.race import ScoreLines
from lastcard.ui.table.track import Track
from lastcard.ui.widgets.empty_state import EmptyState
from lastcard.ui.widgets.top_bar import TopBar, back_button

LABEL_WIDTH = 7
NARROWEST_COLUMN = 6
WIDEST_COLUMN = 16


def _ending(shown: Update) -> str:
    view = shown.view
    if shown.mode == LESSON:
        return "A lesson lasts one hand"
    if shown.mode == PUZZLE:
        return "A puzzle is part of one hand"
    if view.game.overshoot and not highest_wins(view.rules):
        return f"It ends when a score passes {view.target}"
    return f"It ends when a score reaches {view.target}"


def _cell(text: str, width: int) -> Content:
    fitted = Content(text).truncate(width - 1, ellipsis=True)
    marked = fitted.stylize("$pip-red", 0, 1) if text.startswith("★") else fitted
    return marked.pad_left(width - fitted.cell_length)


class HandByHand(ScoreLines):
    """A score pad of what each seat scored in each hand, in as many tables as it takes to fit the width."""

    BORDER_TITLE = "Hand by hand"
    BORDER_SUBTITLE = "★ went out"

    def lines(self, shown: Update, width: int) -> list[Content]:
        view = shown.view
        rows = [("Hand", list(shown.names), "bold $pip-red")]
        brought = [view.scores[seat] - sum(result.points[seat] for result in view.results) for seat in view.seats]
        if any(brought):
            rows.append(("start", list(map(str, brought)), ""))
        for number, result in enumerate(view.results, 1):
            points = [f"{'★ ' if seat == result.went_out else ''}{result.points[seat]}" for seat in view.seats]
            rows.append((str(number), points, "on $card-gilt" if number % 2 else ""))
        rows.append(("Total", list(map(str, view.scores)), "bold $on-card-lit on $card-lit"))

        column = max(NARROWEST_COLUMN, min(WIDEST_COLUMN, (width - LABEL_WIDTH - 1) // len(view.seats)))
        across = max(1, (width - LABEL_WIDTH) // column)
        lines = []
        for first in view.seats[::across]:
            for label, texts, style in rows:
                cells = (_cell(text, column) for text in texts[first : first + across])
                line = Content.assemble(f" {label}".ljust(LABEL_WIDTH), *cells, " " * width).truncate(width)
                lines.append(line.stylize_before(style))
            lines.append(Content())
        return lines[:-1]


class ScoresScreen(Page):
    """The scores of the match that is on the table."""

    IS_FOR_READING = True
    BARRED_ACTIONS = ("help",)
    CSS_PATH = STYLES / "scores.tcss"

    match: var[Update | None] = var(None, init=False)

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation.profile)
        self.set_reactive(ScoresScreen.match, situation.shown)
        self._top_bar = TopBar(back_button(), about_keys=("any key goes back",))
        self._race = Track(situation.shown)
        self._hands = HandByHand(situation.shown, classes="panel")
        self._scores = VerticalScroll(self._race, self._hands)
        self._none_yet = EmptyState("No scores yet", "Scores show here once you are at a table.")

    def compose(self) -> ComposeResult:
        yield from (self._top_bar, self._scores, self._none_yet)

    def on_mount(self) -> None:
        self.watch_match(self.match)

    async def follow(self, situation: Situation, opening: bool) -> None:
        self.match = situation.shown
        if opening:
            self.set_focus(self._scores if self.match else None)
            self._scores.scroll_home(animate=False, immediate=True)

    def watch_match(self, match: Update | None) -> None:
        self._race.shown = self._hands.shown = match
        self._scores.display, self._none_yet.display = bool(match), not match
        where = (match.view.game.title, f"hand {match.view.hand_number}") if match else ()
        self._top_bar.status = (*where, "Scores")
        if match:
            self._race.border_title = who_wins_as_title(match.view.rules)
            self._race.border_subtitle = _ending(match)
