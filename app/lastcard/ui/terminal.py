"""Textual's stock driver, with the few changes that a game over SSH needs.

This is the only module that touches Textual's private parts. The app also runs without it, on any other driver.
"""

import codecs
import os
import select
import signal
from contextlib import suppress
from enum import Enum
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message
from textual.worker import WorkerFailed

from lastcard.ui.shadow import Shadow

POLL_SECONDS = 0.05
"""A lone Escape is known only by the silence after it, so the parser is woken this often."""
SET_POINTER_SHAPE = "\x1b]22;"
PUSH_TITLE = "\x1b[22;0t\x1b]0;{title}\x1b\\"
POP_TITLE = "\x1b]0;\x1b\\\x1b[23;0t"


class MouseMode(Enum):
    """What the terminal reports. Each value is the sequence that selects it."""

    OFF = "\x1b[?1003l\x1b[?1000l\x1b[?1006l"
    CLICKS = "\x1b[?1003l\x1b[?1000h\x1b[?1006h"
    CLICKS_AND_HOVER = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"


def has_job_control() -> bool:
    """A shell with job control runs us in the foreground, in a process group apart from its own."""
    with suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp() != os.getsid(0)
    return False


class TerminalDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._mouse_mode = MouseMode.OFF
        self._title = ""
        self._shadow = Shadow(0, 0)
        self._started = False
        signal.signal(signal.SIGCONT, signal.SIG_DFL)  # `suspend` carries on by itself.
        signal.signal(
            signal.SIGTSTP, lambda *_: self._loop.call_soon_threadsafe(app.call_later, app.run_action, "hide")
        )

    def set_mouse_mode(self, mode: MouseMode) -> None:
        if mode is not self._mouse_mode:
            self._mouse_mode = mode
            self.write(mode.value)

    def set_title(self, title: str) -> None:
        """Change the window's title. An empty one brings back what it was."""
        if title != self._title:
            self._title = title
            self.write(PUSH_TITLE.format(title=title) if title else POP_TITLE)

    def redraw(self) -> None:
        """Send the whole screen again, because what the terminal holds is no longer known."""
        self._shadow = Shadow(*self._get_terminal_size())
        for screen in self._app.screen_stack[-1:]:
            screen.refresh()

    def suspend(self, message: str) -> None:
        """Give the terminal back to the shell, and return when that brings us to the foreground again."""
        self.suspend_application_mode()
        os.write(2, f"{message}\n".encode())
        # With the terminal restored, a signal may simply stop or end the process.
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGTSTP, signal.SIGTERM)}
        os.killpg(0, signal.SIGTSTP)
        while not has_job_control():  # After `bg`, we stop again until `fg`.
            if not os.isatty(0):
                os._exit(128 + signal.SIGHUP)
            os.killpg(0, signal.SIGSTOP)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self.resume_application_mode()

    def write(self, data: str) -> None:
        # The sequence that sets the pointer's shape ends in a bell, which some terminals ring.
        if self._started and not data.startswith(SET_POINTER_SHAPE) and (squeezed := self._shadow.squeeze(data)):
            super().write(squeezed)

    def start_application_mode(self) -> None:
        self._started = True
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self.redraw()
        on_resize = signal.getsignal(signal.SIGWINCH)

        def redraw_and_resize(number: int, frame: Any) -> None:
            self._loop.call_soon_threadsafe(self.redraw)
            if callable(on_resize):
                on_resize(number, frame)

        signal.signal(signal.SIGWINCH, redraw_and_resize)

    def stop_application_mode(self) -> None:
        self.set_title("")
        super().stop_application_mode()
        self._started = False

    def run_input_thread(self) -> None:
        """Read as the stock driver does, but skip bytes that are not UTF-8, and notice when the terminal has gone."""
        parser = XTermParser()
        decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        while not self.exit_event.is_set():
            messages: list[Message] = []
            readable, _, _ = select.select([self.fileno], [], [], POLL_SECONDS)
            if readable:
                data = self._read()
                if not data:
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                if text := decode(data):
                    messages += parser.feed(text)
            for message in [*messages, *parser.tick()]:
                if not isinstance(message, events.AppBlur):  # The focus stays plain to see in a window at the back.
                    self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _get_terminal_size(self) -> tuple[int, int]:
        """Ask the terminal itself. The stock driver asks standard output, which may be a file."""
        with suppress(OSError):
            columns, lines = os.get_terminal_size(self.fileno)
            return columns or 80, lines or 24
        return 80, 24

    def _enable_mouse_support(self) -> None:
        self.write(self._mouse_mode.value)

    def _query_in_band_window_resize(self) -> None:
        """Do not ask. A terminal that said yes would be told to report every pixel that the mouse moves."""


class TerminalApp(App[None]):
    """An app that can reach our driver, and that leaves reporting a crash to its caller."""

    @property
    def terminal(self) -> TerminalDriver | None:
        return self._driver if isinstance(self._driver, TerminalDriver) else None

    @property
    def failure(self) -> BaseException | None:
        if isinstance(self._exception, WorkerFailed):
            return self._exception.error
        return self._exception

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
