"""Opens the card room, and closes it."""

import asyncio
import logging
import os
import resource
import signal
from collections.abc import Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path

import asyncssh

from lastcard.engine.errors import LastcardError
from lastcard.play.budget import Budget
from lastcard.server import processes
from lastcard.server.desk import Desk
from lastcard.server.door import Door
from lastcard.server.folder import RUN, SOCKET, Folder
from lastcard.server.hall import Entry, Hall
from lastcard.server.keys import GuestList, host_key
from lastcard.server.limits import Limits
from lastcard.server.rooms import Rooms

log = logging.getLogger("lastcard")

TIDY_SECONDS = 60
FILES_EACH = 8
CLOSING = "The card room is closing for now. Saved matches and shared tables carry on when it is back."
SSH_OPTIONS = {
    "server_version": "Lastcard", "encoding": None, "line_editor": False, "agent_forwarding": False,
    "x11_forwarding": False, "gss_host": None, "compression_algs": None, "login_timeout": 0,
    "keepalive_interval": 30, "keepalive_count_max": 4, "window": 32768, "config": None,
}  # fmt: skip


def _allow_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _listen(hall: Hall, host: str, port: int, announce: Callable[[int, str], None]) -> None:
    key, closing = host_key(hall.folder.host_key), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, closing.set)
    await hall.rooms.restore()
    with chdir(hall.folder.root):
        desk = await asyncio.start_unix_server(hall.desk.attend, SOCKET, backlog=hall.limits.connections)
    try:
        front = await asyncssh.create_server(partial(Door, hall), host, port, server_host_keys=[key], **SSH_OPTIONS)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None) or 0
        reason = os.strerror(code) if code > 0 else "it is not an address of this machine"
        raise LastcardError(f"cannot listen on {host} port {port}: {reason}") from error
    announce(front.get_port(), key.get_fingerprint())
    while not closing.is_set():
        await hall.rooms.tidy()
        with suppress(TimeoutError):
            await asyncio.wait_for(closing.wait(), TIDY_SECONDS)
    log.info("Closing")
    front.close()
    for dismiss in hall.games.values():
        dismiss(CLOSING)
    await asyncio.gather(*hall.games)
    hall.rooms.close()
    desk.close()


def serve(
    data: Path,
    host: str,
    port: int,
    authorized_keys: Path | None,
    limits: Limits,
    entry: Entry,
    preload: str,
    announce: Callable[[int, str], None],
) -> None:
    """`announce` is given the port and the host key's fingerprint once players can connect."""
    guest_list = GuestList(authorized_keys.absolute()) if authorized_keys else None
    folder = Folder(data.absolute())
    os.umask(0o077)
    _allow_files(1024 + FILES_EACH * limits.connections)
    try:
        with folder.claimed():
            processes.prepare(preload)
            budget = Budget(folder.root / RUN, limits.thinkers)
            rooms = Rooms(folder, limits, partial(processes.summon, budget))
            asyncio.run(
                _listen(Hall(folder, limits, budget, rooms, Desk(rooms), entry, guest_list), host, port, announce)
            )
    except OSError as error:
        raise LastcardError(f"cannot use {error.filename or data}: {error.strerror}") from error
