"""Runs Lastcard as a user would, and reads what earlier releases were recorded doing.

These tests use only the command line and the files, so that they outlive any change to the modules.
Never record the fixtures again: a difference means that something which a release did has changed.
"""

import hashlib
import json
import os
import shutil
import sys
import time
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from tests.support.commands import run_typing

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
RELEASE_2 = FORMAT_1.with_name("release-2.0")


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def recorded(name, release=FORMAT_1):
    return read_json(release / f"expected-{name}.json")


def lastcard(*words, typed=()):
    """Run a command with the typed lines on a pipe, and return its output. It must succeed with no complaint."""
    status, output, errors = run_typing("".join(f"{line}\n" for line in typed).encode(), *words)
    assert (status, errors) == (0, "")
    return output


def on_day(day):
    """Return a context in which the daily match is that of the given ISO date."""
    return mock.patch("lastcard.profile.counting.today", lambda: date.fromisoformat(day))


def final_state(path):
    """Look from an empty home, since the hands of the player's own unfinished match are not free to see."""
    with TemporaryDirectory() as elsewhere:
        home = dict.fromkeys(("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), elsewhere)
        with mock.patch.dict("os.environ", home):
            return json.loads(lastcard("replay", "--json", path))


def story_hash(path):
    """Hash the text of a replay, less its first line, which names the file."""
    _, story = lastcard("replay", path).split("\n", 1)
    return hashlib.sha256(story.encode()).hexdigest()


def copy_folder(source, destination):
    """Copy the files with new modification times, so that the age of the checkout does not matter."""
    shutil.copytree(source, destination, copy_function=shutil.copyfile, dirs_exist_ok=True)


def install_player(release, home):
    copy_folder(release / "player" / "config", config_folder(home))
    copy_folder(release / "player" / "data", data_folder(home))
    # The latest match is found by its modification time, which Git does not keep.
    newest_first = sorted(saved_matches(data_folder(home)), key=lambda path: read_json(path)["started"], reverse=True)
    for minutes_ago, path in enumerate(newest_first, 1):
        modified = time.time() - 60 * minutes_ago
        os.utime(path, (modified, modified))


def stats():
    return json.loads(lastcard("stats", "--json"))


def as_far_as_recorded(now, then):
    """Leave out the keys, at any depth, that were added after the recording."""
    if isinstance(now, dict) and isinstance(then, dict) and then:
        return {key: as_far_as_recorded(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as_recorded, now, then))
    return now


def config_folder(home):
    if sys.platform == "win32":
        return data_folder(home)
    return home / ".config" / "lastcard"


def data_folder(home):
    if sys.platform == "win32":
        return home / "AppData" / "Local" / "lastcard"
    return home / ".local" / "share" / "lastcard"


def saved_matches(folder):
    return sorted(folder.glob("matches/*/*.json"))
