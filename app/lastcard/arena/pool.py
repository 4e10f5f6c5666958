"""An arena's matches are shared out among worker processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from lastcard.arena.match import ArenaOptions, MatchFailure, MatchResult, play_numbered_match

QUEUED_PER_JOB = 8
"""This many matches keep a worker busy. Queueing millions at once would fill the memory."""
MOST_WORKERS_ON_WINDOWS = 61


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    # A parent that is killed has no chance to stop its workers, so each watches for that.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _outcome(future: Future[MatchResult | MatchFailure]) -> MatchResult | MatchFailure:
    while not future.done():
        wait([future], timeout=0.2)  # On Windows, Ctrl+C is noticed only between waits.
    return future.result()


def play_matches(options: ArenaOptions, count: int, jobs: int) -> Generator[MatchResult | MatchFailure, None, None]:
    """Yield the outcomes in the order of the matches' numbers, however many jobs there are."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS_ON_WINDOWS)
    pool = ProcessPoolExecutor(
        max_workers=min(jobs, count),
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_start_worker,
    )
    queued: deque[Future[MatchResult | MatchFailure]] = deque()
    try:
        for number in range(count):
            queued.append(pool.submit(play_numbered_match, options, number))
            if len(queued) > QUEUED_PER_JOB * jobs:
                yield _outcome(queued.popleft())
        while queued:
            yield _outcome(queued.popleft())
    except BrokenProcessPool:
        players = " against ".join(options.players)
        yield MatchFailure(f"a process died while playing {players}")
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()  # It may be in a script's endless loop.
        pool.shutdown()
