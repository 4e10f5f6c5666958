"""Runs a program on a real pseudo-terminal, and reads its screen with pyte."""

import os
import re
import select
import struct
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar
from unittest import SkipTest

import pyte

from lastcard.play.presses import DOUBLE_SECONDS, Press
from tools.setups import single_spaced

if sys.platform != "win32":
    import fcntl
    import termios

LASTCARD = str(Path(sysconfig.get_path("scripts"), "lastcard"))
PATIENCE_SECONDS = float(os.environ.get("PATIENCE", 30))
END_OF_FRAME = re.compile(rb"\x1b\[0m\x1b\[\d+;\d+H(\a|\x1b\[[?\d;]+[hlt]|\x1b\].*?\x1b\\)*\Z")
"""A bell, or a change of mode or title, may follow."""
BUTTON_DOWN = re.compile(r"\x1b\[<[02];(\d+);(\d+)M")
# Makes the pty the controlling terminal of a new session, then becomes the program.
_LOGIN = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"

T = TypeVar("T")


def click_code(x: int, y: int, button: int = 0) -> str:
    return f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m"


class Display:
    """What a terminal shows, given the bytes that it was sent."""

    def __init__(self, size: tuple[int, int] = (80, 24)) -> None:
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = bytearray()
        self._lines: list[str] | None = None
        self._last_press = Press(0, "")

    def read(self) -> object:
        """Wait a moment for output, and take it in. A display that is only fed has none to wait for."""
        raise NotImplementedError

    def keep_apart(self, key: str, x: int = 0, y: int = 0) -> None:
        """Wait, if need be, so that this press and the one before are no double."""
        while Press(time.monotonic() - DOUBLE_SECONDS / 2, key, x, y).repeats(self._last_press):
            self.read()
        self._last_press = Press(time.monotonic(), key, x, y)

    def note_last_press_arrived(self) -> None:
        """Date the last press from now. A busy game may have read it long after it was sent."""
        self._last_press = replace(self._last_press, time=time.monotonic())

    @property
    def lines(self) -> list[str]:
        if self._lines is None:
            rows = (self.screen.buffer[y] for y in range(self.screen.lines))
            self._lines = ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]
        return self._lines

    def clear(self) -> None:
        self.screen.reset()
        self._lines = None

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def whole(self) -> bool:
        """Whether all of the frame is here. Each ends with a reset of the colours and a move of the cursor."""
        return bool(END_OF_FRAME.search(self.raw[-200:]))

    def shows(self, text: str) -> bool:
        return text in self.text or text in single_spaced(self.text)

    def mode(self, number: int) -> bool:
        """Whether a private terminal mode, such as 1000 for the mouse, is on."""
        return self.raw.rfind(b"\x1b[?%dh" % number) > self.raw.rfind(b"\x1b[?%dl" % number)

    def feed(self, data: bytes) -> None:
        self.raw += data
        self._stream.feed(data)
        self._lines = None

    def find(self, text: str) -> tuple[int, int]:
        """The lowest place where `text` shows."""
        return next((line.index(text), y) for y, line in reversed(list(enumerate(self.lines))) if text in line)


class Pty(Display):
    """A program on a pseudo-terminal, and what that shows."""

    def __init__(
        self, *command: object, size: tuple[int, int] = (80, 24), env: Mapping[str, str] | None = None
    ) -> None:
        if sys.platform == "win32":
            raise SkipTest("Windows has no pseudo-terminals.")
        super().__init__(size)
        self._is_hung_up = False
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        login = [sys.executable, "-ISc", _LOGIN, *map(str, command)]
        self.process = subprocess.Popen(login, stdin=self.slave, env={**os.environ, **(env or {})})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self) -> None:
        if not self._is_hung_up:
            os.close(self.master)
            os.close(self.slave)
            self._is_hung_up = True

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        self._lines = None
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def read(self, timeout: float = 0.02) -> int:
        """Take in all that has arrived, and say how many bytes that was."""
        before = len(self.raw)
        while select.select([self.master], [], [], timeout)[0]:
            self.feed(os.read(self.master, 65536))
            timeout = 0
        return len(self.raw) - before

    def until(self, condition: Callable[[], T | None], patience: float = PATIENCE_SECONDS) -> T:
        deadline = time.monotonic() + patience
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Gave up waiting. The screen shows:\n{self.text}"
            self.read()
        return result

    def see(self, *texts: str) -> str:
        """Wait for any of the texts, and return it."""
        return self.until(lambda: next((text for text in texts if self.shows(text)), None))

    def see_in_whole_frame(self, text: str) -> None:
        """Half a frame still has words of the screen before, which could pass for the answer to the next key."""
        self.until(lambda: self.whole and self.shows(text))

    def send(self, keys: str | bytes) -> None:
        """Send the keys all at once. Enter, Space or a click that begins them is no double of the last ones."""
        text = keys.decode(errors="replace") if isinstance(keys, bytes) else keys
        if click := BUTTON_DOWN.match(text):
            self.keep_apart("click", int(click[1]), int(click[2]))
        elif text.startswith(("\r", " ")):
            self.keep_apart(text[0])
        if not click:
            self._last_press = Press(time.monotonic(), text[-1:])
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def click_at(self, x: int, y: int, button: int = 0) -> None:
        self.send(click_code(x, y, button))

    def click(self, text: str, button: int = 0) -> None:
        self.until(lambda: self.whole and text in self.text)  # In half a frame, a sentence could pass for the button.
        self.click_at(*self.find(text), button)

    def wait(self) -> int:
        """The exit status, once all the output is in."""
        self.until(lambda: self.process.poll() is not None)
        self.read(0)
        return self.process.returncode

    def restored(self) -> bool:
        same_modes = termios.tcgetattr(self.slave) == self.modes_before
        return same_modes and self.mode(25) and not any(map(self.mode, (1000, 1003, 1006, 1049, 2004)))
