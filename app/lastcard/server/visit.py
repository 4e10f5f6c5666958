"""What the server hands to a player's new process."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lastcard.play.budget import Budget
from lastcard.server.client import LobbyClient


@dataclass(frozen=True)
class Visit:
    root: Path
    """The process works from here, so no message names a path of the host's."""
    home: Path
    environment: Mapping[str, str]
    lobby: LobbyClient
    budget: Budget
