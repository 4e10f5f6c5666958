"""The process of somebody who has come in over `lastcard serve`."""

import os
import resource
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

from lastcard.cli import glyphs
from lastcard.cli.play import open_game
from lastcard.play import thinking
from lastcard.profile.paths import Paths
from lastcard.server.visit import Visit
from lastcard.session import Session

GUEST = "You came with no SSH key, so you are a guest: nothing is kept when you leave."


def _move_in(visit: Visit, terminal: Connection) -> None:
    os.login_tty(os.dup(terminal.fileno()))
    terminal.close()
    streams = {"stdin": open(0), "stdout": open(1, "w"), "stderr": open(2, "w", buffering=1)}  # noqa: SIM115
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    os.chdir(visit.root)
    os.environ.clear()
    os.environ.update(visit.environment)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.nice(3)  # The server, which carries everybody's keys, goes first.
    glyphs.set_output(ascii_wanted=not glyphs.locale_is_utf8())
    thinking.ration = visit.budget.ration


def main(visit: Visit, terminal: Connection) -> None:
    _move_in(visit, terminal)
    paths = Paths(visit.home, visit.home)
    try:
        session = Session(paths, visit.lobby)
        if visit.lobby.guest:
            session.register(True)
            session.problems.append(GUEST)
        status = open_game(session, None)
    except Exception:
        with suppress(OSError):
            paths.crash_log.write_text(traceback.format_exc(), "utf-8", "replace")
        print("Sorry, Lastcard crashed. Every move that was saved is safe.", file=sys.stderr)
        status = 70
    sys.stdout.flush()
    os._exit(status)
