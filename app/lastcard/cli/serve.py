"""`lastcard serve` opens a card room that players reach over SSH, or in a browser."""

import logging
import os
import socket
import sys
import warnings
from argparse import Namespace
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from lastcard.cli import exit_status
from lastcard.engine.errors import LastcardError
from lastcard.profile.paths import NoHomeFolder, user_paths
from lastcard.room.addresses import EVERY_ADDRESS, RoomAddresses, WebOptions
from lastcard.server.capacity import players_served
from lastcard.server.limits import Limits

NO_EXTRA = 'serve needs the server extra. In your clone of Lastcard, run: pip install ".[server]"'
NO_WEB_EXTRA = '--web-port needs the web extra. In your clone of Lastcard, run: pip install ".[web]"'
NEEDS_UNIX = "serve needs Unix, such as Linux, macOS or WSL. From Windows you can join a card room with ssh"
BLAS_THREAD_VARIABLES = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
LOOPBACK = ("127.0.0.1", "::1", "localhost")


def run(args: Namespace) -> int:
    if sys.platform == "win32":
        raise LastcardError(NEEDS_UNIX)
    limits = Limits(connections=args.max_connections or players_served())
    if args.max_per_address is not None:
        limits = replace(limits, per_address=args.max_per_address)
    # A host who expects a crowd from one address expects it on the first day too.
    limits = replace(limits, new_players=args.max_new_players or max(limits.new_players, limits.per_address))
    if args.max_player_mb is not None:
        limits = replace(limits, player_megabytes=args.max_player_mb)
    return run_with_limits(args, limits)


def run_with_limits(args: Namespace, limits: Limits) -> int:
    web = _web_options(args)
    if web is not None and not (find_spec("textual_serve") and find_spec("asyncssh")):
        raise LastcardError(NO_WEB_EXTRA)
    if find_spec("asyncssh") is None:
        raise LastcardError(NO_EXTRA)
    warnings.filterwarnings("ignore", module="asyncssh")  # It warns of old ciphers that it still carries.
    # numpy reads these as it is imported. Its networks are too small to gain by threads, which each game would start.
    os.environ.update(dict.fromkeys(BLAS_THREAD_VARIABLES, "1"))
    # These import asyncssh and modules that only Unix has, so they have to follow the checks.
    from lastcard.cli import hosted_game
    from lastcard.server.listener import serve

    try:
        data = args.data or user_paths().server
    except NoHomeFolder as error:
        raise LastcardError(f"{error}, or name one with --data") from error
    addresses = args.public_host
    if addresses is None:
        addresses = RoomAddresses(socket.gethostname() if args.host in EVERY_ADDRESS else args.host)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%F %T", level=logging.WARNING)
    logging.getLogger("lastcard").setLevel(logging.INFO)
    serve(
        data=data,
        host=args.host,
        port=args.port,
        web=web,
        addresses=addresses,
        authorized_keys_file=args.authorized_keys,
        limits=limits,
        game_main=hosted_game.main,
        preload_module="lastcard.cli.preload",
        announce=partial(_announce, args, data, addresses, web, limits),
    )
    return exit_status.SUCCESS


def _web_options(args: Namespace) -> WebOptions | None:
    if args.web_port is None:
        if args.web_host or args.web_url or args.web_proxy:
            raise LastcardError("--web-host, --web-url and --web-proxy need --web-port")
        return None
    return WebOptions(args.web_host or LOOPBACK[0], args.web_port, args.web_url or "", args.web_proxy)


def _announce(
    args: Namespace, data: Path, addresses: RoomAddresses, web: WebOptions | None, limits: Limits, fingerprint: str
) -> None:
    lines = [
        f"Lastcard is open. Connect with: {addresses.ssh_command()}",
        f"Host key: {fingerprint}",
        f"Data: {data}",
    ]
    if web is not None:
        lines.insert(2, f"In a browser: {addresses.web}")
    if args.authorized_keys is None:
        lines.append("Anybody gets in.")
    else:
        lines.append(f"Only the keys in {args.authorized_keys} get in.")
    why = "" if args.max_connections else ", to suit this machine. --max-connections changes that"
    lines.append(f"Up to {limits.connections} can play at once{why}.")
    if args.host in LOOPBACK:
        lines.append("Only this machine can connect. For others, add --host 0.0.0.0")
    if web is not None and web.host in LOOPBACK and not web.url:
        lines.append("Only this machine's browsers can connect. For others, add --web-host 0.0.0.0, or use a proxy")
    print("\n".join(lines), flush=True)
