"""Slow commands show a progress bar on stderr, when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Show a bar while the block runs, and yield a function that moves it, given the steps done and their total."""
    progress = Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        redirect_stdout=False,  # Rich would otherwise send a command's output to stderr, along with the bar.
    )
    with progress:
        task = progress.add_task(label, total=None)

        def show_progress(done: int, total: int) -> None:
            progress.update(task, completed=done, total=total)

        yield show_progress
