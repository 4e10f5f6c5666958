"""Every connection to the server shares this state."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from lastcard.room.addresses import RoomAddresses
from lastcard.server.admission import Admission
from lastcard.server.data_folder import DataFolder
from lastcard.server.keys import AuthorizedKeys
from lastcard.server.limits import Limits
from lastcard.server.lobby import Lobby
from lastcard.server.lobby_api import LobbyApi
from lastcard.server.player_context import GameMain


@dataclass(frozen=True)
class ServerState:
    """The parts of a running server that every connection shares."""

    folder: DataFolder
    limits: Limits
    lobby: Lobby
    lobby_api: LobbyApi
    game_main: GameMain
    authorized_keys: AuthorizedKeys | None
    """With no list of keys, anybody gets in."""
    admission: Admission
    addresses: RoomAddresses = field(default_factory=RoomAddresses)
    sessions: dict[asyncio.Task[None], Callable[[str], None]] = field(default_factory=dict)
    """The task of each running session maps to the function that ends it with a message."""
