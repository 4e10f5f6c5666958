"""This measures a card room under load, on loopback: `python -m benchmarks.load [--seconds N] [PLAYERS...]`.

Two players are the baseline, and have a shorter run. Half play alone against a computer, and half sit in pairs at
shared tables. Every second player comes by the door for browsers, as the page does but with no browser, and the rest
by SSH. With no arguments, a last run of ten adds two nuisances, who ask for whole screens as fast as the input limit
allows: one reads them, and one has stalled.

In a room of forty or more, the last player is a veteran, who hurries through twenty hands while the others log in.
Their memory is given apart, with an equal share of the server's own.
"""

import argparse
import asyncio
import secrets
import time
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.harness import machine, percentile, scratch_home
from tools.autoplay import next_input
from tools.pty import Display
from tools.web_client import WebPlayer, web_session

with warnings.catch_warnings(action="ignore"):  # asyncssh warns of old ciphers when it is imported.
    import asyncssh

    from tools.hosting import Server, still_running, wait_until

TARGET_PLAYERS = 40
TARGET_P95_MILLISECONDS = 250
TARGET_MEGABYTES = 45
VETERAN_HANDS = 20
BASELINE_PLAYERS = 2
BASELINE_SECONDS = 15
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


DEFAULT_SCENARIOS = [Scenario(BASELINE_PLAYERS), Scenario(TARGET_PLAYERS), Scenario(10, nuisances=2)]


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

    async def hurry_through(self, hands):
        """Play this many hands with no time for thought."""
        was_over = False
        async with asyncio.timeout(15 * hands):
            while hands:
                await asyncio.sleep(0.01)
                screen = self.read_screen()
                if keys := next_input(screen, mouse=False):
                    is_over = "is over" in screen.text
                    hands -= is_over and not was_over
                    was_over = is_over
                    with suppress(TimeoutError):  # A key that comes in the middle of a change may draw nothing.
                        await asyncio.wait_for(self.time_keys(keys), 0.5)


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


async def log_in(server, number, shared, http=None, pause=1):
    """Connect a player and start their match. At a shared table, an even number opens it and the next one joins.

    A player who is given an HTTP session comes by the door for browsers.
    """
    name = f"P{number}"
    secret = secrets.token_hex(32) if http else None
    server.add_player(name, secret, pause=pause, opponents=1, points=9999, beep=False)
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


async def log_in_everybody(server, count, http):
    """Return the logins, and the veteran's process if there is one."""
    veteran = hurrying = process = None
    if count >= TARGET_PLAYERS:
        veteran = await log_in(server, count - 1, shared=False, http=http, pause=0)
        (process,) = games_of(server)
        hurrying = asyncio.create_task(veteran.client.hurry_through(VETERAN_HANDS))
    pairs = max(1, count // 4)
    players = []
    for number in range(count - bool(veteran)):
        players.append(await log_in(server, number, shared=number < 2 * pairs, http=http if number % 2 else None))
    if veteran:
        await hurrying
        players.append(veteran)
    return players, process


def games_of(server):
    """Each game is a child of the fork server."""
    return [game for helper in psutil.Process(server.process.pid).children() for game in helper.children()]


def megabytes(processes):
    return sum(process.memory_full_info().pss for process in processes) / MEGABYTE


def verdict(figure, target):
    return f"{figure:.1f} against {target}, {'met' if figure <= target else 'MISSED'}"


async def measure(server, scenario, http, seconds):
    """Print the figures of one run, and return the processes that were measured."""
    players, veteran = await log_in_everybody(server, scenario.players, http)
    # The list is made before the nuisances log in, so that their own games are not counted.
    processes = [psutil.Process(server.process.pid), *server.children]
    common = set(processes) - set(games_of(server))
    nuisances = []
    for number in range(scenario.nuisances):
        nuisances.append(await log_in(server, scenario.players + number, shared=False))
    floods = [asyncio.create_task(login.client.flood(stalled=number > 0)) for number, login in enumerate(nuisances)]

    cpu_before, common_before, own_before = cpu_seconds(processes), cpu_seconds(common), time.process_time()
    started_at = time.monotonic()
    deadline = started_at + seconds
    games = [login.client.play(Random(number), deadline) for number, login in enumerate(players)]
    latencies = []
    by_door = {SshClient.DOOR: [], WebClient.DOOR: []}
    for login, players_latencies in zip(players, await asyncio.gather(*games), strict=True):
        latencies.extend(players_latencies)
        by_door[login.client.DOOR].extend(players_latencies)
    elapsed = time.monotonic() - started_at

    cpu, common_cpu = cpu_seconds(processes) - cpu_before, cpu_seconds(common) - common_before
    own_cpu = time.process_time() - own_before
    pss, common_pss = megabytes(processes), megabytes(common)
    still_flooding = [task for task in floods if not task.done()]
    count = scenario.players
    print(
        f"{count} players, {len(still_flooding)} nuisances,",
        f"an input each every {elapsed * count / len(latencies):.1f} s:",
        f"key to screen median {median(latencies):.0f} ms, p95 {percentile(latencies, 0.95):.0f} ms;",
        f"login {median(login.milliseconds for login in players):.0f} ms;",
        f"PSS {pss:.0f} MB, {pss / count:.1f} each, of which the server's own is {common_pss:.0f} MB",
    )
    print(
        f"  {1000 * cpu / len(latencies):.0f} ms of processor time an input; {cpu / elapsed:.0%} of a core,",
        f"of which the server's own is {common_cpu / elapsed:.0%}; the clients take {own_cpu / elapsed:.0%} more",
    )
    for door, timings in by_door.items():
        if timings:
            print(f"  {door}: median {median(timings):.0f} ms, p95 {percentile(timings, 0.95):.0f} ms")
    if veteran:
        print(f"  p95 in ms: {verdict(percentile(latencies, 0.95), TARGET_P95_MILLISECONDS)}")
        print(f"  MB each: {verdict(pss / count, TARGET_MEGABYTES)}")
        print(
            f"  MB after {VETERAN_HANDS} hands: {verdict(megabytes([veteran]) + common_pss / count, TARGET_MEGABYTES)}"
        )
    for login in players + nuisances:
        await login.client.leave()
    return processes


async def measure_both_doors(server, scenario, seconds):
    async with web_session() as http:
        return await measure(server, scenario, http, seconds)


def run(scenario, seconds):
    with scratch_home() as home, Server(Path(home)) as server:
        everybody = scenario.players + scenario.nuisances
        server.start("--web-port", 0, "--max-per-address", everybody, "--max-connections", everybody)
        processes = asyncio.run(measure_both_doors(server, scenario, seconds))
        wait_until(lambda: len(still_running(server.children)) <= HELPER_PROCESSES)
        server.process.terminate()
        server.process.wait(30)
        time.sleep(1)  # The helpers exit only once they notice that the server has.
        print(f"  processes left afterwards: {len(still_running(processes))}", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("players", type=int, nargs="*")
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    if any(players < 2 for players in args.players):
        parser.error("it takes at least two players, because the first two share a table")
    print(machine())
    for scenario in [Scenario(players) for players in args.players] or DEFAULT_SCENARIOS:
        run(scenario, min(args.seconds, BASELINE_SECONDS) if scenario.players <= BASELINE_PLAYERS else args.seconds)


if __name__ == "__main__":
    main()
