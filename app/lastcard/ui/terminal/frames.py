"""Sends no frame of a screen until it has settled, and none that is larger than the terminal.

Textual paints after every round of layout, and a new screen takes several. `App.batch_update` cannot hide those,
because it holds back the layouts too.
"""

from asyncio import get_running_loop
from collections.abc import Iterable
from functools import lru_cache
from time import monotonic
from typing import Any

from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style
from textual._compositor import Compositor, LayoutUpdate, ReflowResult
from textual._context import visible_screen_stack
from textual.color import Color
from textual.geometry import Size
from textual.messages import Layout
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

POLL_SECONDS = 0.001
LONGEST_HOLD_SECONDS = 3
"""A screen that never comes to rest is shown all the same."""


@lru_cache(2048)
def _shaded(style: Style | None, shade: Color) -> Style | None:
    return next(iter(BackgroundScreen.process_segments([Segment("", style)], shade))).style


def lines_behind(dialog: Screen[Any]) -> list[Strip]:
    """Return the screen behind a dialog, under its shade. Textual would mix the colours afresh for every cell."""
    stack, shade = dialog.app.screen_stack, dialog.styles.background
    if dialog not in stack:
        return []
    return [
        Strip([Segment(text, _shaded(style, shade)) for text, style, _ in line], line.cell_length)
        for line in stack[stack.index(dialog) - 1]._compositor.render_strips()
    ]


class Curtain(Compositor):
    """A screen's compositor, which can put off painting."""

    def __init__(self, screen: Screen[Any], window: Size) -> None:
        super().__init__()
        self._screen = screen
        self._window = window
        self._held_until = 0.0

    @classmethod
    def lower(cls, screen: Screen[Any], window: Size) -> None:
        """Paint nothing more until the screen has settled, and from then on only what the terminal's window holds."""
        if not isinstance(screen._compositor, cls):
            screen._compositor = cls(screen, window)
        curtain = screen._compositor
        if not curtain._held_until:
            get_running_loop().call_later(POLL_SECONDS, curtain._raise_if_settled)
        curtain._window, curtain._held_until = window, monotonic() + LONGEST_HOLD_SECONDS

    @classmethod
    def hides(cls, screen: Screen[Any]) -> bool:
        return isinstance(screen._compositor, cls) and bool(screen._compositor._held_until)

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        """Give new and resized widgets their virtual size quietly. Otherwise each asks for the same layout again."""
        result = super().reflow(parent, size)
        for widget, place in self._full_map.items():
            if widget.outer_size != place.region.size and not isinstance(widget, ScrollView):  # That sets its own.
                widget.set_reactive(Widget.virtual_size, place.virtual_size)
        return result

    def update_widgets(self, widgets: set[Widget]) -> None:
        """Leave out hidden widgets. For those Textual lays the screen out unseen, and never repaints what moved."""
        super().update_widgets(widgets & self.visible_widgets.keys())

    def render_update(
        self, full: bool = False, screen_stack: list[Screen[Any]] | None = None, simplify: bool = False
    ) -> RenderableType | None:
        if not full and (self._held_until or self._is_layout_queued()):
            return None
        shown = self.size.region.intersection(self._window.region)
        if shown.size == self.size:
            return super().render_update(full, screen_stack, simplify)
        visible_screen_stack.set(screen_stack or [])
        return LayoutUpdate([[line.crop(0, shown.width)] for line in self.render_strips()[: shown.height]], shown)

    def _is_layout_queued(self) -> bool:
        """Tell whether a widget is about to move. A frame now would show its new look in its old place."""
        screen = self._screen
        queued: Iterable[object] = screen._message_queue.values
        movers = (message.widget for message in queued if isinstance(message, Layout))
        return not screen._layout_required and any(each is not screen and each in self.widgets for each in movers)

    def _raise_if_settled(self) -> None:
        screen, app = self._screen, self._screen.app
        if app.screen_stack[-1:] != [screen] or not app.is_running:
            self._held_until = 0
        elif self._is_settled() or monotonic() > self._held_until:
            self._held_until = 0
            self._dirty_regions.add(self.size.region)
            screen._compositor_refresh()
        else:
            get_running_loop().call_later(POLL_SECONDS, self._raise_if_settled)

    def _is_settled(self) -> bool:
        screen, app = self._screen, self._screen.app
        if app._batch_count or not screen.children or screen.outer_size != app.size:
            return False
        if screen._layout_required or screen._repaint_required or screen._dirty_widgets or screen._callbacks:
            screen.check_idle()  # Its own timer does not start again after a batch.
            return False
        widgets = screen.walk_children(Widget, with_self=True)
        return all(widget.is_mounted and not widget.message_queue_size for widget in widgets)
