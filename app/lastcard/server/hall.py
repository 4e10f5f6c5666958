"""What every connection shares."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from lastcard.play.budget import Budget
from lastcard.server.desk import Desk
from lastcard.server.folder import Folder
from lastcard.server.keys import GuestList
from lastcard.server.limits import Limits
from lastcard.server.rooms import Rooms
from lastcard.server.visit import Visit

Entry = Callable[[Visit, Connection], None]
"""Runs the game in a new process, on the terminal that the connection's file descriptor is."""


@dataclass(frozen=True)
class Hall:
    folder: Folder
    limits: Limits
    budget: Budget
    rooms: Rooms
    desk: Desk
    entry: Entry
    guest_list: GuestList | None
    admitted: Counter[str] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)
    """Open connections by address. A refused one stays only until it can be told why."""
    games: dict[asyncio.Task[None], Callable[[str], None]] = field(default_factory=dict)
    """Each running game, and the way to end it with a message."""
