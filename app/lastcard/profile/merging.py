"""Somebody who has played under two names, such as a browser and an SSH key, can make one history of them."""

import errno
import os
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from lastcard.profile.fields import every_field
from lastcard.profile.match_files import DAMAGED, FINISHED, UNFINISHED
from lastcard.profile.paths import Paths
from lastcard.profile.puzzle_progress import merge_progress
from lastcard.profile.registration import load_registration
from lastcard.storage import toml_file
from lastcard.storage.files import is_missing, locked, make_folder, move_file


def merge_into(kept: Paths, other: Paths) -> None:
    """Bring over all that the other has. If this is cut short, doing it again finishes it."""
    with locked(kept.matches):
        for folder in (UNFINISHED, FINISHED, DAMAGED):
            for path in list((other.matches / folder).glob("*.json")):
                make_folder(kept.matches / folder)
                move_file(path, _unused(kept.matches / folder / path.name))
    merge_progress(kept.puzzles, other.puzzles)
    for set_aside in [*other.data.glob("puzzles-*.json"), *other.config.glob("*-other*.toml")]:
        move_file(set_aside, _unused(kept.data / set_aside.name))
    for target, source, changes_for in (
        (kept.settings, other.settings, _settings_to_add),
        (kept.registration, other.registration, _joint_registration),
    ):
        if is_missing(source):
            continue
        if is_missing(target):
            move_file(source, target)
        else:
            _update(target, source, changes_for(target, source))


def _settings_to_add(kept: Path, other: Path) -> Mapping[str, object]:
    """Where both have chosen a setting, the kept one's choice stands."""
    readers = {key: setting.read for key, setting in every_field().items()}
    (chosen, _), (offered, _) = toml_file.read(kept, readers), toml_file.read(other, readers)
    return {key: value for key, value in offered.items() if chosen.get(key, "") == ""}


def _joint_registration(kept: Path, other: Path) -> Mapping[str, object]:
    """A yes to registration outweighs a no, and a no outweighs no answer."""
    both = [load_registration(path, date.today())[0] for path in (kept, other)]
    best = max(both, key=lambda each: (bool(each.registered), each.registered is not None))
    joint = replace(best, first_use=min(each.first_use for each in both), name=best.name or both[1].name)
    return {key: value for key, value in asdict(joint).items() if value is not None}


def _update(target: Path, source: Path, changes: Mapping[str, object]) -> None:
    try:
        toml_file.update(target, changes)
    except OSError as error:
        if error.errno != errno.EINVAL:
            raise
        # The kept file is damaged, or from a newer version, so trying again would never help.
        move_file(source, _unused(target.with_stem(f"{target.stem}-other")))


def _unused(path: Path) -> Path:
    """Two saves have the same name if both players sat at one table."""
    return path if is_missing(path) else path.with_stem(f"{path.stem}-{os.urandom(2).hex()}")
