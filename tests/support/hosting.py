"""A card room on loopback, as a real process or inside the test's own event loop."""

import asyncio
import json
import re
import subprocess
import sys
import time
from contextlib import asynccontextmanager, chdir, suppress

import asyncssh
import psutil

from lastcard.bots.levels import bot_named
from lastcard.bots.players import line_up
from lastcard.engine.house import rules_name
from lastcard.server.client import LobbyClient
from lastcard.server.desk import Desk
from lastcard.server.folder import Folder, home_of
from lastcard.server.keys import identity_of
from lastcard.server.limits import Limits
from lastcard.server.protocol import TableOptions
from lastcard.server.room import Member, Room, encode_room
from lastcard.server.rooms import Rooms
from lastcard.storage.record import Record
from tests.support.pty import Pty
from tests.support.setups import toml
from tests.support.ssh import make_key, ssh_command

CODE = "BCDFGH"
_WITH_LIMITS = """
import json, sys
from lastcard.cli import arguments, serve
serve.host(arguments.build_parser().parse_args(sys.argv[2:]), serve.Limits(**json.loads(sys.argv[1])))
"""


def store_table(data, match, people, pause=0):
    """Leave a table in the data folder, as a server that was stopped would. `people` maps names to identities."""
    setup = match.setup
    terms = TableOptions(
        setup.game.key, rules_name(setup.game, setup.rules), setup.seats, "normal", setup.target, pause, True
    )
    members = [Member(identity, name) for name, identity in people.items()]
    record = Record(match, line_up(list(people), setup.seats, "normal"))
    Folder(data).write(CODE, encode_room(Room(CODE, terms, members, record)))


def wait_until(condition, patience=30):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.01)
    return result


def running(processes):
    alive = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            alive += [process] * (process.status() != psutil.STATUS_ZOMBIE)
    return alive


class Server:
    def __init__(self, folder):
        self.folder, self.data, self.log = folder, folder / "data", folder / "log"
        self.process, self.clients = None, []

    def start(self, *flags, **limits):
        program = ("-c", _WITH_LIMITS, json.dumps(limits)) if limits else ("-m", "lastcard")
        command = [sys.executable, *program, "serve", "--port", "0", "--data", *map(str, (self.data, *flags))]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.port = int(re.search(r"ssh -p (\d+) 127.0.0.1", self.process.stdout.readline())[1])
        self.fingerprint = self.process.stdout.readline()
        return self

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self.clients:
            client.__exit__()
        if self.process:
            self.kill()

    def key(self, name):
        path = self.folder / f"key-{name}"
        return path if path.exists() else make_key(path)

    def identity(self, name):
        return identity_of(asyncssh.read_public_key(f"{self.key(name)}.pub"))

    def home(self, name):
        return self.data / home_of(self.identity(name))

    def regular(self, who, **settings):
        """A player who has been here before. Returns their identity."""
        self.home(who).mkdir(parents=True)
        (self.home(who) / "settings.toml").write_text(toml(**{"name": who, "pause": 0, "verify": False, **settings}))
        (self.home(who) / "registration.toml").write_text(toml(registered=True))
        return self.identity(who)

    def connect(self, name, *flags, **terminal):
        self.clients.append(Pty(*ssh_command(self.port, name and self.key(name), *flags), **terminal))
        return self.clients[-1]

    def ask(self, name, *flags, command=(), **options):
        """Run ssh with no terminal, and return its status and all that it printed."""
        words = [*ssh_command(self.port, name and self.key(name), *flags), *command]
        options = options or {"stdin": subprocess.DEVNULL}
        done = subprocess.run(words, capture_output=True, timeout=30, **options)
        return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


@asynccontextmanager
async def back_room(data, **limits):
    """The tables without SSH. Gives a function from an identity to that player's link."""
    rooms = Rooms(Folder(data), Limits(**limits), lambda level, breathe: bot_named(level))
    await rooms.restore()
    desk, admissions = Desk(rooms), []
    data.mkdir(exist_ok=True)

    def link(identity):
        admissions.append(desk.admit(identity))
        return LobbyClient("lobby", admissions[-1].__enter__())

    with chdir(data):
        listener = await asyncio.start_unix_server(desk.attend, "lobby")
        try:
            async with asyncio.timeout(30):
                yield link
        finally:
            rooms.close()
            listener.close()
