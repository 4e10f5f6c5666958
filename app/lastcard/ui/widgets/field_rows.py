"""One row of a form: a label, and the stock control that suits its value."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Switch

from lastcard.engine.errors import LastcardError
from lastcard.profile.fields import Field
from lastcard.ui.terminal.pointer import LEFT

LONGEST_TEXT = 500
NAME_WIDTH = 11
LOCKED = "Locked until you register"

OnChange = Callable[[str, object], None]
"""This is told a field's key and new value at once. A message would arrive after keys that depend on the change."""


class TextBox(Input):
    """A line to type in."""

    BINDINGS = [replace(binding, priority=True) for binding in Binding.make_bindings(Input.BINDINGS)]

    def __init__(self, text: str, name: str = "") -> None:
        super().__init__(text, name=name, max_length=LONGEST_TEXT, compact=True)
        self.cursor_blink = False  # Nothing may be sent while the player is idle.


class NumberBox(TextBox):
    """A line to type a number in."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Leave Space to the row, which steps the number."""
        return key != "space" and super().check_consume_key(key, character)


class Arrow(Label):
    """An arrow beside a control. A click on it steps the value down or up."""

    def __init__(self, step: int, nudge: Callable[[int], None]) -> None:
        super().__init__("◀" if step < 0 else "▶")
        self._nudge = partial(nudge, step)

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT:
            self._nudge()


class FieldRow(VerticalGroup):
    """A field's name and its control, in one grid with a note below them. Unless it is a subclass, it takes text."""

    HOW_TO_CHANGE = "Type it."

    problem: var[str] = var("", init=False)
    """This says why what is in the control cannot be used."""
    locked_at: var[object] = var(None, init=False)
    """Unless this is None, it is shown in place of the control."""

    def __init__(self, field: Field, value: object, on_change: OnChange) -> None:
        super().__init__(id=f"field-{field.key}")
        self.field = field
        self.value = value
        """This is the last good value."""
        self.control = self.make_control()
        self._on_change = on_change
        self._name_label = Label(field.label, classes="name", markup=False)
        self._note = Label(classes="note", markup=False)

    def make_control(self) -> Widget:
        return TextBox(str(self.value), self.field.label)

    def controls(self) -> list[Widget]:
        return [self.control]

    def compose(self) -> ComposeResult:
        yield from (self._name_label, *self.controls(), self._note)

    def on_mount(self) -> None:
        self.watch(self.control, "value", self._read_control, init=False)

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and not self.has_focus_within:
            self.screen.set_focus(self.control)

    def put(self, value: object) -> None:
        """Show a value that did not come from this row's control."""
        self.value = value
        self.problem = ""
        self.show_value()

    def enter(self, value: object) -> None:
        """Take a value as if the player had given it here."""
        self.put(value)
        self._on_change(self.field.key, value)

    def show_value(self) -> None:
        assert isinstance(self.control, TextBox)
        self.control.value = str(self.value)

    def watch_locked_at(self, value: object) -> None:
        is_locked = self.control.disabled = value is not None
        words = _on_or_off(value) if isinstance(value, bool) else value
        self._name_label.update(f"{self.field.label:{NAME_WIDTH}} {words}" if is_locked else self.field.label)
        self._note.update(LOCKED if is_locked else self.problem)
        self.set_class(is_locked, "-locked")

    def watch_problem(self, problem: str) -> None:
        self._note.update(problem)
        self.set_class(bool(problem), "-invalid")

    def _read_control(self, entered: object) -> None:
        try:
            value = self.field.read(entered)
        except LastcardError as error:
            self.problem = str(error)  # It reads on from the label above it.
            return
        self.problem = ""
        if value != self.value:
            self.value = value
            self._on_change(self.field.key, value)


class SteppedRow(FieldRow):
    """A row whose control has an arrow on each side."""

    BINDINGS = [
        Binding("left", "nudge(-1)", "Previous value", priority=True),
        Binding("right,space", "nudge(1)", "Next value", priority=True),
    ]

    def controls(self) -> list[Widget]:
        return [Arrow(-1, self.action_nudge), self.control, Arrow(1, self.action_nudge)]

    def action_nudge(self, step: int) -> None:
        raise NotImplementedError


class NumberRow(SteppedRow):
    """A row for a whole number."""

    HOW_TO_CHANGE = "Type it, or use ← →."
    control: TextBox
    value: int

    def make_control(self) -> Widget:
        return NumberBox(str(self.value), self.field.label)

    def action_nudge(self, step: int) -> None:
        self.show_value()
        with suppress(LastcardError):  # It stops at the end of its range.
            self.control.value = str(self.field.read(self.value + step * self.field.step))
        self.control.select_all()


class ChoiceRow(SteppedRow):
    """A row with a menu. That has the field's options, after the value if it is the player's own, such as a mix."""

    HOW_TO_CHANGE = "Space changes it."
    control: Select[str]

    def make_control(self) -> Widget:
        self._menu = self._options()
        return Select(self._menu, value=str(self.value), allow_blank=False, type_to_search=False, compact=True)

    def _options(self) -> list[tuple[Content, str]]:
        field, value = self.field, str(self.value)
        choices = field.options if value in field.options else (value, *field.options)
        return [(Content(field.option_labels.get(choice, choice)), choice) for choice in choices]

    def show_value(self) -> None:
        value, menu = str(self.value), self._options()
        if menu != self._menu:
            self._menu = menu
            self.control.set_options(menu)
        self.control.value = value

    def action_nudge(self, step: int) -> None:
        choices = [choice for _, choice in self._menu]
        self.control.value = choices[(choices.index(str(self.value)) + step) % len(choices)]


class SwitchRow(FieldRow):
    """A row for something that is on or off."""

    HOW_TO_CHANGE = "Space changes it."
    BINDINGS = [
        Binding("left,right,space", "flip", "Turn on or off", priority=True),
        Binding("y", "turn(True)", "On", priority=True),
        Binding("n", "turn(False)", "Off", priority=True),
    ]
    control: Switch

    def make_control(self) -> Widget:
        self._word = Label(_on_or_off(bool(self.value)), classes="word")
        return Switch(bool(self.value), animate=False)

    def controls(self) -> list[Widget]:
        return [self.control, self._word]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Keep Y and N from answering the screen's question."""
        return key in ("y", "n")

    def on_mount(self) -> None:
        self.watch(self.control, "value", lambda on: self._word.update(_on_or_off(on)), init=False)

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and not self.control.disabled:
            self.action_flip()

    def show_value(self) -> None:
        self.control.value = bool(self.value)

    def action_flip(self) -> None:
        self.control.toggle()

    def action_turn(self, on: bool) -> None:
        self.control.value = on


class ExplainedSwitchRow(SwitchRow):
    """A row for a switch that has its hint beside it."""

    def controls(self) -> list[Widget]:
        return [*super().controls(), Label(self.field.hint, classes="summary", markup=False)]


def row_for(field: Field, value: object, on_change: OnChange) -> FieldRow:
    if isinstance(value, bool):
        return SwitchRow(field, value, on_change)
    if field.options:
        return ChoiceRow(field, value, on_change)
    return (NumberRow if isinstance(value, int) else FieldRow)(field, value, on_change)


def _on_or_off(on: bool) -> str:
    return "on" if on else "off"
