"""What the card room tells one player, wherever in it they are."""

from dataclasses import dataclass

from lastcard.play.seat import Notice
from lastcard.room.protocol import TableListing

BROWSER_JOINED = "The browser is joined. It plays as you now, and its matches are among yours."


@dataclass(frozen=True)
class MatchBegun:
    """The news that a match in which the player has a seat has been dealt."""

    table: TableListing


@dataclass(frozen=True)
class BrowserJoined:
    """The news that a browser now plays as this player, and may have brought them a name and matches."""


News = Notice | MatchBegun | BrowserJoined
