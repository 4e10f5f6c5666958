"""One player's channel, joined to a game on a pseudo-terminal."""

import asyncio
import fcntl
import logging
import os
import re
import signal
import struct
import termios
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic

import asyncssh

from lastcard.server import processes
from lastcard.server.client import LobbyClient
from lastcard.server.folder import SOCKET, home_of
from lastcard.server.hall import Hall
from lastcard.server.limits import Allowance
from lastcard.server.room import GUEST
from lastcard.server.visit import Visit

log = logging.getLogger("lastcard")

NO_TERMINAL = "Lastcard needs a terminal. Connect with ssh -t."
NO_COMMANDS = "This is a card room, and runs no commands. Connect with ssh -t, and give no command."
TOO_FAST = "Sorry, that was more input than the card room takes. Please connect again."
PASSED_ON = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")
GRACE_SECONDS = 3
RESIZE_COST = 10
"""In bytes of input."""


def environment(terminal_type: str, sent: Mapping[str, str]) -> dict[str, str]:
    """Most clients send no locale, and nearly all of those are UTF-8."""
    wanted = {"TERM": terminal_type, **{name: sent.get(name, "") for name in PASSED_ON}}
    harmless = {name: value for name, value in wanted.items() if re.fullmatch(r"[\w.@+-]{1,64}", value, re.ASCII)}
    return {"TERM": "xterm", "LANG": "C.UTF-8", **harmless}


class Relay(asyncssh.SSHServerSession[bytes]):
    def __init__(self, hall: Hall, connection: asyncssh.SSHServerConnection, identity: str, address: str) -> None:
        self._hall, self._connection, self._identity, self._address = hall, connection, identity, address
        self._loop = asyncio.get_running_loop()
        self._input = Allowance(hall.limits.input_rate, hall.limits.input_burst)
        self._master: int | None = None
        self._typed = b""
        self._heard_at = monotonic()
        self._parting = ""
        self._ending = asyncio.Event()
        self._gone = self.playing = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Nothing is run. Saying yes is the only way to be able to explain."""
        self._parting = NO_COMMANDS
        return True

    def session_started(self) -> None:
        if self.playing:
            return
        if self._channel.get_terminal_type() is None:
            self.dismiss(NO_TERMINAL)
        self._check_size(*self._channel.get_terminal_size()[:2])
        self.playing = True
        task = asyncio.create_task(self._host())
        self._hall.games[task] = self.dismiss
        task.add_done_callback(self._hall.games.pop)

    def dismiss(self, reason: str) -> None:
        self._parting = self._parting or reason
        self._ending.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gone = True
        self._ending.set()

    def eof_received(self) -> bool:
        self._ending.set()
        return True

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._afford(len(data)):
            self._typed += data
            self._write()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._afford(RESIZE_COST) and self._check_size(width, height):
            self._resize()

    def pause_writing(self) -> None:
        """The client is not keeping up. Its game blocks on a full terminal, and nobody else's does."""
        if self._master is not None:
            self._loop.remove_reader(self._master)

    def resume_writing(self) -> None:
        if self._master is not None:
            self._loop.add_reader(self._master, self._read)

    def _afford(self, cost: int) -> bool:
        self._heard_at = monotonic()
        if not self._input.spend(cost) or len(self._typed) > self._hall.limits.input_burst:
            self._channel.pause_reading()
            self.dismiss(TOO_FAST)
        return not self._parting

    def _check_size(self, columns: int, rows: int) -> bool:
        limits = self._hall.limits
        if columns > limits.columns or rows > limits.rows:
            self.dismiss(f"Sorry, the largest window is {limits.columns}x{limits.rows}. Please make yours smaller.")
        return not self._parting

    def _resize(self) -> None:
        columns, rows, *_ = self._channel.get_terminal_size()
        if self._master is not None and not self._parting:
            fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def _write(self) -> None:
        if self._master is None:
            return
        with suppress(OSError):
            self._typed = self._typed[os.write(self._master, self._typed) :]
        if self._typed and not self._ending.is_set():
            self._loop.add_writer(self._master, self._write)
        else:
            self._loop.remove_writer(self._master)

    def _read(self) -> bool:
        assert self._master is not None
        try:
            self._channel.write(data := os.read(self._master, 1 << 16))
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        if not data:
            self._loop.remove_reader(self._master)
            self._ending.set()
        return bool(data)

    async def _host(self) -> None:
        status = 2
        try:
            if not self._parting:
                log.info("%s arrives from %s", self._identity[:14], self._address)
                status = await self._play()
        except OSError as error:
            log.error("Cannot start a game: %s", error)
            self._parting = "Sorry, the card room has no space for another game. Please try again in a while."
        if self._identity.startswith(GUEST):
            await self._hall.rooms.forget(self._identity)
            await asyncio.to_thread(self._hall.folder.forget_guest, self._identity)
        log.info("%s leaves with status %d. %s", self._identity[:14], status, self._parting)
        with suppress(OSError):
            if self._parting:
                self._channel.write_stderr(f"{self._parting}\r\n".encode())
            self._channel.exit(status)
            async with asyncio.timeout(GRACE_SECONDS):
                await self._connection.wait_closed()
        self._connection.abort()

    async def _play(self) -> int:
        hall = self._hall
        with ExitStack() as cleanup:
            token = cleanup.enter_context(hall.desk.admit(self._identity))
            variables = environment(self._channel.get_terminal_type() or "", self._channel.get_environment())
            lobby = LobbyClient(str(SOCKET), token, guest=self._identity.startswith(GUEST))
            visit = Visit(hall.folder.root, home_of(self._identity), variables, lobby, hall.budget)
            self._master, slave = os.openpty()
            cleanup.callback(self._hang_up)
            os.set_blocking(self._master, False)
            self._resize()
            with Connection(slave) as terminal:
                process = await asyncio.to_thread(processes.start, hall.entry, visit, terminal)
            self.resume_writing()
            self._write()
            await self._until_the_end()
            status = await self._stop(process)
            while self._read():
                pass
        return status

    async def _until_the_end(self) -> None:
        idle = self._hall.limits.idle_seconds
        while not self._ending.is_set():
            if (left := self._heard_at + idle - monotonic()) <= 0:
                self.dismiss("You have been idle for a long time, so the card room has closed your game. Come again!")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ending.wait(), max(0, left))

    async def _stop(self, process: BaseProcess) -> int:
        """A game that is asked to stop puts the player's terminal back first."""
        ended = asyncio.Event()
        self._loop.add_reader(process.sentinel, ended.set)
        for number in (signal.SIGKILL if self._gone else signal.SIGTERM, signal.SIGKILL):
            processes.send_signal(process, number)
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), GRACE_SECONDS)
        self._loop.remove_reader(process.sentinel)
        status = processes.status(process)
        return 1 if self._parting or status is None or status < 0 else status

    def _hang_up(self) -> None:
        if (master := self._master) is not None:
            self._master = None
            self._loop.remove_reader(master)
            self._loop.remove_writer(master)
            os.close(master)
