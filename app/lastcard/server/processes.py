"""Each player's game runs in a process of its own.

Each is forked from a fork server that has imported the game once, so they start quickly and share its
memory. The fork server is a fresh interpreter: nothing of the card room's, no key and no match, is in it.
"""

import asyncio
import atexit
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import forkserver
from multiprocessing.process import BaseProcess
from typing import Any

EXIT_SECONDS = 3
"""A process gets this long to exit after each signal."""

GROUP_SIGNALS = (signal.SIGHUP, signal.SIGQUIT, signal.SIGTERM)
"""A terminal or a shell sends these to the fork server too, and without it no game could be stopped.

It blocks them. If it ignored them, so would a game in its first moment, and a request to stop would be lost.
"""

_context = multiprocessing.get_context("forkserver")
_starting = threading.Lock()
# multiprocessing has no public way to move its fork server's socket, or to replace one that can no longer be reached.
_fork_server: Any = vars(forkserver)["_forkserver"]
_settings: dict[str, Any] = vars(multiprocessing.current_process())["_config"]


def start_fork_server(preload_module: str) -> None:
    _context.set_forkserver_preload([preload_module])
    _launch_fork_server()


def _launch_fork_server() -> None:
    _settings["tempdir"] = tempfile.mkdtemp(prefix="pymp-")
    atexit.register(shutil.rmtree, _settings["tempdir"], ignore_errors=True)
    forkserver.ensure_running()


def _replace_lost_fork_server() -> None:
    """A cleaner of temporary files may delete the socket. The old fork server then stays until its last game ends."""
    with suppress(OSError):
        if os.lstat(_fork_server._forkserver_address or "").st_uid == os.geteuid():
            return
    if old_pid := _fork_server._forkserver_pid:
        _fork_server._forkserver_pid = None
        os.close(_fork_server._forkserver_alive_fd)
        threading.Thread(target=os.waitpid, args=(old_pid, 0), daemon=True).start()
    _launch_fork_server()


def start(target: Callable[..., None], *args: object) -> BaseProcess:
    process = _context.Process(target=target, args=args, daemon=True)
    with _starting:
        _replace_lost_fork_server()
        process.start()
    return process


async def stop(process: BaseProcess, first_signal: signal.Signals) -> int | None:
    """Send a signal, and SIGKILL if that is not enough. Return the exit code, or None if the process still runs."""
    loop = asyncio.get_running_loop()
    exited = asyncio.Event()
    loop.add_reader(process.sentinel, exited.set)
    for signal_number in (first_signal, signal.SIGKILL):
        _send_signal(process, signal_number)
        with suppress(TimeoutError):
            await asyncio.wait_for(exited.wait(), EXIT_SECONDS)
    loop.remove_reader(process.sentinel)
    return process.exitcode


def _send_signal(process: BaseProcess, signal_number: signal.Signals) -> None:
    with suppress(ProcessLookupError):
        if process.pid is not None and process.is_alive():
            os.kill(process.pid, signal_number)
