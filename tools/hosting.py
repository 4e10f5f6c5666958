"""These helpers run a card room on loopback, as a real process or inside the test's own event loop."""

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, chdir, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Self

import asyncssh
import psutil

from lastcard.bots.players import line_up
from lastcard.engine.match import Match
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import TableOptions
from lastcard.server.data_folder import DataFolder, home_of
from lastcard.server.identity import browser_identity, key_identity
from lastcard.server.limits import Limits
from lastcard.server.lobby import Lobby
from lastcard.server.lobby_api import LobbyApi
from lastcard.server.table import Member, Table
from lastcard.server.table_file import encode_table
from lastcard.storage.record import Record
from tools.pty import Pty
from tools.setups import toml
from tools.ssh import make_key, ssh_command

CODE = "BCDFGH"
TIMEOUT_SECONDS = 30
SERVE_WITH_CHANGES = """
import json, secrets, sys
from lastcard.cli import arguments, serve
from lastcard.server.limits import Limits

seed, limits = json.loads(sys.argv[1])
if seed is not None:
    secrets.randbelow = lambda bound: seed % bound
serve.run_with_limits(arguments.build_parser().parse_args(sys.argv[2:]), Limits(**limits))
"""
"""The seed of the deals and most limits have no flag, so a test that sets one starts the server with this program."""


def store_table(
    data: Path, match: Match, people: Mapping[str, str], pause: int = 0, public: bool = True, **options: Any
) -> None:
    """Leave a table in the data folder, as a server that was stopped would. `people` maps names to identities."""
    setup = match.setup
    chosen = TableOptions(
        game=setup.game.key,
        rules=setup.game.rules_name(setup.rules),
        seats=setup.seats,
        level="normal",
        points=setup.target,
        pause=pause,
        public=public,
        **options,
    )
    members = [Member(identity, name) for name, identity in people.items()]
    record = Record(match, line_up(list(people), setup.seats, "normal"))
    DataFolder(data).write_table(CODE, encode_table(Table(CODE, chosen, members, record)))


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.01)


def still_running(processes: Iterable[psutil.Process]) -> list[psutil.Process]:
    alive = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                alive.append(process)
    return alive


@dataclass(frozen=True)
class SshResult:
    status: int
    output: str


class Server:
    """This runs `lastcard serve`, and connects to it with OpenSSH. A player whose name is None is a guest."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "log"
        self.clients: list[Pty] = []
        self._is_running = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for client in self.clients:
            client.__exit__()
        if self._is_running:
            self.kill()

    def start(self, *flags: object, launcher: Sequence[str] = (), seed: int | None = None, **limits: object) -> Self:
        """The server gets a process group of its own, as it would from a shell."""
        program = ["-m", "lastcard"]
        if limits or seed is not None:
            program = ["-c", SERVE_WITH_CHANGES, json.dumps([seed, limits])]
        command = [*launcher, sys.executable, *program, "serve", "--port", "0", "--data", str(self.data)]
        command += [str(flag) for flag in flags]
        with self.log.open("a") as log:
            self.process = self._launch(command, log)
        self._is_running = True
        assert self.process.stdout
        address = re.search(r"ssh -p (\d+) 127.0.0.1", self.process.stdout.readline())
        assert address, f"The server did not start:\n{self.log.read_text()}"
        self.port = int(address[1])
        self.fingerprint = self.process.stdout.readline()
        if "--web-port" in flags:
            self.url = self.process.stdout.readline().split()[-1]
        return self

    def _launch(self, command: list[str], log: IO[str]) -> subprocess.Popen[str]:
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, text=True, process_group=0
        )

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()
        self._is_running = False

    @property
    def children(self) -> list[psutil.Process]:
        return list(psutil.Process(self.process.pid).children(recursive=True))

    def key(self, name: str) -> Path:
        path = self.folder / f"key-{name}"
        if not path.exists():
            make_key(path)
        return path

    def identity(self, name: str) -> str:
        public_key = asyncssh.read_public_key(f"{self.key(name)}.pub")
        return key_identity(public_key.public_data)

    def home(self, name: str) -> Path:
        return self.data / home_of(self.identity(name))

    def add_player(self, player: str, secret: str | None = None, **settings: object) -> str:
        """Make the files of a player who has been here before, and return their identity. A browser has a secret."""
        identity = browser_identity(secret) if secret else self.identity(player)
        home = self.data / home_of(identity)
        home.mkdir(parents=True)
        settings = {"name": player, "pause": 0, "verify": False, **settings}
        (home / "settings.toml").write_text(toml(**settings))
        (home / "registration.toml").write_text(toml(registered=True))
        return identity

    def connect(self, name: str | None, *flags: str, **terminal: Any) -> Pty:
        client = Pty(*self._ssh_command(name, flags), **terminal)
        self.clients.append(client)
        return client

    def run_ssh(self, name: str | None, *flags: str, command: Sequence[str] = (), typed: bytes = b"") -> SshResult:
        """Run ssh with no terminal, and wait for it to exit."""
        arguments = [*self._ssh_command(name, flags), *command]
        done = subprocess.run(arguments, input=typed, capture_output=True, timeout=TIMEOUT_SECONDS)
        return SshResult(done.returncode, (done.stdout + done.stderr).decode(errors="replace"))

    def _ssh_command(self, name: str | None, flags: Sequence[str]) -> list[str]:
        key = None
        if name is not None:
            key = self.key(name)
        return ssh_command(self.port, key, *flags)


@asynccontextmanager
async def lobby_without_ssh(data: Path, **limits: Any) -> AsyncIterator[Callable[[str], LobbyClient]]:
    """Run the lobby in this event loop. Give a function that makes a `LobbyClient` for an identity."""
    lobby = Lobby(DataFolder(data), Limits(**limits))
    await lobby.restore()
    api = LobbyApi(lobby, Limits(**limits))
    data.mkdir(exist_ok=True)

    with chdir(data), ExitStack() as tokens:

        def client_for(identity: str) -> LobbyClient:
            token = tokens.enter_context(api.issue_token(identity))
            return LobbyClient("lobby", token)

        listener = await asyncio.start_unix_server(api.handle_connection, "lobby")
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                yield client_for
        finally:
            lobby.close()
            listener.close()
