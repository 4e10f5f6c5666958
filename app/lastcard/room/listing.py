"""The server and a player's process share these descriptions of the card room's people. None holds an identity."""

from dataclasses import dataclass, field

IN_THE_LOBBY = "in the lobby"
WAITING = "waiting"
AT_A_TABLE = "at a table"
WATCHING = "watching"
ELSEWHERE = "playing solo"


@dataclass(frozen=True)
class Person:
    """Somebody who is connected, and what they are doing."""

    name: str
    doing: str
    own: bool = False
    """This is the player who asked."""
    visit: int = field(default=0, compare=False)
    """This is the number of one of their connections, which a change of name leaves as it is."""


@dataclass(frozen=True)
class RatingRow:
    """One player's line on the board of a game's ratings."""

    game: str
    rank: int
    """Equal ratings share a rank."""
    name: str
    rating: int
    matches: int
    own: bool = False


@dataclass(frozen=True)
class DailyRow:
    """Somebody's first try at today's daily match."""

    rank: int
    name: str
    place: int
    """They finished in this place among the match's own seats."""
    score: int
    hinted: bool = False
    own: bool = False


@dataclass(frozen=True)
class RoomListing:
    """The people who are here, and the boards, as one player is shown them."""

    people: tuple[Person, ...] = ()
    """Everybody who is connected is listed once, and the player who asked comes first."""
    ratings: tuple[RatingRow, ...] = ()
    """Each game has its best players in order, and then the player who asked if they are not among those."""
    daily: tuple[DailyRow, ...] = ()
    """The best result comes first."""
