"""One row of a form: a label, and the stock control that suits its value."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Switch

from lastcard.engine.errors import LastcardError
from lastcard.profile.fields import Field
from lastcard.ui.terminal.pointer import LEFT

LONGEST_TEXT = 500
LOCKED = "Locked until you register"

OnChange = Callable[[str, object], None]
"""This is told a field's key and new value at once. A message would arrive after keys that depend on the change."""


class TextBox(Input):
    BINDINGS = [replace(binding, priority=True) for binding in Binding.make_bindings(Input.BINDINGS)]

    def __init__(self, text: str, name: str = "") -> None:
        super().__init__(text, name=name, max_length=LONGEST_TEXT, compact=True)
        self.cursor_blink = False  # Nothing may be sent while the player is idle.


class YesNoSwitch(Switch):
    BINDINGS = [Binding("y", "turn(True)", "On", priority=True), Binding("n", "turn(False)", "Off", priority=True)]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Keep Y and N from answering the screen's question."""
        return key in ("y", "n")

    def action_turn(self, on: bool) -> None:
        self.value = on


class Arrow(Label):
    """A click on it steps a value down or up."""

    class Clicked(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(self, step: int) -> None:
        super().__init__("◀" if step < 0 else "▶")
        self._step = step

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT:
            self.post_message(self.Clicked(self._step))


class FieldRow(VerticalGroup):
    HOW_TO_CHANGE = ""

    problem: var[str] = var("", init=False)
    """This says why what is in the control cannot be used."""

    def __init__(self, field: Field, value: object, on_change: OnChange, control: Widget) -> None:
        super().__init__(id=f"field-{field.key}")
        self.field = field
        self.value = value
        """This is the last good value."""
        self.control = control
        self._on_change = on_change
        self._locked_value = Label(classes="locked-value", markup=False)
        self._note = Label(classes="note", markup=False)

    def compose(self) -> ComposeResult:
        with HorizontalGroup(classes="line"):
            yield Label(self.field.label, classes="name", markup=False)
            with HorizontalGroup(classes="control"):
                yield from self.compose_control()
            yield self._locked_value
            yield Label(self.field.hint, classes="summary", markup=False)
        yield self._note

    def compose_control(self) -> ComposeResult:
        yield self.control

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

    def show_value(self) -> None:
        raise NotImplementedError

    def lock_at(self, value: object) -> None:
        """Show this value in place of the control."""
        self._locked_value.update(_on_or_off(value) if isinstance(value, bool) else str(value))
        self._note.update(LOCKED)
        self.control.disabled = True
        self.add_class("-locked")

    def unlock(self) -> None:
        self._note.update(self.problem)
        self.control.disabled = False
        self.remove_class("-locked")

    def watch_problem(self, problem: str) -> None:
        self._note.update(problem)
        self.set_class(bool(problem), "-invalid")

    def _read_control(self, entered: object) -> None:
        try:
            value = self.field.read(entered)
        except LastcardError as error:
            self.problem = str(error).capitalize()
            return
        self.problem = ""
        if value != self.value:
            self.value = value
            self._on_change(self.field.key, value)


class TextRow(FieldRow):
    HOW_TO_CHANGE = "Type it."
    control: TextBox

    def __init__(self, field: Field, value: object, on_change: OnChange) -> None:
        super().__init__(field, value, on_change, TextBox(str(value), field.label))

    def show_value(self) -> None:
        self.control.value = str(self.value)


class SteppedRow(FieldRow):
    """Its control has an arrow on each side."""

    BINDINGS = [
        Binding("left", "nudge(-1)", "Previous value", priority=True),
        Binding("right,space", "nudge(1)", "Next value", priority=True),
    ]

    def compose_control(self) -> ComposeResult:
        yield Arrow(-1)
        yield self.control
        yield Arrow(1)

    @on(Arrow.Clicked)
    def _step(self, message: Arrow.Clicked) -> None:
        self.action_nudge(message.step)

    def action_nudge(self, step: int) -> None:
        raise NotImplementedError


class NumberRow(SteppedRow):
    HOW_TO_CHANGE = "Type it, or use ← →."
    control: TextBox

    def __init__(self, field: Field, value: object, on_change: OnChange) -> None:
        super().__init__(field, value, on_change, TextBox(str(value), field.label))

    def show_value(self) -> None:
        self.control.value = str(self.value)

    def action_nudge(self, step: int) -> None:
        number = self.value
        assert isinstance(number, int)
        with suppress(LastcardError):  # It stops at the end of its range.
            number = self.field.read(number + step * self.field.step)
        self.control.value = str(number)
        self.control.select_all()


class ChoiceRow(SteppedRow):
    HOW_TO_CHANGE = "Space changes it."
    control: Select[str]

    def __init__(self, field: Field, value: object, on_change: OnChange) -> None:
        self._choices = _choices(field, str(value))
        select = Select(
            _labelled(field, self._choices), value=str(value), allow_blank=False, type_to_search=False, compact=True
        )
        super().__init__(field, value, on_change, select)

    def show_value(self) -> None:
        value = str(self.value)
        choices = _choices(self.field, value)
        if choices != self._choices:
            self._choices = choices
            self.control.set_options(_labelled(self.field, choices))
        self.control.value = value

    def action_nudge(self, step: int) -> None:
        place = self._choices.index(str(self.value))
        self.control.value = self._choices[(place + step) % len(self._choices)]


class SwitchRow(FieldRow):
    HOW_TO_CHANGE = "Space changes it."
    BINDINGS = [Binding("left,right,space", "flip", "Turn on or off", priority=True)]
    control: YesNoSwitch

    def __init__(self, field: Field, value: object, on_change: OnChange) -> None:
        super().__init__(field, value, on_change, YesNoSwitch(bool(value), animate=False))
        self._word = Label(_on_or_off(bool(value)), classes="word")

    def compose_control(self) -> ComposeResult:
        yield self.control
        yield self._word

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and not self.control.disabled:
            self.action_flip()

    def on_switch_changed(self) -> None:
        self._word.update(_on_or_off(self.control.value))

    def show_value(self) -> None:
        self.control.value = bool(self.value)

    def action_flip(self) -> None:
        self.control.toggle()


def row_for(field: Field, value: object, on_change: OnChange) -> FieldRow:
    if isinstance(value, bool):
        return SwitchRow(field, value, on_change)
    if field.options:
        return ChoiceRow(field, value, on_change)
    if isinstance(value, int):
        return NumberRow(field, value, on_change)
    return TextRow(field, value, on_change)


def _on_or_off(on: bool) -> str:
    return "on" if on else "off"


def _choices(field: Field, value: str) -> tuple[str, ...]:
    """Return the field's options, after the value if that is the player's own, such as a mix of house rules."""
    return field.options if value in field.options else (value, *field.options)


def _labelled(field: Field, choices: tuple[str, ...]) -> list[tuple[Content, str]]:
    return [(Content(field.option_labels.get(choice, choice)), choice) for choice in choices]
