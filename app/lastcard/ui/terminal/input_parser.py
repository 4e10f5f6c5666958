"""Textual's parser is made safe here for a game in which one stray key is a move.

The stock parser hands back a sequence that it does not know, or that arrives in pieces, as key presses. This one gives
it only whole sequences, and drops those that it makes nothing of. Any driver can use it in place of the stock one.
"""

import re
from collections.abc import Iterator
from time import monotonic

from textual import constants, events
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.message import Message

from lastcard.play.control_sequences import ESCAPE, sequence_at, without_sequences

PATIENCE_SECONDS = 1.5
"""The rest of a sequence may come this late. After that, keys are keys again."""
SECONDS_PER_CHARACTER = 0.005
"""Each character earns this much more time, which keeps a long paste going, but not a key that is held down."""
LONGEST_HELD = 4096
"""Of a longer paste or string, the middle is dropped."""

BEGINS_A_SEQUENCE = tuple("[]^_NOPX")
"""These characters do so when they follow an Escape."""
WORTH_PARSING = re.compile(r"\x1b(\[(?!M).{0,29}[^t]|O.{1,8}|[^\\])", re.DOTALL)
"""This leaves out strings, old-style mouse reports, reports about the window, and what is too long for the parser."""
NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\udc80-\udcff]")
NOT_A_KEY = re.compile(r"[\x80-\x9f\udc80-\udcff]")
EXTRA_MOUSE_BUTTONS = 128


class InputParser(XTermParser):
    """A parser that passes on only whole sequences."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._held = ""
        """This is the beginning of a sequence whose end has not come."""
        self._held_until = 0.0
        self._escape_open_until = 0.0
        """An Escape that was passed on as a key may yet turn out to have begun a sequence."""
        self._doubtful_key = ""
        """A letter that follows such an Escape is a key, unless more comes at once."""

    def feed(self, data: str) -> Iterator[Message]:
        now = monotonic()
        was_waiting = len(self._held) > 1 and not self._doubtful_key
        follows_escape = now < self._escape_open_until and data.startswith(BEGINS_A_SEQUENCE)
        self._escape_open_until = 0.0
        self._doubtful_key = data if follows_escape and len(data) == 1 and data.isalpha() else ""
        text = (ESCAPE if follows_escape else self._held) + data

        start = 0
        while start < len(text) and (end := _end_of_piece(text, start)):
            yield from self._parse_piece(text[start:end])
            start = end
        self._held = text[start:]
        if len(self._held) > LONGEST_HELD:
            self._held = self._held[: LONGEST_HELD // 2] + self._held[-LONGEST_HELD // 2 :]

        if self._held == ESCAPE or self._doubtful_key:
            self._held_until = now + constants.ESCAPE_DELAY
        elif start > 0 or not was_waiting:
            self._held_until = now + PATIENCE_SECONDS
        elif ESCAPE not in data:
            self._held_until = min(self._held_until + SECONDS_PER_CHARACTER * len(data), now + PATIENCE_SECONDS)

    def tick(self) -> Iterator[Message]:
        if self._held and monotonic() >= self._held_until:
            held, self._held = self._held, ""
            if held == ESCAPE:
                self._escape_open_until = monotonic() + PATIENCE_SECONDS
                yield from self._parse_piece(ESCAPE)
            elif self._doubtful_key:
                yield from self._parse_piece(self._doubtful_key)

    def parse_mouse_code(self, code: str) -> Message | None:
        """Drop a mouse's side buttons, which the stock parser takes for the left and the middle one."""
        report = self._re_sgr_mouse.match(code)
        return super().parse_mouse_code(code) if report and int(report[1]) < EXTRA_MOUSE_BUTTONS else None

    def _parse_piece(self, piece: str) -> Iterator[Message]:
        if piece.startswith(BRACKETED_PASTE_START):
            yield events.Paste(NOT_TEXT.sub("", without_sequences(piece)))
        elif (len(piece) == 1 or _is_worth_parsing(piece)) and not NOT_A_KEY.search(piece):
            yield from super().feed(piece)
            if self._timeout_time is not None:  # The stock parser waits for more, and would then give up.
                self._timeout_time = 0
                as_keys = list(super().tick())
                if len(piece) <= 2:  # This is Escape, or a key with Alt.
                    yield from as_keys


def _is_worth_parsing(piece: str) -> bool:
    sequence = sequence_at(piece, 0)
    return bool(sequence and sequence["end"] and WORTH_PARSING.fullmatch(piece))


def _end_of_piece(text: str, start: int) -> int | None:
    """Return where the character, sequence or paste that starts here ends, or None if more of it is to come."""
    if text.startswith(BRACKETED_PASTE_START, start):
        end = text.find(BRACKETED_PASTE_END, start)
        return end + len(BRACKETED_PASTE_END) if end >= 0 else None
    sequence = sequence_at(text, start)
    if not sequence:
        return start + 1
    if sequence["end"]:
        return sequence.end()
    rest = text[sequence.end() :]
    may_end_a_string = rest == ESCAPE and sequence[0] != ESCAPE
    return sequence.end() if rest and not may_end_a_string else None
