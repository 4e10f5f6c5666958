"""This is the command line. Each command imports what it needs only when it runs, so that all start quickly."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from lastcard.cli import exit_status, glyphs, streams
from lastcard.engine.errors import LastcardError


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Importing makes no garbage, so looking for it only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # All that was made now counts as old, so the next collection does not look through it either.
        gc.enable()


def _parse_arguments(argv: Sequence[str] | None) -> Namespace:
    from lastcard.cli.arguments import build_parser

    try:
        return build_parser().parse_args(argv)
    except SystemExit:
        sys.stdout.flush()  # --help and --version leave this way, and what they printed may yet fail to be written.
        raise


def _import_command(name: str) -> Callable[[Namespace], int]:
    """Return the function that a name such as "stats.run" stands for."""
    module_name, function_name = name.split(".")
    module = import_module(f"lastcard.cli.{module_name}")
    command: Callable[[Namespace], int] = getattr(module, function_name)
    return command


def _run_command(argv: Sequence[str] | None) -> int:
    with _no_collecting():
        args = _parse_arguments(argv)
        if "ascii" in args:
            glyphs.set_output(ascii_wanted=args.ascii)
        command = _import_command("completion.run" if args.completion else args.run)
    status = command(args)
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Whatever goes wrong ends in a message, never in a traceback."""
    streams.guard()
    glyphs.set_output(ascii_wanted=not glyphs.locale_is_utf8())
    try:
        return _run_command(argv)
    except LastcardError as error:
        print(f"lastcard: {error}", file=sys.stderr)
        return exit_status.FAILURE
    except streams.OutputError as error:
        if error.reader_has_gone:  # A reader such as `head` has all that it wants, so nothing is wrong.
            return exit_status.BROKEN_PIPE
        print(f"lastcard: cannot write the output: {error}", file=sys.stderr)
        return exit_status.FAILURE
    except KeyboardInterrupt:
        return exit_status.INTERRUPTED
    except Exception as error:
        from lastcard.cli.crash import report_crash

        report_crash(error)
        return exit_status.CRASH
    finally:
        streams.flush_or_discard()
