"""The table as it is seen, whether a match is being played on it or replayed."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.containers import Container
from textual.widget import Widget

from lastcard.engine.game import Game
from lastcard.engine.narration import Narrator
from lastcard.old_ui.canvas import Span
from lastcard.old_ui.prompt import Button
from lastcard.old_ui.screens.page import Page
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.felt import Felt
from lastcard.old_ui.widgets.play_log import PlayLog
from lastcard.old_ui.widgets.results import result_lines
from lastcard.old_ui.widgets.top_bar import TopBar
from lastcard.play.seat import Update

LOG_LINES = 6


class Tabletop(Page):
    game: Game

    def __init__(self, session: Session, game: Game, buttons: Sequence[Button]) -> None:
        super().__init__(session, game)
        self.bar, self.felt, self.plays = TopBar(buttons), Felt(), PlayLog()
        self.sheet = self.felt
        self.story: tuple[Span, ...] = ()

    def parts(self) -> Iterable[Widget]:
        return self.bar, self.felt, Container(self.plays, self.box, id="foot")

    def status(self, update: Update) -> list[str]:
        view = update.view
        return [self.game.title, f"hand {view.hand_number}", f"to {view.target}", *["practice"] * update.practice]

    def lay_out(self, update: Update, postscript: Sequence[str] = ()) -> None:
        view = update.view
        self.bar.status = " · ".join(self.status(update))
        told = (
            [] if update.cut else Narrator(self.game, update.names, view.seat).lines(view.history[-240:])[-LOG_LINES:]
        )
        self.story = (*(Span(line, "dim") for line in told[:-1]), *map(Span, told[-1:]))
        self.felt.show(update, moving=self.session.moving)
        if view.hand_over:
            self.sheet.first, self.sheet.writer = 0, partial(result_lines, update, postscript)
