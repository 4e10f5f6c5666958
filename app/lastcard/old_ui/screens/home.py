"""The front page: resume a match or choose a game. The first launch offers registration here."""

from collections.abc import Iterable
from itertools import cycle

from textual.widget import Widget

from lastcard.engine.errors import LastcardError
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.old_ui import screens
from lastcard.old_ui.canvas import Line, Span, wrap
from lastcard.old_ui.prompt import GREY, Button, Prompt, yes_or_no
from lastcard.old_ui.screens.page import HELP, QUIT, SCROLLING, Page
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.cards import suit_pen
from lastcard.old_ui.widgets.lettering import large
from lastcard.old_ui.widgets.sheet import FeltSheet, centred
from lastcard.old_ui.widgets.top_bar import TopBar
from lastcard.play.daily import todays_match
from lastcard.play.starting import NewMatch, Start, describe

_OFFER = yes_or_no(
    "Register ONE?",
    "Free, instant and local. It unlocks the mouse, your name and verify.",
    "register yes",
    "register no",
)


def _logo(width: int) -> list[Line]:
    """Each letter on a card of its own."""
    letters = list(
        zip("LASTCARD", cycle([suit_pen(DEFAULT_GAME, key) for key in DEFAULT_GAME.deck.suits]), strict=False)
    )
    if width < 64:
        return [[Span(f" {letter} ", pen) for letter, pen in letters]]
    cards = [(["╭─────╮", *(f"│ {row} │" for row in large(letter)), "╰─────╯"], pen) for letter, pen in letters]
    lines: list[Line] = []
    for y in range(6):
        line = []
        for place, (rows, pen) in enumerate(cards):
            row = y - place % 2
            line += [Span(rows[row], pen) if 0 <= row < 5 else Span(" " * 7), Span(" ")]
        lines.append(line)
    return lines


class HomeScreen(Page):
    KEYS = SCROLLING

    def __init__(self, session: Session, then: Start = None) -> None:
        super().__init__(session)
        self.sheet = FeltSheet()
        self._then = then
        self._unfinished = None if then else session.profile.saves.latest_unfinished()
        self._bar = TopBar((HELP, *[Button("♪ Music", "jukebox")] * (not session.hosted), QUIT))
        self._seat = session.lobby.own_table() if session.lobby else None

    def parts(self) -> Iterable[Widget]:
        return self._bar, self.sheet, self.box

    def redraw(self) -> None:
        self._bar.status = self.session.profile.edition
        self.sheet.writer = self._lines
        self.box.prompt = _OFFER if self.session.profile.registration.registered is None else self._menu()

    def _menu(self) -> Prompt:
        games = [Button(game.title.upper(), f"new {game.key}", game.title[0].lower()) for game in GAMES.values()]
        games += [Button("LOBBY", "lobby", "l")] * self.session.hosted
        games += [
            Button("DAILY", "daily", "d"),
            Button("MATCHES", "matches", "a", pen=GREY),
            Button("STATS", "stats", "s", pen=GREY),
        ]
        if table := self._seat:
            text = f"{table.game.title} with {table.others}: {table.state}."
            return Prompt("Your seat is waiting", text, (Button("RETURN", "return", "r"), *games), focus=0)
        if self._unfinished:
            buttons = (Button("RESUME", "resume", "r"), *games)
            return Prompt(
                "Resume your match?",
                f"{describe(self._unfinished.record)}.\nOr pick a game, for a new match.",
                buttons,
                focus=0,
            )
        return Prompt("Choose a game", "The arrows and Enter work too.", tuple(games), focus=0)

    def key_action(self, key: str) -> str:
        asked = None if self._seat else self._unfinished
        answers = {"y": "resume", "n": f"new {asked.record.match.game.key}"} if asked else {}
        return answers.get(key) or super().key_action(key)

    def _lines(self, width: int, height: int) -> list[Line]:
        lines = [*_logo(width), ()]
        for notice in self.notices:
            lines += [[Span(row, "bold felt_accent")] for row in wrap(notice, width)]
        for game in () if self.notices else GAMES.values():
            blurb = [[Span(row, "felt_dim")] for row in wrap(game.words.blurb, width)]
            lines += [[Span(game.title, "bold felt_ink", f"new {game.key}")], *blurb, ()]
        if self.session.hosted and not self.notices:
            lines += [
                [Span("Lobby", "bold felt_ink", "lobby")],
                [Span("Play either with other people.", "felt_dim")],
                (),
            ]
        return [centred(line, width) for line in lines[: -1 if not self.notices else None]]

    def action_register(self, answer: str) -> None:
        self.session.profile.register(answer == "yes")
        self.lastcard.store()
        if self._then:
            self.session.problems += self.notices
            self.lastcard.go(self._then)

    def action_resume(self) -> None:
        # Read it afresh: another copy of the game may have played on while this page was open.
        self._unfinished = self.session.profile.saves.latest_unfinished()
        if self._unfinished:
            self.lastcard.go(self._unfinished)

    def action_return(self) -> None:
        if table := self._seat:
            self._seat = None
            self.visit(lambda lobby: lobby.look(table.code))

    def action_daily(self) -> None:
        try:
            self.lastcard.go(todays_match(self.session.profile))
        except LastcardError as error:
            self.notices.append(str(error))

    def action_matches(self) -> None:
        self.lastcard.open(screens.MatchesScreen(self.session))

    def action_stats(self) -> None:
        self.lastcard.open(screens.StatsScreen(self.session))

    def action_new(self, game: str) -> None:
        if self.session.profile.registration.registered is not None or not self.session.profile.locks(GAMES[game]):
            self.lastcard.go(NewMatch(GAMES[game]))
