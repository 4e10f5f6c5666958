"""The help, the scores and the options are built once and kept, so they follow the player's situation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, cast

from textual.app import App
from textual.screen import Screen

from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules
from lastcard.play.seat import Update
from lastcard.profile.profile import Profile
from lastcard.ui.page import HEIGHTS, WIDTHS, size_classes

if TYPE_CHECKING:
    from lastcard.room.client import LobbyClient


@dataclass(frozen=True, eq=False)
class Situation:
    """A snapshot of what the player is busy with. No two are equal, since the profile may have changed in between."""

    profile: Profile
    lobby: "LobbyClient | None"
    game: Game | None
    mode: str
    rules: Rules
    shown: Update | None
    has_music: bool = False
    """Music could be heard, if it were on."""
    can_sound_over_ssh: bool = False
    """Nothing but the setting for SSH decides whether there is sound."""


class KeptScreen(Protocol):
    """A screen that is made from one situation, and can be brought up to date with another."""

    async def follow(self, situation: Situation, opening: bool) -> None: ...


class KeptScreens:
    """The screens that stay installed in the app. One that is closed costs nothing until it opens again."""

    def __init__(self, app: App[Any], situation: Callable[[], Situation]) -> None:
        self._app = app
        self._situation = situation
        self._screens: dict[object, Screen[None]] = {}

    async def open(self, kind: Callable[[Situation], KeptScreen]) -> None:
        screen = self._screens.get(kind)
        if screen in self._app.screen_stack:
            return
        with self._app.batch_update():  # No frame may show what the screen held before.
            if not self._screens:
                self._app.theme_changed_signal.subscribe(self._app, self._restyle)
            if screen is None:
                screen = self._screens[kind] = cast(Screen[None], kind(self._situation()))
                self._app.install_screen(screen, type(screen).__name__)
            else:
                now = size_classes(self._app.size)
                screen.update_classes({name: name in now for _, name in WIDTHS + HEIGHTS})
                await cast(KeptScreen, screen).follow(self._situation(), opening=True)
                screen.refresh(layout=True)  # Its widgets would ask for this only after the first frame.
            await self._app.push_screen(screen)

    def _restyle(self, _: object) -> None:
        """Textual gives a new theme only to the screens that are open."""
        for screen in self._screens.values():
            if screen not in self._app.screen_stack:
                screen.update_node_styles(animate=False)

    async def update(self) -> None:
        for screen in self._screens.values():
            if screen in self._app.screen_stack:
                await cast(KeptScreen, screen).follow(self._situation(), opening=False)
