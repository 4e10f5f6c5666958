"""What the server hands to a player's new process."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lastcard.link.lobby import Lobby
from lastcard.table.budget import Budget


@dataclass(frozen=True)
class Visit:
    root: Path
    """The process works from here, so no message names a path of the host's."""
    home: Path
    environment: Mapping[str, str]
    lobby: Lobby
    budget: Budget
