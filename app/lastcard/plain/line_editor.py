"""A line is typed here a key at a time, so that news can break in and the line can be shown again after it.

Only a card room needs this, and so only Unix has to run it.
"""

import asyncio
import codecs
import os
import select
import sys
import unicodedata
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from lastcard.plain.room_link import Inbox
from lastcard.play.control_sequences import without_sequences
from lastcard.storage.values import printable

LONGEST_LINE = 1000
READ_BYTES = 4096
CTRL_D, CTRL_U, CTRL_W = "\x04", "\x15", "\x17"
BACKSPACES = ("\x7f", "\b")
ENTERS = ("\n", "\r")


def _write(text: str) -> None:
    print(text, end="", flush=True)


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


class LineEditor:
    """An editor for the line being typed, which makes way for news and then shows the line again."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self.keys_pressed = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        self._keys: deque[str] = deque()
        self._typed = ""
        self._question: str | None = None
        """This is the question on the cursor's row. It is None while the line has yet to be shown."""

    @property
    def has_keys(self) -> bool:
        return bool(self._keys) or self._can_read()

    @contextmanager
    def taking_keys(self) -> Iterator[None]:
        """Have the terminal pass on each key at once, and echo nothing, until the block ends."""
        if sys.platform == "win32":
            raise NotImplementedError("A card room needs Unix.")
        import termios
        import tty

        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        try:
            yield
        finally:
            with suppress(termios.error, OSError):  # The link may have dropped.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
                self.make_way()

    def make_way(self) -> None:
        """Leave the row of the question, if there is anything on it. `line` shows it again."""
        if self._question is not None and (self._question or self._typed):
            _write("\n")
        self._question = None

    def discard(self) -> None:
        self.make_way()
        self._keys.clear()
        self._typed = ""

    def take_lines_typed_ahead(self) -> str:
        """Return the finished lines that are waiting to be read, which `line` then does not see."""
        while self._can_read():
            self._read_keys()
        keys = "".join(self._keys)
        end = max(map(keys.rfind, ENTERS)) + 1
        self._keys = deque(keys[end:])
        return keys[:end]

    def put_back(self, lines: str) -> None:
        """Have these lines read before all that has been typed since."""
        self.make_way()
        self._keys, self._typed = deque([*lines, *self._typed, *self._keys]), ""

    def line(self, question: str) -> str | None:
        """Show the question and the keys that have come. Return the line if it is finished, and never wait."""
        if question != self._question:
            self.make_way()
            self._question = question
            _write(f"{question} {self._typed}" if question else self._typed)
        if not self._keys and self._can_read():
            self._read_keys()
        while self._keys:
            key = self._keys.popleft()
            self.keys_pressed += 1
            if key in ENTERS:
                line, self._typed, self._question = self._typed, "", None
                _write("\n")
                return printable(line.strip())
            self._edit(key)
        return None

    def wait(self) -> None:
        """Wait for a key, or for something from the card room."""
        select.select([sys.stdin, self._inbox], [], [])

    def _can_read(self) -> bool:
        readable, _, _ = select.select([sys.stdin], [], [], 0)
        return bool(readable)

    async def key_or(self, other: asyncio.Future[Any], seconds: float) -> bool:
        """Wait for a key, or for something else to be done, and return whether either came in that time."""
        loop = asyncio.get_running_loop()
        pressed: asyncio.Future[None] = loop.create_future()
        loop.add_reader(sys.stdin, pressed.cancel)  # Unlike set_result, this may be called twice.
        try:
            done, _ = await asyncio.wait([other, pressed], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            loop.remove_reader(sys.stdin)
        return bool(done)

    def _read_keys(self) -> None:
        try:
            data = os.read(sys.stdin.fileno(), READ_BYTES)
        except OSError as error:
            raise EOFError from error
        if not data:
            raise EOFError
        self._keys.extend(without_sequences(self._decoder.decode(data)))

    def _edit(self, key: str) -> None:
        if key == CTRL_D and not self._typed:
            self.make_way()
            raise EOFError
        if key in BACKSPACES:
            self._shorten_to(self._typed[:-1])
        elif key == CTRL_U:
            self._shorten_to("")
        elif key == CTRL_W:
            before, space, _ = self._typed.rstrip().rpartition(" ")
            self._shorten_to(before + space)
        elif len(self._typed) < LONGEST_LINE:
            character = " " if key.isspace() else key
            if character.isprintable():
                self._typed += character
                _write(character)

    def _shorten_to(self, kept: str) -> None:
        _write("\b \b" * sum(map(_columns, self._typed[len(kept) :])))
        self._typed = kept
