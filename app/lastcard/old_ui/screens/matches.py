"""Every saved match, to resume, replay, review or delete."""

from datetime import datetime

from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES
from lastcard.old_ui import screens
from lastcard.old_ui.prompt import Button, Prompt, yes_or_no
from lastcard.old_ui.screens.listing import Listing
from lastcard.old_ui.session import Session


class MatchesScreen(Listing):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Matches", "Nothing is saved yet. Every match that you play will be listed here.")
        self._saved = session.profile.saves.listed()

    @property
    def count(self) -> int:
        return len(self._saved)

    def row(self, index: int, width: int) -> str:
        match = self._saved[index].summary
        try:
            started = f"{datetime.fromisoformat(match.started).astimezone():%d %b %Y %H:%M}"
        except (ValueError, OverflowError):
            started = "?"
        game = GAMES[match.game].title.split()[-1]
        if width < 70:
            return f" {started[:6]} {game:6} {match.outcome}"
        return f" {started:19}{game:8}{match.level:6}{match.hands:6}{match.score:7}  {match.outcome}"

    def columns(self, width: int) -> str:
        return f" {'Begun':19}{'Game':8}{'Level':6}{'Hands':>6}{'Score':>7}  Result" * (width >= 70)

    def redraw(self) -> None:
        super().redraw()
        if not self._saved:
            self.box.prompt = Prompt("No matches", buttons=(Button("BACK", "back"),), focus=0)
            return
        match = self._saved[self.at].summary
        buttons = [
            Button("REPLAY", "open replay", "p"),
            Button("REVIEW", "open review", "v"),
            Button("DELETE", "ask", "d"),
        ]
        buttons[:0] = [Button("RESUME", "open resume", "r")] * (not match.finished)
        title = f"{GAMES[match.game].title}, {match.seats} seats, {match.rules} rules"
        self.box.prompt = Prompt(title, f"Hands played: {match.hands}. Your score: {match.score}.", tuple(buttons), 0)

    def action_open(self, how: str) -> None:
        try:
            sitting = self.session.profile.saves.open(self._saved[self.at].path)
        except LastcardError as error:
            self.notices.append(str(error))
            self._saved = self.session.profile.saves.listed()
            return
        if how == "resume":
            self.lastcard.go(sitting)
        else:
            screen = screens.ReplayScreen if how == "replay" else screens.ReviewScreen
            self.lastcard.open(screen(self.session, sitting.record))

    def action_ask(self) -> None:
        if reason := self.session.profile.saves.why_kept(self._saved[self.at]):
            self.notices.append(reason)
        else:
            text = "It will no longer count in your statistics."
            self.question = yes_or_no("Delete this match?", text, "delete", "nothing", default=False)

    def action_delete(self) -> None:
        try:
            self.session.profile.saves.delete(self._saved[self.at])
            del self._saved[self.at]
        except LastcardError as error:
            self.notices.append(str(error))

    def action_back(self) -> None:
        self.action_home()
