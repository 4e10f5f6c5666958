"""Rules, keys and mouse."""

from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.old_ui.canvas import Line, Span, wrap
from lastcard.old_ui.manual import Topic, topics
from lastcard.old_ui.prompt import Button
from lastcard.old_ui.screens.page import SCROLLING
from lastcard.old_ui.screens.reader import Reader
from lastcard.old_ui.session import Session
from lastcard.play.seat import Update

TERM = 16


class HelpScreen(Reader):
    KEYS = {**SCROLLING, "left": "turn -1", "right": "turn 1", "tab": "turn 1"}

    def __init__(self, session: Session, game: Game | None, shown: Update | None) -> None:
        super().__init__(session)
        self._topics = topics(
            [game] if game else list(GAMES.values()),
            game or DEFAULT_GAME,
            shown.view.rules if shown else CLASSIC,
            session.hosted,
        )
        self._open = 0
        self.tabs = [Button(topic.tab, f"topic {index}") for index, topic in enumerate(self._topics)]

    def action_topic(self, index: str) -> None:
        self._open = int(index) % len(self._topics)
        self.sheet.first, self.sheet.writer = 0, self.lines

    def action_turn(self, step: str) -> None:
        self.action_topic(str(self._open + int(step)))

    def lines(self, width: int, height: int) -> list[Line]:
        following = self._topics[(self._open + 1) % len(self._topics)]
        onward = Span(f"→ {following.tab}", "bold accent", "turn 1")
        return [*_lay_out(self._topics[self._open], width), [Span("Next page: ", "dim"), onward]]


def _lay_out(topic: Topic, width: int) -> list[Line]:
    lines: list[Line] = [[Span(f"Help: {topic.title}", "bold accent")]]
    for term, meaning in topic.entries:
        if width < 56:
            lines += [[Span(term, "bold accent")], *([Span(row)] for row in wrap(meaning, width))]
        else:
            rows = enumerate(wrap(meaning, width - TERM))
            lines += [[Span(("" if n else term).ljust(TERM), "bold ink"), Span(row)] for n, row in rows]
    return [*lines, ()]
