"""This opens the card room, listens until a signal comes, and closes it."""

import asyncio
import logging
import os
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from typing import Any

import asyncssh

from lastcard.engine.errors import LastcardError
from lastcard.room.addresses import EVERY_ADDRESS, RoomAddresses, WebOptions, web_url
from lastcard.server import processes
from lastcard.server.admission import Admission
from lastcard.server.data_folder import LOBBY_SOCKET, DataFolder
from lastcard.server.keys import AuthorizedKeys, load_host_key
from lastcard.server.limits import Limits
from lastcard.server.lobby import Lobby
from lastcard.server.lobby_api import LobbyApi
from lastcard.server.player_context import GameMain
from lastcard.server.ssh.auth import SshAuth
from lastcard.server.state import ServerState
from lastcard.server.web.joined_browsers import JoinedBrowsers

log = logging.getLogger("lastcard")

Announce = Callable[[str], None]
"""Such a function is given the host key's fingerprint, once players can connect."""

EXPIRY_CHECK_SECONDS = 60
SPARE_CONNECTIONS = 200
FILES_FOR_THE_SERVER = 1024
FILES_PER_CONNECTION = 8
CLOSING = "The card room is closing for now. Saved matches and shared tables carry on when it is back."
SSH_OPTIONS: dict[str, Any] = {
    "server_version": "Lastcard",
    "config": None,
    # The game reads raw bytes, as it does from a terminal.
    "encoding": None,
    "line_editor": False,
    "agent_forwarding": False,
    "x11_forwarding": False,
    "gss_host": None,
    "compression_algs": None,
    "login_timeout": 0,  # SshAuth has a timer of its own, which tells the player why.
    # asyncssh would turn players away without a word. Admission and SshAuth have these two limits, and explain them.
    "max_startups": None,
    "max_auth_tries": None,
    "keepalive_interval": 30,
    "keepalive_count_max": 4,
    "window": 32768,
}


def serve(
    *,
    data: Path,
    host: str,
    port: int,
    web: WebOptions | None,
    addresses: RoomAddresses,
    authorized_keys_file: Path | None,
    limits: Limits,
    game_main: GameMain,
    preload_module: str,
    announce: Announce,
) -> None:
    """Run the card room until a signal closes it."""
    authorized_keys = AuthorizedKeys(authorized_keys_file.absolute()) if authorized_keys_file else None
    folder = DataFolder(data.absolute())
    os.environ.setdefault("HOME", str(folder.root))  # asyncssh needs there to be a home, but reads nothing in it.
    os.umask(0o077)  # A table's file shows every card, so other users of the machine may read nothing.
    _raise_open_file_limit(FILES_FOR_THE_SERVER + FILES_PER_CONNECTION * (limits.connections + SPARE_CONNECTIONS))
    try:
        with folder.locked():
            processes.start_fork_server(preload_module)
            lobby = Lobby(folder, limits)
            admission = Admission(limits, SPARE_CONNECTIONS)
            state = ServerState(
                folder, limits, lobby, LobbyApi(lobby, limits), game_main, authorized_keys, admission, addresses
            )
            asyncio.run(_listen(state, host, port, web, announce))
    except OSError as error:
        path = error.filename or data
        raise LastcardError(f"cannot use {path}: {error.strerror}") from error


def _raise_open_file_limit(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    with suppress(ValueError, OSError):  # With the old limit the server still runs, for fewer players.
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _close_on_signals(closing: asyncio.Event) -> None:
    signals = [signal.SIGTERM, signal.SIGINT, signal.SIGQUIT]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Under nohup, the room outlasts its terminal.
        signals.append(signal.SIGHUP)
    for signal_number in signals:
        asyncio.get_running_loop().add_signal_handler(signal_number, closing.set)


async def _listen(state: ServerState, host: str, port: int, web: WebOptions | None, announce: Announce) -> None:
    host_key = load_host_key(state.folder.host_key)
    closing = asyncio.Event()
    _close_on_signals(closing)

    await state.lobby.restore()
    joined = JoinedBrowsers(state.folder, state.lobby, state.lobby_api.join_codes)
    await joined.restore()
    with chdir(state.folder.root):
        lobby_server = await asyncio.start_unix_server(
            state.lobby_api.handle_connection, LOBBY_SOCKET, backlog=state.limits.connections + SPARE_CONNECTIONS
        )
    ssh_server = await _start_ssh_server(state, host, port, host_key)
    if not state.addresses.ssh_port:
        state.addresses.ssh_port = ssh_server.get_port()
    web_server = await _start_web_server(state, web, joined) if web else None
    announce(host_key.get_fingerprint())

    while not closing.is_set():
        await state.lobby.remove_expired_tables()
        await state.lobby_api.collect_results()
        with suppress(TimeoutError):
            await asyncio.wait_for(closing.wait(), EXPIRY_CHECK_SECONDS)

    log.info("Closing")
    ssh_server.close()
    if web_server:
        web_server.close()
    for end_session in state.sessions.values():
        end_session(CLOSING)
    await asyncio.gather(*state.sessions)
    state.lobby.close()
    lobby_server.close()


def _where(host: str, port: int) -> dict[str, Any]:
    """Return the arguments for listening. On a socket of asyncio's own making, "::" would shut out IPv4."""
    if host == "::" and socket.has_dualstack_ipv6():
        return {"sock": socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=True)}
    return {"host": host, "port": port}


async def _start_ssh_server(
    state: ServerState, host: str, port: int, host_key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.create_server(
            partial(SshAuth, state), **_where(host, port), server_host_keys=[host_key], **SSH_OPTIONS
        )
    except (OSError, UnicodeError) as error:
        raise LastcardError(f"cannot listen on {host} port {port}: {_explain(error)}") from error


async def _start_web_server(state: ServerState, web: WebOptions, joined: JoinedBrowsers) -> asyncio.Server:
    from lastcard.server.web.door import WebDoor  # This needs the web extra.

    try:
        server = await WebDoor(state, web, joined).open(_where(web.host, web.port))
    except (OSError, UnicodeError) as error:
        raise LastcardError(f"cannot listen on {web.host} port {web.port}: {_explain(error)}") from error
    name = web.host
    if name in EVERY_ADDRESS:
        name = state.addresses.ssh_host
    state.addresses.web = web.url or web_url("http", name, server.sockets[0].getsockname()[1])
    return server


def _explain(error: OSError | UnicodeError) -> str:
    # A host name that cannot be looked up gives a negative number, and one that is malformed gives none.
    if isinstance(error, OSError) and error.errno is not None and error.errno > 0:
        return os.strerror(error.errno)
    return "it is not an address of this machine"
