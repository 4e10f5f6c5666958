"""A card room under load, on loopback: `python -m benchmarks.load [PLAYERS...]`. Two players are the baseline.

Half play alone against a computer, and half sit in pairs at shared tables. With no arguments, a last run of ten adds
two nuisances, who ask for whole screens as fast as the input limit allows: one reads them, and one has stalled.
"""

import asyncio
import sys
import time
import warnings
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.harness import machine, percentile, scratch_home
from tests.support.autoplay import next_input
from tests.support.pty import Display

with warnings.catch_warnings(action="ignore"):
    import asyncssh

    from tests.support.hosting import Server, running, wait_until

SECONDS = 60
THINKING = (1.0, 3.0)
"""Seconds before each input. The other seat's turn comes on top."""


class Client(asyncssh.SSHClientSession):
    """It reads its screen only when it is about to act, so that the reading delays few of the others' timings."""

    def __init__(self):
        self.display, self._unread, self._frame = Display(), b"", None

    def connection_made(self, chan):
        self._channel = chan

    def data_received(self, data, datatype):
        self._unread += data
        if self._frame and not self._frame.done() and self._unread.rstrip(b"\a").endswith(b"H"):
            self._frame.set_result(time.perf_counter())

    def look(self):
        if self._unread:
            self.display.feed(self._unread)
            self._unread = b""
        return self.display

    async def answer(self, text, keys):
        async with asyncio.timeout(60):
            while text not in self.look().text:
                await asyncio.sleep(0.02)
        self._channel.write(keys.encode())

    async def timed(self, keys):
        self._frame, start = asyncio.get_running_loop().create_future(), time.perf_counter()
        self._channel.write(keys.encode())
        return 1000 * (await asyncio.wait_for(self._frame, 30) - start)

    async def pester(self, stalled):
        if stalled:
            self._channel.pause_reading()
        while not self._channel.is_closing():
            self._channel.write(b"\x0c" * 5)
            self._unread = b""
            await asyncio.sleep(0.01)

    async def play(self, rng, until):
        times = []
        while time.monotonic() < until:
            await asyncio.sleep(rng.uniform(*THINKING))
            if (keys := next_input(self.look(), mouse=False)) and "Waiting for" not in self.display.text:
                times.append(await self.timed(keys))
        return times


async def arrive(server, number, shared):
    name = f"P{number}"
    server.regular(name, pause=1, opponents=1, points=9999, beep=False)
    options = {"known_hosts": None, "config": None, "agent_path": None, "client_keys": [server.key(name)]}
    start = time.perf_counter()
    connection = await asyncssh.connect("127.0.0.1", server.port, **options)
    terminal = {"term_type": "xterm-256color", "term_size": (80, 24), "env": {"COLORTERM": "truecolor"}}
    _, client = await connection.create_session(Client, encoding=None, **terminal)
    await client.answer("Choose a game", "l" if shared else "o")
    login = 1000 * (time.perf_counter() - start)
    if not shared:
        await client.answer("Parameters okay?", "\r")
    elif number % 2:
        await client.answer("JOIN", "j")
    else:
        await client.answer("NEW TABLE", "n")
        await client.answer("Open this table?", "\r")
        await client.answer("START", "")
    return connection, client, login


def megabytes(processes, kind):
    return sum(getattr(process.memory_full_info(), kind) for process in processes) / 2**20


async def measure(server, players, nuisances):
    paired = max(2, players // 4 * 2)
    connections, clients, logins = zip(*[await arrive(server, n, n < paired) for n in range(players)], strict=True)
    everyone = [psutil.Process(server.process.pid), *server.children]
    pests = [await arrive(server, players + n, shared=False) for n in range(nuisances)]
    pestering = [asyncio.create_task(client.pester(stalled=n)) for n, (_, client, _) in enumerate(pests)]

    def cpu():
        return sum(sum(process.cpu_times()[:2]) for process in everyone)

    before, start = cpu(), time.monotonic()
    each = await asyncio.gather(*(client.play(Random(n), start + SECONDS) for n, client in enumerate(clients)))
    times, spent = [one for some in each for one in some], time.monotonic() - start
    shared, resident = megabytes(everyone, "pss"), megabytes(everyone, "rss")
    print(
        f"{players} players, {sum(not task.done() for task in pestering)} nuisances,",
        f"an input each every {spent * players / len(times):.1f} s:",
        f"key to screen median {median(times):.0f} ms, p95 {percentile(times, 0.95):.0f} ms;",
        f"login {median(logins):.0f} ms; {(cpu() - before) / spent:.0%} of a core;",
        f"PSS {shared:.0f} MB, {shared / players:.1f} each (RSS {resident / players:.1f} each)",
    )
    for connection in (*connections, *(pest[0] for pest in pests)):
        connection.abort()
    return everyone


def main():
    print(machine())
    for players, nuisances in [(int(count), 0) for count in sys.argv[1:]] or [(2, 0), (10, 0), (100, 0), (10, 2)]:
        with scratch_home() as home, Server(Path(home)) as server:
            everyone = asyncio.run(measure(server.start("--max-per-address", players + nuisances), players, nuisances))
            wait_until(lambda: len(running(server.children)) <= 2)
            server.process.terminate()
            server.process.wait(30)
            time.sleep(1)
            print(f"  processes left afterwards: {len(running(everyone))}", flush=True)


if __name__ == "__main__":
    main()
