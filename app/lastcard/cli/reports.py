"""The commands that print a report for each of their files share this loop."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from lastcard.cli import exit_status
from lastcard.engine.errors import LastcardError
from lastcard.profile.history import check_folders
from lastcard.profile.match_files import FINISHED, UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.storage.record import Record, open_file


def _latest_match() -> Path:
    root = user_paths().matches
    files = saved_files(root, UNFINISHED, FINISHED)
    if not files:
        check_folders(root)
        raise LastcardError("there is no saved match yet: name a file, or play one first")
    return files[0]


def _print_error(error: LastcardError, as_json: bool) -> None:
    print(error, file=sys.stderr)
    if as_json:  # A script that reads the output counts on one line for each file.
        print(json.dumps({"error": str(error)}), flush=True)


def report_each(files: Sequence[Path], as_json: bool, report: Callable[[Path, Record], str]) -> int:
    """Print a report for each file, or for the latest match if none is given. A bad file does not stop the others."""
    if not files:
        try:
            files = [_latest_match()]
        except LastcardError as error:
            _print_error(error, as_json)
            return exit_status.FAILURE
    status = exit_status.SUCCESS
    for path in files:
        try:
            print(report(path, open_file(path)), flush=True)
        except LastcardError as error:
            _print_error(error, as_json)
            status = exit_status.FAILURE
    return status
