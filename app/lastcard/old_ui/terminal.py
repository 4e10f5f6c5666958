"""Our Textual driver, and the one place that uses Textual's private parts.

The stock driver cannot switch the mouse off while running, crashes on invalid UTF-8, spins when
its terminal goes away, and reports every movement of the mouse over the link.
"""

import codecs
import os
import signal
import sys
import termios
from contextlib import suppress
from typing import Any

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.drivers._writer_thread import WriterThread
from textual.geometry import Size
from textual.worker import WorkerFailed

from lastcard.old_ui.shadow import Shadow

STDIN = 0
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
LEAVE = "\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
MOUSE = {True: "\x1b[?1000h\x1b[?1006h", False: "\x1b[?1000l\x1b[?1006l"}
# The title is pushed on the terminal's own stack, and popped again afterwards.
DISGUISE = {True: "\x1b[22;0t\x1b]0;MS-DOS Prompt\x1b\\\x1b[?25h", False: "\x1b[?25l\x1b]0;\x1b\\\x1b[23;0t"}


def _hang_up() -> None:
    """The terminal is gone, so there is nothing to restore, and every move is already saved."""
    os._exit(128 + signal.SIGHUP)


def has_job_control() -> bool:
    """A shell with job control runs us in the foreground, in a process group apart from its own."""
    with suppress(OSError):
        return os.tcgetpgrp(STDIN) == os.getpgrp() != os.getsid(0)
    return False


class TerminalApp(App[None]):
    """An application on our driver, which leaves reporting a crash to its caller."""

    def __init__(self) -> None:
        super().__init__(driver_class=Terminal, ansi_color=True)
        self._disable_tooltips = self._disable_notifications = True

    @property
    def terminal(self) -> "Terminal | None":
        return self._driver if isinstance(self._driver, Terminal) else None

    @property
    def colours(self) -> int:
        return 0 if self.no_color else {"truecolor": 1 << 24, "256": 256}.get(self.console.color_system or "", 16)

    @property
    def failure(self) -> BaseException | None:
        return self._exception.error if isinstance(self._exception, WorkerFailed) else self._exception

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()


class Terminal(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._writer: WriterThread | None = None
        self._modes: list[Any] | None = None
        self._reporting = self._disguised = False
        self._shadow = Shadow(0, 0)
        self._parser = XTermParser()
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode

    def write(self, data: str) -> None:
        # Textual sets the pointer's shape with a sequence that ends in a bell, which some terminals ring.
        if self._writer and self._modes and not data.startswith("\x1b]22;"):
            self._writer.write(self._shadow.squeeze(data))

    def report_mouse(self, wanted: bool) -> None:
        if wanted != self._reporting:
            self._reporting = wanted
            self.write(MOUSE[wanted])

    def disguise(self, wanted: bool) -> None:
        if wanted != self._disguised:
            self._disguised = wanted
            self.write(DISGUISE[wanted])

    def start_application_mode(self) -> None:
        self._modes = termios.tcgetattr(STDIN)
        raw = termios.tcgetattr(STDIN)
        raw[0] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR)
        raw[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        raw[6][termios.VMIN] = 1
        termios.tcsetattr(STDIN, termios.TCSANOW, raw)
        assert sys.__stderr__
        self._writer = WriterThread(sys.__stderr__)
        self._writer.start()
        self.write(ENTER + MOUSE[True] * self._reporting + DISGUISE[True] * self._disguised)
        self._loop.add_reader(STDIN, self._read)
        self._loop.add_signal_handler(signal.SIGWINCH, self.redraw)
        self.redraw()

    def disable_input(self) -> None:
        self._loop.remove_reader(STDIN)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(MOUSE[False] + DISGUISE[False] * self._disguised + LEAVE)
        if self._modes:
            with suppress(termios.error):
                termios.tcflush(STDIN, termios.TCIFLUSH)
                termios.tcsetattr(STDIN, termios.TCSANOW, self._modes)
        self._modes = None

    def close(self) -> None:
        if self._writer:
            self._writer.stop()
        self._writer = None

    def suspend(self, message: str) -> None:
        """Returns when the shell has brought us back to the foreground."""
        self.suspend_application_mode()
        os.write(2, f"{message}\n".encode())
        # With the terminal restored, a signal may simply stop or end the process.
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGTSTP, signal.SIGTERM)}
        os.killpg(0, signal.SIGTSTP)
        try:
            termios.tcdrain(STDIN)  # After `bg` this stops us again, until `fg`.
            self.resume_application_mode()
        except termios.error:
            _hang_up()
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def redraw(self) -> None:
        with suppress(OSError):
            columns, lines = os.get_terminal_size(STDIN)
            size = Size(columns or 80, lines or 24)
            self._shadow = Shadow(*size)
            self._app.post_message(events.Resize(size, size))
            for screen in self._app.screen_stack[-1:]:
                screen.refresh()  # Even at the same size, what the terminal holds is no longer known.

    def _read(self) -> None:
        try:
            data = os.read(STDIN, 4096)
        except OSError:
            data = b""
        if not data:
            _hang_up()
        if text := self._decode(data):
            self._post(self._parser.feed(text))
        if "\x1b" in text[-32:]:  # A lone Escape is known only by the silence after it.
            self._loop.call_later(constants.ESCAPE_DELAY * 1.1, lambda: self._post(self._parser.tick()))

    def _post(self, messages: Any) -> None:
        for message in messages:
            if isinstance(message, events.InputEvent | events.Paste):
                self._app.post_message(message)
