"""The commands that take a saved match or a position open it here, and most print a report for each file."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from lastcard.cli import exit_status
from lastcard.engine.errors import LastcardError
from lastcard.profile import looking
from lastcard.profile.counting import Look
from lastcard.profile.history import check_folders
from lastcard.profile.match_files import FINISHED, UNFINISHED, saved_files
from lastcard.profile.notices import Notices
from lastcard.profile.paths import NoHomeFolder, user_paths
from lastcard.profile.saves import Saves
from lastcard.storage.record import Record, open_file
from lastcard.storage.saver import Saver
from lastcard.storage.values import printable


def _latest_match() -> Path:
    root = user_paths().matches
    files = saved_files(root, UNFINISHED, FINISHED)
    if not files:
        check_folders(root)
        raise LastcardError("there is no saved match yet: name a file, or play one first")
    return files[0]


def _agrees(warning: str) -> bool:
    """Ask on stderr, which keeps the report apart. Where nobody can answer, the warning is only told."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        print(warning, file=sys.stderr)
        return True
    print(f"{warning} Go on? Yes or no (Enter is no): ", end="", file=sys.stderr, flush=True)
    return sys.stdin.buffer.readline().strip().lower() in (b"y", b"yes")


def open_to_look(path: Path, look_of: Callable[[Record], Look]) -> Record:
    """Read a file. If it holds one of the player's unfinished matches, ask and mark that, or raise LastcardError."""
    record = open_file(path)
    if (look := look_of(record)) is Look.PAST:
        return record  # A list of moves names no card in any hand.
    notices = Notices()
    try:
        saves = Saves(user_paths().matches, Saver(notices.tell), notices)
        if warning := looking.warning_before(saves, record, look):
            if not _agrees(printable(f"{path.name}: {warning}")):
                raise LastcardError("It is left as it is.")
            looking.allow(saves, record, look)
    except NoHomeFolder:
        pass  # Then there are no saves either.
    except LastcardError as error:
        raise LastcardError(printable(f"{path}: {error}")) from error
    return record


def _print_error(error: LastcardError, as_json: bool) -> None:
    print(error, file=sys.stderr)
    if as_json:  # A script that reads the output counts on one line for each file.
        print(json.dumps({"error": str(error)}), flush=True)


def report_each(
    files: Sequence[Path], as_json: bool, look_of: Callable[[Record], Look], report: Callable[[Path, Record], str]
) -> int:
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
            print(report(path, open_to_look(path, look_of)), flush=True)
        except LastcardError as error:
            _print_error(error, as_json)
            status = exit_status.FAILURE
    return status
