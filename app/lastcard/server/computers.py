"""At a shared table the expert searches in another process, because a search here would hold up every player."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, Pipe
from random import Random

from lastcard.bots.levels import Bot, bot_named
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.play.budget import Budget
from lastcard.server import processes

POLL_SECONDS = 0.1


def make_bot(budget: Budget, level: str, checkpoint: Callable[[], None]) -> Bot:
    """Return the bot of a level. `checkpoint` raises an exception once the move is no longer wanted."""
    if level == "expert":
        return partial(_ask_expert, budget, checkpoint)
    return bot_named(level)


def _ask_expert(budget: Budget, checkpoint: Callable[[], None], view: View, rng: Random) -> Move:
    server_end, expert_end = Pipe()
    with server_end:
        with expert_end:  # Once this copy is closed, the pipe ends when the expert's process does.
            processes.start(_expert_main, view, rng, budget, expert_end)
        while not server_end.poll(POLL_SECONDS):
            checkpoint()
        try:
            move: Move = server_end.recv()
        except (EOFError, OSError):
            # The process died without an answer, and the table must not wait for ever.
            return bot_named("hard")(view, rng)
    return move


def _expert_main(view: View, rng: Random, budget: Budget, pipe: Connection) -> None:
    os.nice(10)  # The players' own processes go first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer.

    with budget.ration() as wait_for_share, suppress(BrokenPipeError):

        def checkpoint() -> None:
            wait_for_share()
            if pipe.poll():  # The server has closed its end: the move is not wanted, or there is no server.
                os._exit(0)

        expert = bot_named("expert", checkpoint=checkpoint)
        pipe.send(expert(view, rng))
