"""Players and experts run in processes of their own.

Each is forked from a helper that has imported the game once, so they start quickly and share its
memory. The helper is a fresh interpreter: nothing of the server's, no key and no match, is in it.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from random import Random

from lastcard.bots.levels import Bot, bot_named
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.play.budget import Budget

_context = multiprocessing.get_context("forkserver")
_lock = threading.Lock()  # multiprocessing's list of children is not safe across threads.


def prepare(preload: str) -> None:
    _context.set_forkserver_preload([preload])
    forkserver.ensure_running()


def start(target: Callable[..., None], *args: object) -> BaseProcess:
    process = _context.Process(target=target, args=args, daemon=True)
    with _lock:
        process.start()
    return process


def status(process: BaseProcess) -> int | None:
    with _lock:
        return process.exitcode


def send_signal(process: BaseProcess, number: int) -> None:
    with _lock, suppress(ProcessLookupError):
        if process.pid and process.is_alive():
            os.kill(process.pid, number)


def _search(view: View, rng: Random, budget: Budget, answer: Connection) -> None:
    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer.

    def breathe() -> None:
        take_turn()
        if answer.poll():  # The server has hung up: the move is not wanted, or there is no server.
            os._exit(0)

    with budget.ration() as take_turn, suppress(BrokenPipeError):
        answer.send(bot_named("expert", breathe=breathe)(view, rng))


def summon(budget: Budget, level: str, breathe: Callable[[], None]) -> Bot:
    """A search inside the server would hold up everybody's keys."""

    def expert(view: View, rng: Random) -> Move:
        ours, theirs = _context.Pipe()
        with ours:
            with theirs:
                start(_search, view, rng, budget, theirs)
            while not ours.poll(0.1):
                breathe()
            try:
                move: Move = ours.recv()
            except (EOFError, OSError):
                return bot_named("hard")(view, rng)
        return move

    return expert if level == "expert" else bot_named(level)
