"""In a browser, the game tells the page round it of a few things, in a control sequence that terminals ignore."""

import json
from contextlib import suppress

from textual import events
from textual.errors import NoWidget
from textual.widget import Widget
from textual.widgets import Button, Input

from lastcard.ui.terminal.driver import TerminalApp

NEWS = "\x1b]7770;{json}\x1b\\"
"""server/web/page/page.js reads this."""


def is_touched(widget: Widget) -> bool:
    """Tell whether the player has only a finger, so that the widget should name no keys."""
    return isinstance(widget.app, TerminalApp) and widget.app.by_touch


class WebPage:
    """The page round the game in a browser."""

    def __init__(self, app: TerminalApp) -> None:
        self._app = app

    def show_place(self, place: str) -> None:
        """Put this after the slash in the address bar, so that a reload comes back to it."""
        self._tell(place=place)

    def ask_for_join_code(self) -> None:
        self._tell(join=True)

    def follow_tap(self, tap: events.MouseDown | events.MouseUp) -> events.MouseEvent:
        """Return the tap as it was meant. One on a text field brings up a phone's keyboard."""
        event, field = self._forgive_near_miss(tap), self._app.focused
        if isinstance(event, events.MouseUp) and isinstance(field, Input) and field.region.contains(event.x, event.y):
            label = field.name or field.placeholder
            self._tell(field={"label": label, "text": field.value, "longest": field.max_length})
        return event

    def _forgive_near_miss(self, event: events.MouseDown | events.MouseUp) -> events.MouseEvent:
        """A row is thinner than a finger. So a tap on the frame or the gap beside a button or a field counts for it."""
        from textual.widgets import Tab  # A launch has no other use for it.

        screen = self._app.screen
        places = [(event.x, event.y + 1), (event.x, event.y - 1)]
        if self._app.by_touch and event.y <= 1:
            places += [(event.x - 1, 0), (event.x + 1, 0)]
        for x, y in places:
            with suppress(NoWidget):
                touched, _ = screen.get_widget_at(event.x, event.y)
                neighbour, _ = screen.get_widget_at(x, y)
                # The top bar has no frame, so it borrows the row below, wherever that has no control of its own.
                is_for_top_bar = self._app.by_touch and y == 0 and not isinstance(touched, Button | Input | Tab)
                if isinstance(neighbour, Button | Input) and (touched in neighbour.ancestors or is_for_top_bar):
                    return type(event)(None, x, y, 0, 0, event.button, event.shift, event.meta, event.ctrl)
        return event

    def _tell(self, **news: object) -> None:
        if self._app.terminal:
            self._app.terminal.write(NEWS.format(json=json.dumps(news)))
