"""What the benchmarks share. Run them from the top of the clone, as `python -m benchmarks.NAME`."""

import os
import platform
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager


@contextmanager
def scratch_home() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "NO_COLOR", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        # As over SSH, with the wordiest colour codes.
        os.environ.update(HOME=home, TERM="xterm-256color", COLORTERM="truecolor", LANG="C.UTF-8", SSH_TTY="1")
        yield home


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def machine() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
