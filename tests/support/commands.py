"""Runs a command of the game inside the test's own process."""

import io
import signal
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from lastcard.cli import main


def run(capsys, *args):
    """Run a command, and return its status, stdout and stderr."""
    status = main([str(arg) for arg in args])
    return status, *capsys.readouterr()


def run_typing(typed, *args):
    """Run a command with these bytes as its input, and return its status, stdout and stderr."""
    output, errors = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    keyboard = io.TextIOWrapper(io.BytesIO(typed))
    interrupt_handler = signal.getsignal(signal.SIGINT)
    try:
        with (
            mock.patch("sys.stdin", keyboard),
            redirect_stdout(output),
            redirect_stderr(errors),
        ):
            status = main([str(arg) for arg in args])
    finally:
        signal.signal(signal.SIGINT, interrupt_handler)
    return status, output.buffer.getvalue().decode(), errors.buffer.getvalue().decode()


def piped(typed, *args):
    """Play in plain mode, and return what was said. The game must end well, with no complaint."""
    status, output, errors = run_typing(typed, "--plain", *args)
    assert (status, errors) == (0, "")
    return output
