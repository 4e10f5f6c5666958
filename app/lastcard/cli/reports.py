"""Commands that print a report for each file they are given."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from lastcard.engine.errors import LastcardError
from lastcard.profile.matches import FINISHED, UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.storage.record import Record, open_file


def _latest() -> Path:
    files = list(saved_files(user_paths().matches, UNFINISHED, FINISHED))
    if not files:
        raise LastcardError("there is no saved match yet: name a file, or play one first")
    return files[0]


def report_each(files: Sequence[Path], as_json: bool, report: Callable[[Path, Record], str]) -> int:
    """With no files, report on the latest match. A bad file does not stop the others."""
    status = 0
    wanted: Sequence[Path | None] = files or [None]
    for given in wanted:
        try:
            path = given or _latest()
            print(report(path, open_file(path)), flush=True)
        except LastcardError as error:
            status = 1
            print(error, file=sys.stderr)
            if as_json:
                print(json.dumps({"error": str(error)}), flush=True)
    return status
