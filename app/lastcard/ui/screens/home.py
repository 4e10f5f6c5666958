"""The front page: carry on with a match, or choose a game."""

from textual.app import ComposeResult

from lastcard.games import GAMES
from lastcard.profile.profile import Profile
from lastcard.server.client import LobbyClient
from lastcard.ui.page import Page
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.top_bar import TopBar, help_button


class HomeScreen(Page):
    BINDINGS = [
        *((game.title[0].lower(), f"app.new_match('{game.key}')") for game in GAMES.values()),
        ("r", "app.resume"),
        ("d", "app.daily"),
        ("a", "app.matches"),
        ("s", "app.stats"),
        ("l", "app.lobby"),
        ("f3,comma", "app.options"),
    ]

    def __init__(self, profile: Profile, lobby: LobbyClient | None) -> None:
        super().__init__(profile)
        self._lobby = lobby

    def compose(self) -> ComposeResult:
        yield TopBar(help_button(), status=(self.profile.edition,))
        for game in GAMES.values():
            yield KeyButton(game.title.upper(), game.title[0].lower(), f"app.new_match('{game.key}')")
        yield KeyButton("RESUME", "r", "app.resume")
        yield KeyButton("DAILY", "d", "app.daily")
        yield KeyButton("MATCHES", "a", "app.matches")
        yield KeyButton("STATS", "s", "app.stats")
        if self._lobby:
            yield KeyButton("LOBBY", "l", "app.lobby")
