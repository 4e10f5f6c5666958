"""What happens when Lastcard itself is at fault."""

import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime

from lastcard import __version__
from lastcard.profile.paths import user_paths


def _write_log(report: str) -> str:
    with suppress(OSError):
        path = user_paths().crash_log
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report, "utf-8", "replace")
        return str(path)
    with tempfile.NamedTemporaryFile("w", prefix="lastcard-crash-", suffix=".log", delete=False) as file:
        file.write(report)
    return file.name


def report_crash(error: Exception) -> int:
    report = f"Lastcard {__version__}, {datetime.now():%F %T}\n{''.join(traceback.format_exception(error))}"
    try:
        where = f"The log is in {_write_log(report)}"
    except OSError:
        where = f"No log could be written. The error was {error!r}"
    print(f"lastcard: sorry, it crashed. Every move that was saved is safe. {where}", file=sys.stderr)
    return 70
