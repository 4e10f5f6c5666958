"""The game asks the same of its drivers on Unix and on Windows. It also runs without this, on any other driver."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum

from textual._styles_cache import StylesCache
from textual.app import App
from textual.await_remove import AwaitRemove
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.widget import Widget
from textual.worker import WorkerFailed

SET_POINTER_SHAPE = "\x1b]22;"
"""This sequence ends in a bell, which some terminals ring, so the drivers drop it."""


class MouseMode(Enum):
    """What the terminal reports. Each value is the sequence that selects it."""

    OFF = "\x1b[?1003l\x1b[?1000l\x1b[?1006l"
    CLICKS = "\x1b[?1003l\x1b[?1000h\x1b[?1006h"
    CLICKS_AND_HOVER = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"


class GameDriver(Driver):
    """What both of our drivers can do. Each has this as its first base, and then the stock driver."""

    _mouse_mode = MouseMode.OFF

    def set_mouse_mode(self, mode: MouseMode) -> None:
        if mode is not self._mouse_mode:
            self._mouse_mode = mode
            self.write(mode.value)

    @abstractmethod
    def set_title(self, title: str) -> None:
        """Change the window's title. An empty one brings back what it was."""

    def redraw(self) -> None:
        """Send the whole screen again, because what the terminal holds is no longer known."""
        for screen in self._app.screen_stack[-1:]:
            screen.refresh()

    @property
    def can_hide(self) -> bool:
        """Tell whether there is a shell that can take the terminal, and return it later."""
        return False

    def suspend(self, message: str) -> None:
        """Give the terminal back to the shell. Call this only if `can_hide` is true."""
        raise NotImplementedError

    def _enable_mouse_support(self) -> None:
        self.write(self._mouse_mode.value)


class TerminalApp(App[None]):
    """An app that can reach our driver, and that leaves reporting a crash to its caller."""

    by_touch = False
    """The player has a finger, and no keys."""

    @property
    def terminal(self) -> GameDriver | None:
        return self._driver if isinstance(self._driver, GameDriver) else None

    @property
    def failure(self) -> BaseException | None:
        if isinstance(self._exception, WorkerFailed):
            return self._exception.error
        return self._exception

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The themes name no ANSI colours, so the usual filter would copy every line and change nothing."""
        return super().get_line_filters() if self.no_color else ()

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """A widget is styled as it is mounted. Textual would also do it for each class that it gets before then."""
        if node is self or node.parent is not None:
            super().update_styles(node, animate)

    def _prune(self, *nodes: Widget, parent: DOMNode | None = None) -> AwaitRemove:
        """This cache of Textual's would keep every line of the last thousand widgets, long after their removal."""
        StylesCache.get_inner_outer.cache_clear()
        return super()._prune(*nodes, parent=parent)

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
