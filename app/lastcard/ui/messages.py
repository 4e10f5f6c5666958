"""What screens ask of the app. A request that needs no object is an action instead, such as `app.help`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from textual.message import Message
from textual.screen import Screen


class SettingsChanged(Message):
    """The news that the profile has changes, which the app is to put into force and save."""


class MatchChanged(Message):
    """The news that the match on the table has moved on, which the scores must show if they are open."""


@dataclass
class PlayEffects(Message):
    """A request to play sound effects."""

    names: list[str]


@dataclass
class Go(Message):
    """A request to open the screen for a match, a review, a puzzle or a table. `LastcardApp._go` lists the places."""

    place: object
    screen: Screen[Any] | None = None
    """A page signs the request on its way up. It lapses if the player has left that page."""


@dataclass
class WhenInSight(Message):
    """A request to do something that shows, at once or when the boss screen has gone. It may be a coroutine's call."""

    act: Callable[[], object]
    screen: Screen[Any] | None = None
    """The act belongs to this screen. It waits while that is covered, and is not done if the player has left it."""
    otherwise: Callable[[], object] = lambda: None
