"""Somebody who has played under two names, such as a browser and an SSH key, can make one history of them."""

import os
from pathlib import Path

from lastcard.profile.match_files import DAMAGED, FINISHED, UNFINISHED
from lastcard.profile.paths import Paths
from lastcard.profile.puzzle_progress import merge_progress
from lastcard.storage.files import is_missing, locked, make_folder, move_file


def merge_into(kept: Paths, other: Paths) -> None:
    """Move the other's matches and puzzles over. Its settings and registration are taken only if there are none."""
    with locked(kept.matches):
        for folder in (UNFINISHED, FINISHED, DAMAGED):
            for path in list((other.matches / folder).glob("*.json")):
                make_folder(kept.matches / folder)
                move_file(path, _unused(kept.matches / folder / path.name))
    merge_progress(kept.puzzles, other.puzzles)
    for target, source in ((kept.settings, other.settings), (kept.registration, other.registration)):
        if is_missing(target) and not is_missing(source):
            move_file(source, target)


def _unused(path: Path) -> Path:
    """Two saves have the same name if both players sat at one table."""
    return path if is_missing(path) else path.with_stem(f"{path.stem}-{os.urandom(2).hex()}")
