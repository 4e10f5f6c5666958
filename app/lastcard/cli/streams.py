"""A failure to print is told apart here from every other OSError, and is never mistaken for a crash.

It is done where bytes leave the process, so a command just calls `print`.
"""

import errno
import io
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

STDOUT = 1
STDERR = 2


class OutputError(Exception):
    """Standard output cannot be written.

    This is neither an OSError nor a LastcardError, because code on the way up catches those: argparse
    would ignore it, and the server would blame its data folder.
    """

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause.strerror)
        self.reader_has_gone = isinstance(cause, (BrokenPipeError, ConnectionResetError))
        if sys.platform == "win32" and cause.errno == errno.EINVAL:  # This is its answer to a pipe with no reader.
            self.reader_has_gone = True


class _StdoutFile(io.FileIO):
    def write(self, data: "ReadableBuffer") -> int:
        try:
            return super().write(data)
        except OSError as error:
            raise OutputError(error) from error


class _StderrFile(io.FileIO):
    def write(self, data: "ReadableBuffer") -> int:
        try:
            return super().write(data)
        except OSError:
            # There is nowhere left to complain, and a lost message is no reason to stop the command.
            return memoryview(data).nbytes


def _point_at_null(descriptor: int, mode: int) -> None:
    null = os.open(os.devnull, mode)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)


def _text_stream(file: io.FileIO, original: TextIO | None) -> io.TextIOWrapper:
    """Wrap a file so that it is buffered like the stream that it replaces."""
    if not isinstance(original, io.TextIOWrapper):
        return io.TextIOWrapper(io.BufferedWriter(file), "utf-8")
    original.flush()
    flush_each_line = original.line_buffering or original.write_through
    return io.TextIOWrapper(io.BufferedWriter(file), original.encoding, line_buffering=flush_each_line)


def _is_windows_console(stream: TextIO | None) -> bool:
    """Python's own stream sends a console Unicode. Bytes from a plain file would be read in its code page."""
    return sys.platform == "win32" and stream is not None and stream.isatty()


def guard() -> None:
    """Make stdout raise OutputError when it fails, and make stderr drop what it cannot write."""
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return  # The caller is capturing the output, as a test does.

    # A stream that was closed at launch is None, and the next file to be opened would take its number.
    if sys.stdout is None:
        _point_at_null(STDOUT, os.O_RDONLY)  # Writing then fails just as it does on a closed descriptor.
    if sys.stderr is None:
        _point_at_null(STDERR, os.O_WRONLY)

    if not _is_windows_console(sys.stdout):
        sys.stdout = _text_stream(_StdoutFile(STDOUT, "w", closefd=False), sys.stdout)
    if not _is_windows_console(sys.stderr):
        sys.stderr = _text_stream(_StderrFile(STDERR, "w", closefd=False), sys.stderr)
    # Textual draws on the original stderr, which must be this same stream for --ascii to reach it.
    sys.__stdout__ = sys.stdout  # type: ignore[misc]
    sys.__stderr__ = sys.stderr  # type: ignore[misc]


def flush_or_discard() -> None:
    """Leave nothing in stdout's buffer, because Python flushes it at exit and prints any error itself."""
    try:
        sys.stdout.flush()
    except OutputError:
        _point_at_null(STDOUT, os.O_WRONLY)


def print_problems(problems: Iterable[str]) -> None:
    for problem in problems:
        print(f"lastcard: {problem}", file=sys.stderr)
