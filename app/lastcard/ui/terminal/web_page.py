"""In a browser, the game tells the page round it of a few things, in a control sequence that terminals ignore."""

import json
from contextlib import suppress

from textual import events
from textual.errors import NoWidget
from textual.widgets import Button, Input

from lastcard.ui.terminal.driver import TerminalApp

NEWS = "\x1b]7770;{json}\x1b\\"
"""server/web/page/page.js reads this."""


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
            self._tell(field={"label": field.name or field.placeholder, "text": field.value})
        return event

    def _forgive_near_miss(self, event: events.MouseDown | events.MouseUp) -> events.MouseEvent:
        """A row is thinner than a finger. So a tap on the frame or the gap beside a button or a field counts for it."""
        screen = self._app.screen
        for y in (event.y + 1, event.y - 1):
            with suppress(NoWidget):
                touched, _ = screen.get_widget_at(event.x, event.y)
                neighbour, _ = screen.get_widget_at(event.x, y)
                if isinstance(neighbour, Button | Input) and touched in neighbour.ancestors:
                    return type(event)(None, event.x, y, 0, 0, event.button, event.shift, event.meta, event.ctrl)
        return event

    def _tell(self, **news: object) -> None:
        if self._app.terminal:
            self._app.terminal.write(NEWS.format(json=json.dumps(news)))
