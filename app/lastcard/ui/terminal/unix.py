"""Textual's stock driver for Unix, with the few changes that a game over SSH needs."""

import codecs
import os
import select
import signal
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from lastcard.ui.terminal.driver import SET_POINTER_SHAPE, GameDriver
from lastcard.ui.terminal.input_parser import InputParser
from lastcard.ui.terminal.shadow import Shadow

POLL_SECONDS = 0.05
"""A lone Escape is known only by the silence after it, so the parser is woken this often."""
CLEAR_SCREEN = "\x1b[H\x1b[2J"
PUSH_TITLE = "\x1b[22;0t\x1b]0;{title}\x1b\\"
POP_TITLE = "\x1b]0;\x1b\\\x1b[23;0t"


def has_job_control() -> bool:
    """A shell with job control runs us in the foreground, in a process group apart from its own."""
    with suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp() != os.getsid(0)
    return False


class TerminalDriver(GameDriver, LinuxDriver):
    """The driver for Unix. It sends only what has changed, and can hand the terminal back to the shell."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._title = ""
        self._shadow = Shadow(0, 0)
        self._started = False
        signal.signal(signal.SIGCONT, signal.SIG_DFL)  # `suspend` carries on by itself.
        signal.signal(
            signal.SIGTSTP, lambda *_: self._loop.call_soon_threadsafe(app.call_later, app.run_action, "hide")
        )

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self.write(PUSH_TITLE.format(title=title) if title else POP_TITLE)

    def redraw(self) -> None:
        self._shadow = Shadow(*self._get_terminal_size())
        super().redraw()

    @property
    def can_hide(self) -> bool:
        return has_job_control()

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
        self.write(CLEAR_SCREEN)  # GNU screen, for one, has no alternate screen to take the table away.
        super().stop_application_mode()
        self._started = False

    def run_input_thread(self) -> None:
        """Read as the stock driver does, but take any bytes, and notice when the terminal has gone."""
        parser = InputParser()
        decode = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode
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

    def _query_in_band_window_resize(self) -> None:
        """Do not ask. A terminal that said yes would be told to report every pixel that the mouse moves."""
