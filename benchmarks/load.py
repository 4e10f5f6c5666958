"""This measures a card room under load, on loopback: `python -m benchmarks.load [PLAYERS...]`.

Two players are the baseline. Half play alone against a computer, and half sit in pairs at shared tables. Every
second player comes by the door for browsers, as the page does but with no browser, and the rest by SSH. With no
arguments, a last run of ten adds two nuisances, who ask for whole screens as fast as the input limit allows: one
reads them, and one has stalled.
"""

import asyncio
import secrets
import sys
import time
import warnings
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.harness import machine, percentile, scratch_home
from tests.support.autoplay import next_input
from tests.support.pty import Display
from tests.support.web_client import WebPlayer, web_session

with warnings.catch_warnings(action="ignore"):  # asyncssh warns of old ciphers when it is imported.
    import asyncssh

    from tests.support.hosting import Server, still_running, wait_until

RUN_SECONDS = 60
# A player thinks for this long before each input. The other seat's turn comes on top.
LEAST_THINKING_SECONDS = 1.0
MOST_THINKING_SECONDS = 3.0
HELPER_PROCESSES = 2
"""multiprocessing keeps a fork server and a resource tracker."""
REDRAW_KEY = b"\x0c"
MEGABYTE = 2**20


@dataclass(frozen=True)
class Scenario:
    players: int
    nuisances: int = 0


DEFAULT_SCENARIOS = [Scenario(2), Scenario(10), Scenario(100), Scenario(10, nuisances=2)]


class Client:
    """It reads its screen only when it is about to act, so that the reading delays few of the others' timings."""

    def __init__(self):
        self._display = Display()
        self._unread = b""
        self._frame_arrived = None

    def receive(self, data):
        self._unread += data
        if self._frame_arrived is None or self._frame_arrived.done():
            return
        # Each frame ends by placing the cursor, and a bell may follow.
        if self._unread.rstrip(b"\a").endswith(b"H"):
            self._frame_arrived.set_result(time.perf_counter())

    def read_screen(self):
        if self._unread:
            self._display.feed(self._unread)
            self._unread = b""
        return self._display

    async def wait_for(self, text):
        async with asyncio.timeout(60):
            while text not in self.read_screen().text:
                await asyncio.sleep(0.02)

    async def answer(self, text, keys):
        await self.wait_for(text)
        await self.send(keys)

    async def time_keys(self, keys):
        """Return the milliseconds from sending the keys to the end of the next frame."""
        self._frame_arrived = asyncio.get_running_loop().create_future()
        sent_at = time.perf_counter()
        await self.send(keys)
        arrived_at = await asyncio.wait_for(self._frame_arrived, 30)
        return 1000 * (arrived_at - sent_at)

    async def play(self, rng, deadline):
        """Play until the deadline, and return the latency of each input."""
        latencies = []
        while time.monotonic() < deadline:
            await asyncio.sleep(rng.uniform(LEAST_THINKING_SECONDS, MOST_THINKING_SECONDS))
            screen = self.read_screen()
            keys = next_input(screen, mouse=False)
            if keys and "Waiting for" not in screen.text:
                latencies.append(await self.time_keys(keys))
        return latencies


class SshClient(Client, asyncssh.SSHClientSession):
    DOOR = "SSH"

    async def connect(self, port, key):
        self._connection = await asyncssh.connect(
            "127.0.0.1", port, known_hosts=None, config=None, agent_path=None, client_keys=[key]
        )
        self._channel, _ = await self._connection.create_session(
            lambda: self, encoding=None, term_type="xterm-256color", term_size=(80, 24), env={"COLORTERM": "truecolor"}
        )

    def data_received(self, data, datatype):
        self.receive(data)

    async def send(self, keys):
        self._channel.write(keys.encode())

    async def leave(self):
        self._connection.abort()

    async def flood(self, stalled):
        if stalled:
            self._channel.pause_reading()
        while not self._channel.is_closing():
            self._channel.write(REDRAW_KEY * 5)
            self._unread = b""
            await asyncio.sleep(0.01)


class WebClient(Client):
    DOOR = "web"

    async def connect(self, http, url, secret):
        self._page = await WebPlayer(http, url, secret).connect()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self._page.socket:
            if isinstance(message.data, bytes):
                self.receive(message.data)

    async def send(self, keys):
        await self._page.send(keys)

    async def leave(self):
        await self._page.socket.close()


