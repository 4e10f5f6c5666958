"""Many matches over many processes, and their tally."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from math import sqrt

from lastcard.arena.bout import Contest, Foul, play_bout


def _start_worker() -> None:
    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    threading.Thread(target=leave_with_parent, daemon=True).start()


def results(contest: Contest, matches: int, jobs: int) -> Generator[list[float] | Foul, None, None]:
    """In the order of their numbers, however many jobs there are."""
    pool = ProcessPoolExecutor(min(jobs, matches), multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[list[float] | Foul]] = deque()
    try:
        for number in range(matches):
            waiting.append(pool.submit(play_bout, contest, number))
            if len(waiting) > 8 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        yield Foul(f"a process died while playing {' against '.join(contest.players)}")
    finally:
        for worker in multiprocessing.active_children():  # One may be deep in a search, or in a script's loop.
            worker.kill()
        pool.shutdown()


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    if not matches:
        return 0.0, 1.0
    z2, rate = 1.96**2 / matches, wins / matches
    half = sqrt(z2 * rate * (1 - rate) + z2**2 / 4)
    return max(0.0, (rate + z2 / 2 - half) / (1 + z2)), min(1.0, (rate + z2 / 2 + half) / (1 + z2))
