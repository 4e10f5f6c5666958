"""A card room keeps only so much for each player. The limit stops a match from beginning, and never a save."""

import math
import os
from contextlib import suppress
from pathlib import Path

from lastcard.engine.errors import LastcardError
from lastcard.profile.match_files import FINISHED, UNFINISHED, saved_paths
from lastcard.profile.paths import Paths

MEGABYTE = 1024 * 1024
BLOCK_BYTES = 4096
"""Most disks give a file whole blocks of this size, and most matches are smaller than one."""


class NoRoom(LastcardError):
    """The error for a player who has used all the space that a card room gives them."""

    def __init__(self, used: int, megabytes: int) -> None:
        super().__init__(
            f"Sorry, your matches take {used / MEGABYTE:.1f} MB, and this card room keeps {megabytes} MB for each "
            "player. Nothing is lost, and you can finish any that you have begun. To begin another, delete some "
            "old matches, or ask the host for more room."
        )


def _bytes_used(matches: Path) -> int:
    """Only what the player can delete is counted. Their other files stay small."""
    blocks = 0
    for path in saved_paths(matches, UNFINISHED, FINISHED):
        with suppress(OSError):  # Another of the player's games has just moved it.
            blocks += math.ceil(os.path.getsize(path) / BLOCK_BYTES)
    return blocks * BLOCK_BYTES


def check_room(paths: Paths, megabytes: int) -> None:
    """Raise NoRoom if the player has no space for another match."""
    used = _bytes_used(paths.matches)
    if used >= megabytes * MEGABYTE:
        raise NoRoom(used, megabytes)
