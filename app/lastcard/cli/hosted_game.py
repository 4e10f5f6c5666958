"""`lastcard serve` runs this in a new process for each player who connects."""

import os
import resource
import signal
import sys
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

from lastcard.cli import exit_status, glyphs
from lastcard.cli.play import open_game
from lastcard.play.starting import Invited, Start
from lastcard.profile.paths import Paths
from lastcard.profile.profile import Profile
from lastcard.server.player_context import BY_TOUCH, PlayerContext
from lastcard.server.processes import GROUP_SIGNALS

GUEST_NOTICE = "You came with no SSH key, so you are a guest: nothing is kept when you leave."


def main(context: PlayerContext, terminal: Connection) -> None:
    _attach_terminal(terminal)
    _configure_process(context)
    paths = Paths(context.home, context.home)
    try:
        profile = Profile(paths, context.lobby.guest, context.megabytes, context.lobby.in_browser)
        profile.by_touch = BY_TOUCH in context.environment
        if context.lobby.guest:
            profile.register(True)
            profile.notices.tell(GUEST_NOTICE)
        status = open_game(profile, _first_stop(context, profile), context.lobby)
    except Exception:
        # A traceback names the host's paths, so it goes to a file and not to the player.
        with suppress(OSError):
            paths.crash_log.write_text(traceback.format_exc(), encoding="utf-8", errors="replace")
        print("Sorry, Lastcard crashed. Every move that was saved is safe.", file=sys.stderr)
        status = exit_status.CRASH
    sys.stdout.flush()
    os._exit(status)


def _first_stop(context: PlayerContext, profile: Profile) -> Start:
    kind, _, name = context.place.partition("/")
    if kind == "match":
        return profile.saves.unfinished_named(name)
    return Invited(name, only_watches=kind == "w") if name else None


def _attach_terminal(terminal: Connection) -> None:
    """Make the pseudo-terminal this process's controlling terminal, and its three standard streams."""
    os.login_tty(os.dup(terminal.fileno()))
    terminal.close()
    streams = {"stdin": open(0), "stdout": open(1, "w"), "stderr": open(2, "w", buffering=1)}  # noqa: SIM115
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)  # Textual uses `sys.__stdin__` and its like.


def _configure_process(context: PlayerContext) -> None:
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The server's nohup is not about the player's terminal.
    signal.pthread_sigmask(signal.SIG_UNBLOCK, GROUP_SIGNALS)
    os.chdir(context.data_folder)
    os.environ.clear()
    os.environ.update(context.environment)
    if "TZ" in context.environment:
        time.tzset()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # No player gets to fill the host's disk with core dumps.
    os.nice(3)  # The server, which carries everybody's keystrokes, goes first.
    glyphs.set_output(ascii_wanted=not glyphs.locale_is_utf8())
