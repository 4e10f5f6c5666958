"""The command line. Each command imports what it needs only when it runs, so that all start quickly."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from lastcard.cli import glyphs
from lastcard.cli.arguments import build_parser
from lastcard.engine.errors import LastcardError


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    glyphs.set_output(ascii_wanted=vars(args).get("ascii", not glyphs.locale_is_utf8()))
    module, function = args.run.split(".")
    try:
        gc.disable()  # Importing makes no garbage, so looking for it only costs time.
        command = getattr(import_module(f"lastcard.cli.{module}"), function)
        gc.enable()
        status: int = command(args)
        sys.stdout.flush()
    except LastcardError as error:
        print(f"lastcard: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more at exit.
        return 141
    except Exception as error:
        from lastcard.cli.crash import report_crash

        return report_crash(error)
    return status
