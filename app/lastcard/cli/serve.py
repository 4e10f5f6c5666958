"""`lastcard serve`."""

import logging
import socket
import warnings
from argparse import Namespace
from importlib.util import find_spec

from lastcard.cli import visitor
from lastcard.engine.errors import LastcardError
from lastcard.profile.paths import user_paths
from lastcard.server.limits import Limits

NO_EXTRA = 'serve needs the server extra. In your clone of Lastcard, run: pip install ".[server]"'


def run(args: Namespace) -> int:
    chosen = {"connections": args.max_connections, "per_address": args.max_per_address}
    return host(args, Limits(**{name: value for name, value in chosen.items() if value}))


def host(args: Namespace, limits: Limits) -> int:
    if not find_spec("asyncssh"):
        raise LastcardError(NO_EXTRA)
    warnings.filterwarnings("ignore", module="asyncssh")  # It warns of old ciphers that it still carries.
    from lastcard.server.listener import serve

    data = args.data or user_paths().server

    def announce(port: int, fingerprint: str) -> None:
        name = socket.gethostname() if args.host in ("", "0.0.0.0", "::") else args.host
        lines = [
            f"Lastcard is open. Connect with: ssh -p {port} {name}",
            f"Host key: {fingerprint}",
            f"Data: {data}",
            f"Only the keys in {args.authorized_keys} get in." if args.authorized_keys else "Anybody gets in.",
        ]
        if name in ("127.0.0.1", "::1", "localhost"):
            lines.append("Only this machine can connect. For others, add --host 0.0.0.0")
        print(*lines, sep="\n", flush=True)

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%F %T", level=logging.WARNING)
    logging.getLogger("lastcard").setLevel(logging.INFO)
    serve(data, args.host, args.port, args.authorized_keys, limits, visitor.main, "lastcard.cli.preload", announce)
    return 0