@dataclass(frozen=True)
class Login:
    client: Client
    milliseconds: float


async def log_in(server, number, shared, http=None):
    """Connect a player and start their match. At a shared table, an even number opens it and the next one joins.

    A player who is given an HTTP session comes by the door for browsers.
    """
    name = f"P{number}"
    secret = secrets.token_hex(32) if http else None
    server.add_player(name, secret, pause=1, opponents=1, points=9999, beep=False)
    started_at = time.perf_counter()
    if http:
        client = WebClient()
        await client.connect(http, server.url, secret)
    else:
        client = SshClient()
        await client.connect(server.port, server.key(name))
    await client.wait_for("CRAZY EIGHTS")
    milliseconds = 1000 * (time.perf_counter() - started_at)

    if not shared:
        await client.send("o")
        await client.answer("Parameters okay?", "\r")
    elif number % 2 == 0:
        await client.send("l")
        await client.answer("NEW TABLE", "n")
        await client.answer("Open this table?", "\r")
        await client.wait_for("START")
    else:
        await client.send("l")
        await client.answer("JOIN", "j")
    return Login(client, milliseconds)


def cpu_seconds(processes):
    total = 0.0
    for process in processes:
        times = process.cpu_times()
        total += times.user + times.system
    return total


async def measure(server, scenario, http):
    """Print the figures of one run, and return the processes that were measured."""
    pairs = max(1, scenario.players // 4)
    players = []
    for number in range(scenario.players):
        players.append(await log_in(server, number, shared=number < 2 * pairs, http=http if number % 2 else None))
    # The list is made before the nuisances log in, so that their own games are not counted.
    processes = [psutil.Process(server.process.pid), *server.children]
    nuisances = []
    for number in range(scenario.nuisances):
        nuisances.append(await log_in(server, scenario.players + number, shared=False))
    floods = [asyncio.create_task(login.client.flood(stalled=number > 0)) for number, login in enumerate(nuisances)]

    cpu_before = cpu_seconds(processes)
    started_at = time.monotonic()
    deadline = started_at + RUN_SECONDS
    games = [login.client.play(Random(number), deadline) for number, login in enumerate(players)]
    latencies = []
    by_door = {SshClient.DOOR: [], WebClient.DOOR: []}
    for login, players_latencies in zip(players, await asyncio.gather(*games), strict=True):
        latencies.extend(players_latencies)
        by_door[login.client.DOOR].extend(players_latencies)
    elapsed = time.monotonic() - started_at

    memory = [process.memory_full_info() for process in processes]
    pss = sum(info.pss for info in memory) / MEGABYTE
    rss = sum(info.rss for info in memory) / MEGABYTE
    share_of_core = (cpu_seconds(processes) - cpu_before) / elapsed
    still_flooding = [task for task in floods if not task.done()]
    count = scenario.players
    print(
        f"{count} players, {len(still_flooding)} nuisances,",
        f"an input each every {elapsed * count / len(latencies):.1f} s:",
        f"key to screen median {median(latencies):.0f} ms, p95 {percentile(latencies, 0.95):.0f} ms;",
        f"login {median(login.milliseconds for login in players):.0f} ms; {share_of_core:.0%} of a core;",
        f"PSS {pss:.0f} MB, {pss / count:.1f} each (RSS {rss / count:.1f} each)",
    )
    for door, timings in by_door.items():
        if timings:
            print(f"  {door}: median {median(timings):.0f} ms, p95 {percentile(timings, 0.95):.0f} ms")
    for login in players + nuisances:
        await login.client.leave()
    return processes


async def measure_both_doors(server, scenario):
    async with web_session() as http:
        return await measure(server, scenario, http)


def run(scenario):
    with scratch_home() as home, Server(Path(home)) as server:
        server.start("--web-port", 0, "--max-per-address", scenario.players + scenario.nuisances)
        processes = asyncio.run(measure_both_doors(server, scenario))
        wait_until(lambda: len(still_running(server.children)) <= HELPER_PROCESSES)
        server.process.terminate()
        server.process.wait(30)
        time.sleep(1)  # The helpers exit only once they notice that the server has.
        print(f"  processes left afterwards: {len(still_running(processes))}", flush=True)


def main():
    print(machine())
    scenarios = [Scenario(int(players)) for players in sys.argv[1:]]
    if not scenarios:
        scenarios = DEFAULT_SCENARIOS
    for scenario in scenarios:
        run(scenario)


if __name__ == "__main__":
    main()
