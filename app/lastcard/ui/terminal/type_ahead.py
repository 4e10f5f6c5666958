"""Keeps keys and clicks in their order, and with their prompts, however fast they come.

Every widget has a queue of its own. A key or a click bubbles up through several of them before it takes effect, and
meanwhile Textual hands the next key to whatever has the focus, which may be a screen that is about to go.
"""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual._time import get_time
from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.keys import KEY_NAME_REPLACEMENTS
from textual.widgets import Input

from lastcard.play.keyboard import Keyboard
from lastcard.play.presses import Press, PressFilter


async def let_catch_up(node: DOMNode) -> None:
    """Wait until a node has handled what is in its queue, and whatever that asked it to call next."""
    caught_up = asyncio.Event()
    if node.call_later(node.call_next, caught_up.set):
        await caught_up.wait()


def as_hot_key(event: events.Key, keyboard: Keyboard) -> events.Key:
    """Name a key as bindings do: as on a US keyboard, in lower case, and punctuation by its name in Unicode."""
    if not event.character or not event.is_printable or "+" in event.key:
        return event
    character = keyboard.keys_for(event.character)
    if character.isalnum():
        return events.Key(character.lower(), character)
    name = unicodedata.name(character, character).lower().replace("-", "_").replace(" ", "_")
    return events.Key(KEY_NAME_REPLACEMENTS.get(name, name), character)


class TypeAhead:
    """The queue of keys and clicks. Each waits for the one before to take effect, and is dropped if it is left over.

    A prompt is the screen in front, together with its `question` if it has one.
    """

    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self.waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._keyboard = Keyboard()
        self._filter = PressFilter()
        self._button_down: Press | None = None
        self._taking_effect: Press | None = None

    async def run(self) -> None:
        while True:
            event = await self.waiting.get()
            path = self._target_of(event).ancestors_with_self
            self._app.call_later(self._deliver, event)
            await let_catch_up(self._app)
            if not isinstance(event, events.MouseMove):
                await self._follow(path)
                self.note_prompt()
                self._taking_effect = None
            self.waiting.task_done()

    def note_prompt(self) -> None:
        for screen in self._app.screen_stack[-1:]:
            since = self._taking_effect.time if self._taking_effect else get_time()
            self._filter.show((screen, getattr(screen, "question", None)), since)

    def admit_key(self, event: events.Key) -> events.Key | None:
        """Return the key as the screen should get it, unless it was meant for an earlier prompt."""
        press = Press(event.time, event.key)
        if isinstance(self._app.focused, Input):
            names_its_meaning = event.key != "enter"
        else:
            event = as_hot_key(event, self._keyboard)
            names_its_meaning = event.key not in ("enter", "space") and self._is_bound(event.key)
        return event if self._admit(press, names_its_meaning) else None

    def admit_button(self, event: events.MouseDown | events.MouseUp, is_gesture: bool = False) -> bool:
        """A click goes by the time when the button went down."""
        if isinstance(event, events.MouseDown):
            press = Press(event.time, f"button {event.button}", event.x, event.y)
            self._button_down = press if self._admit(press, is_gesture) else None
        else:
            self.note_prompt()
            if self._button_down and self._filter.is_stale(self._button_down):
                self._button_down = None
                self._app.capture_mouse(None)  # A scrollbar that is being dragged would wait for this release.
            self._taking_effect = self._button_down
        return self._button_down is not None

    def _admit(self, press: Press, names_its_meaning: bool) -> bool:
        self.note_prompt()
        self._taking_effect = press if self._filter.admit(press, names_its_meaning) else None
        return self._taking_effect is not None

    def _is_bound(self, key: str) -> bool:
        """A dialog's bindings leave out the app's, though those with priority still work."""
        everywhere = (each.key for each in Binding.make_bindings(self._app.BINDINGS) if each.priority)
        return key == "escape" or key in self._app.screen.active_bindings or key in everywhere

    async def _follow(self, path: list[DOMNode]) -> None:
        # The event bubbles up to the app, which runs its action. That may post a message, which bubbles up in turn.
        for node in path * 2:
            await let_catch_up(node)
        await let_catch_up(self._app.screen)  # A new screen lays itself out and takes the focus.

    def _target_of(self, event: events.Event) -> DOMNode:
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                return self._app.get_widget_at(event.x, event.y)[0]
        return self._app.focused or self._app.screen
