"""When Lastcard itself is at fault, the traceback goes to a log and the player gets one line."""

import sys
import tempfile
import traceback
from datetime import datetime

from lastcard import __version__
from lastcard.profile.paths import NoHomeFolder, user_paths


def _write_usual_log(report: bytes) -> str:
    path = user_paths().crash_log
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(report)
    return str(path)


def _write_temporary_log(report: bytes) -> str:
    with tempfile.NamedTemporaryFile(prefix="lastcard-crash-", suffix=".log", delete=False) as file:
        file.write(report)
    return file.name


def _write_log(report: bytes) -> str:
    """Write the report wherever it can be written, and return the path."""
    try:
        return _write_usual_log(report)
    except (OSError, NoHomeFolder):
        return _write_temporary_log(report)


def report_crash(error: Exception) -> None:
    heading = f"Lastcard {__version__}, {datetime.now():%F %T}\n"
    report = heading + "".join(traceback.format_exception(error))
    try:
        path = _write_log(report.encode("utf-8", "replace"))
        details = f"The log is in {path}"
    except OSError:
        details = f"No log could be written. The error was {error!r}"
    print(f"lastcard: sorry, it crashed. Every move that was saved is safe. {details}", file=sys.stderr)
