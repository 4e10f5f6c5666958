"""The server hands a context to each player's new process."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from lastcard.room.client import LobbyClient

CLIENT_VARIABLES = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")
BY_TOUCH = "LASTCARD_BY_TOUCH"
"""The door for browsers sets this variable for a player who has a finger, and no keys."""
HARMLESS_VALUE = re.compile(r"[\w.@+-]{1,64}", re.ASCII)


@dataclass(frozen=True)
class PlayerContext:
    """All that a player's new process is told."""

    data_folder: Path
    """The process works from here, so no message names a path of the host's."""
    home: Path
    """The player's own folder is given relative to the data folder."""
    megabytes: int
    """No match may begin while theirs take this much."""
    environment: Mapping[str, str]
    lobby: LobbyClient
    place: str = ""
    """The player goes straight here: t/CODE to sit at a table, w/CODE to watch it, or match/NAME to their own match."""


GameMain = Callable[[PlayerContext, Connection], None]
"""Such a function runs the game in a new process. The connection's file descriptor is the player's terminal."""


def player_environment(terminal_type: str | None, sent: Mapping[str, str]) -> dict[str, str]:
    """Build the process's whole environment from the few variables that a client is allowed to set."""
    requested = {"TERM": terminal_type} | {name: sent.get(name) for name in CLIENT_VARIABLES}
    harmless = {name: value for name, value in requested.items() if value and HARMLESS_VALUE.fullmatch(value)}
    return {"TERM": "xterm", "LANG": "C.UTF-8"} | harmless  # Most clients send no locale, and nearly all are UTF-8.
