"""A button that shows its key, and runs the same action as that key's binding."""

from collections.abc import Iterable
from typing import Self

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Button

from lastcard.play.actions import Action
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.terminal.web_page import is_touched

FOCUS_ARROWS = (Action("app.focus_previous", keys=("left",)), Action("app.focus_next", keys=("right",)))
LIST_KEYS = (
    Action("move(-1, 'row')", keys=("up",)),
    Action("move(1, 'row')", keys=("down",)),
    Action("move(-1, 'page')", keys=("pageup",)),
    Action("move(1, 'page')", keys=("pagedown",)),
    Action("move(-1, 'list')", keys=("home",)),
    Action("move(1, 'list')", keys=("end",)),
)
"""These move through a list on a screen whose focus stays on its buttons."""


def target_of(action: Action) -> str:
    """Return the action as Textual names it. One that is not the app's is a method of the screen."""
    return action.name if action.name.startswith("app.") else f"screen.{action.name}"


def bindings(*actions: Action, priority: bool = False) -> list[Binding]:
    """Where two actions share a key, the first that is possible just now takes it."""
    return [
        Binding(",".join(each.keys), target_of(each), each.label, priority=priority) for each in actions if each.keys
    ]


def is_possible(name: str, actions: Iterable[Action], subject: object) -> bool:
    """Answer a screen's `check_action` from its declared actions. One that is not among them is always possible."""
    return all(each.when(subject) for each in actions if each.name == name)


def label_with_key(text: str, key: str) -> Content:
    """Return the text, with the key in front unless the text is a word in capitals that contains it."""
    if not key or (text.isupper() and len(key) == 1 and key.upper() in text):
        return Content(text)
    return Content(f"{key.capitalize()} {text}")


class KeyButton(Button, inherit_css=False):
    """A button of one row that shows its key. Its action names a namespace, as in "screen.draw" or "app.help".

    It takes none of Button's own styles, which are many to parse and to match, and would all be overridden.
    """

    COMPONENT_CLASSES = {"key-button--key"}

    auto_links = reactive(False)  # Looking for links copies every line.
    flat = reactive(False, init=False)  # Button's would style each new button before it is even mounted.

    def __init__(self, text: str, key: str, action: str, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(label_with_key(text, key), action=action, id=id, classes=classes)
        self.text = text
        self.key = key
        self.relabel(text, key)

    @classmethod
    def of(cls, action: Action, classes: str | None = None) -> Self:
        return cls(action.label, action.key_cap, target_of(action), classes=classes)

    def relabel(self, text: str, key: str) -> None:
        if key and is_touched(self):
            key = ""
        if (text, key) != (self.text, self.key):
            old, new = label_with_key(self.text, self.key), label_with_key(text, key)
            self.text, self.key, self.label = text, key, new
            self.refresh(layout=new.cell_length != old.cell_length)

    def render(self) -> Content:
        label = label_with_key(self.text, self.key)
        if self.key:
            start = label.plain.upper().index(self.key.upper())
            label = label.stylize(self.get_visual_style("key-button--key", partial=True), start, start + len(self.key))
        if self.has_focus and self.has_class("-suit"):  # It keeps its own colour, so colour cannot show the focus.
            return Content.assemble("▶", label, "◀")
        return label

    def on_click(self, event: events.Click) -> None:
        """Leave other mouse buttons to the screen."""
        if event.button != LEFT:
            event.prevent_default()

    def press(self) -> Self:
        """Run the action in the app's own queue, so that it keeps its place among the keys."""
        if self.action:
            self.app.call_next(self.app.run_action, self.action)
        return self
