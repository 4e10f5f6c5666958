"""This is Textual's stock driver for Windows, with the game's mouse setting and window title."""

import ctypes
import sys

from textual import events
from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver
from textual.message import Message

from lastcard.ui.terminal.driver import SET_POINTER_SHAPE, GameDriver
from lastcard.ui.terminal.input_parser import InputParser

assert sys.platform == "win32"  # This tells mypy to check the rest only for Windows.

LONGEST_TITLE = 1024


def _window_title() -> str:
    title = ctypes.create_unicode_buffer(LONGEST_TITLE)
    ctypes.windll.kernel32.GetConsoleTitleW(title, LONGEST_TITLE)
    return title.value


class ConsoleDriver(GameDriver, WindowsDriver):
    """The driver for the Windows console."""

    _usual_title: str | None = None
    """This is what the title was, while ours is showing. Windows keeps no stack of titles, as xterm does."""

    def set_title(self, title: str) -> None:
        if title:
            if self._usual_title is None:
                self._usual_title = _window_title()
            ctypes.windll.kernel32.SetConsoleTitleW(title)
        elif self._usual_title is not None:
            ctypes.windll.kernel32.SetConsoleTitleW(self._usual_title)
            self._usual_title = None

    def write(self, data: str) -> None:
        if not data.startswith(SET_POINTER_SHAPE):
            super().write(data)

    def process_message(self, message: Message) -> None:
        if not isinstance(message, events.AppBlur):  # The focus stays plain to see in a window at the back.
            super().process_message(message)

    def start_application_mode(self) -> None:
        # The stock thread that reads the console makes its own parser, and finds the class by this name.
        win32.XTermParser = InputParser  # type: ignore[attr-defined]
        super().start_application_mode()

    def stop_application_mode(self) -> None:
        self.set_title("")
        super().stop_application_mode()
