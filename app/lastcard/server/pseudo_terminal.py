"""A hosted game runs on a pseudo-terminal, which the server reads and writes without ever blocking."""

import asyncio
import fcntl
import os
import struct
import termios
from collections.abc import Callable
from contextlib import suppress

READ_BYTES = 64 * 1024


class PseudoTerminal:
    """The server's end of a game's terminal. Input that comes before it is open waits until it is."""

    def __init__(self, send_output: Callable[[bytes], None], ending: asyncio.Event) -> None:
        """The terminal sets `ending` when its output ends, and stops retrying input once anybody has set it."""
        self._send_output = send_output
        self._ending = ending
        self._loop = asyncio.get_running_loop()
        self._master: int | None = None
        self.pending_input = b""

    def open(self) -> int:
        """Return the file descriptor of the game's end, which the caller has to close."""
        self._master, slave = os.openpty()
        os.set_blocking(self._master, False)
        return slave

    def close(self) -> None:
        if self._master is None:
            return
        self._loop.remove_reader(self._master)
        self._loop.remove_writer(self._master)
        os.close(self._master)
        self._master = None

    def resize(self, columns: int, rows: int) -> None:
        if self._master is not None:
            size = struct.pack("4H", rows, columns, 0, 0)  # The game has no use for the size in pixels.
            fcntl.ioctl(self._master, termios.TIOCSWINSZ, size)

    def write(self, data: bytes) -> None:
        self.pending_input += data
        self.flush_input()

    def flush_input(self) -> None:
        """Write as much as the terminal takes now, and arrange to be called again for the rest."""
        if self._master is None:
            return
        with suppress(OSError):
            written = os.write(self._master, self.pending_input)
            self.pending_input = self.pending_input[written:]
        if self.pending_input and not self._ending.is_set():
            self._loop.add_writer(self._master, self.flush_input)
        else:
            self._loop.remove_writer(self._master)

    def pause_output(self) -> None:
        if self._master is not None:
            self._loop.remove_reader(self._master)

    def resume_output(self) -> None:
        if self._master is not None:
            self._loop.add_reader(self._master, self._forward_output)

    def drain_output(self) -> None:
        """Send on whatever the game wrote before it exited."""
        while self._forward_output():
            pass

    def _forward_output(self) -> bool:
        """Send on one piece of the game's output, and return whether there was any."""
        assert self._master is not None
        try:
            data = os.read(self._master, READ_BYTES)
            self._send_output(data)
        except BlockingIOError:
            return False
        except OSError:
            data = b""  # Either the game has closed its end, or the player has gone.
        if not data:
            self.pause_output()
            self._ending.set()
            return False
        return True
