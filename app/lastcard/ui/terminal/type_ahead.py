"""Keeps keys and clicks in their order, however fast they come.

Every widget has a queue of its own. A key or a click bubbles up through several of them before it takes effect, and
meanwhile Textual hands the next key to whatever has the focus, which may be a screen that is about to go.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget


async def _let_catch_up(node: DOMNode) -> None:
    """Wait until a node has handled what is in its queue, and whatever that asked it to call next."""
    caught_up = asyncio.Event()
    if node.call_later(node.call_next, caught_up.set):
        await caught_up.wait()


class TypeAhead:
    """Holds each key or click back until the one before it has taken effect."""

    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self.waiting: asyncio.Queue[events.Event] = asyncio.Queue()

    async def run(self) -> None:
        while True:
            event = await self.waiting.get()
            path = self._target_of(event).ancestors_with_self
            self._app.call_later(self._deliver, event)
            await _let_catch_up(self._app)
            if not isinstance(event, events.MouseMove):
                await self._follow(path)
            self.waiting.task_done()

    async def _follow(self, path: list[DOMNode]) -> None:
        for node in path:  # The event bubbles up to the app, which runs its action.
            await _let_catch_up(node)
        for node in path:  # The action may post a message, such as `PlayMatch`, which bubbles up in turn.
            await _let_catch_up(node)
        await _let_catch_up(self._app.screen)  # A new screen lays itself out and takes the focus.

    def _target_of(self, event: events.Event) -> DOMNode:
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                return self._app.get_widget_at(event.x, event.y)[0]
        return self._app.focused or self._app.screen
