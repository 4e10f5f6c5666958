"""Fields beside a message box. The focus is either in a field or on one of the box's buttons."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from textual import events, on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Label, Select

from lastcard.play.actions import Action
from lastcard.profile.fields import NAME, Field
from lastcard.ui.terminal.web_page import is_touched
from lastcard.ui.widgets.field_rows import FieldRow, OnChange, TextBox, row_for
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt

HOW_TO_REACH_FIELDS = "↑ ↓ go to the fields."
HOW_TO_TOUCH_FIELDS = "Tap a field to change it."


@dataclass(frozen=True)
class EnterAction:
    """The action that Enter runs in one field, in place of going on to the next."""

    action: str
    description: str


def answers_for(actions: Iterable[Action], subject: object) -> tuple[Answer, ...]:
    """Return a button for each of the actions that is possible just now."""
    return tuple(Answer.of(action) for action in actions if action.when(subject))


class Form(Container):
    """A column of fields, with a message box that explains them and has the screen's buttons."""

    # These are priority bindings so that they come before the keys of the control with the focus.
    BINDINGS = [
        Binding("up,shift+tab", "walk(-1)", "Previous field", priority=True),
        Binding("down,tab", "walk(1)", "Next field", priority=True),
        Binding("enter", "enter", "Go on", priority=True),
        Binding("escape", "escape", "Back", priority=True),
    ]

    prompt: var[Prompt] = var(Prompt, init=False)
    """This is what the box says while the focus is on its buttons."""

    def __init__(
        self,
        fields: Sequence[Field],
        values: Mapping[str, object],
        on_change: OnChange,
        prompt: Prompt,
        aside: Widget | None = None,
        *,
        live: bool = False,
        back: str = "app.back",
        make_row: Callable[[Field, object, OnChange], FieldRow] = row_for,
    ) -> None:
        """In a `live` form each change takes effect as it is made, so Escape can run `back` from most fields."""
        super().__init__()
        self.set_reactive(Form.prompt, prompt)
        self.rows = {field.key: make_row(field, values[field.key], on_change) for field in fields}
        self._aside = aside
        self._live = live
        self._back = back
        self._how_to_reach = HOW_TO_TOUCH_FIELDS if is_touched(self) else HOW_TO_REACH_FIELDS
        self._hint = Label(self._how_to_reach, classes="hint", markup=False)
        self._box = MessageBox(prompt)
        self.shortcuts: dict[str, EnterAction] = {}
        """These are by the key of their field."""

    def compose(self) -> ComposeResult:
        with Vertical(classes="fields"):
            yield VerticalScroll(*self.rows.values(), can_focus=False)
            yield self._hint
        with Vertical(classes="aside"):
            if self._aside:
                yield self._aside
            yield self._box

    @property
    def values(self) -> dict[str, object]:
        return {key: row.value for key, row in self.rows.items()}

    @property
    def focused_row(self) -> FieldRow | None:
        above = self.screen.focused.ancestors if self.screen.focused else []
        return next((node for node in above if isinstance(node, FieldRow)), None)

    def focus_field(self, key: str) -> None:
        self.screen.set_focus(self.rows[key].control)

    def lock_fields(self, locks: Mapping[str, object]) -> None:
        """Show these values in place of their fields' controls, and free every other field."""
        for row in self.rows.values():
            row.locked_at = locks.get(row.field.key)

    def focus_answers(self) -> None:
        self._box.focus_answer(0)

    def check(self) -> bool:
        """Tell whether every field is good. If not, go to the first one that is wrong."""
        wrong = [key for key, row in self.rows.items() if row.problem]
        if wrong:
            self.focus_field(wrong[0])
        return not wrong

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """An open menu has the keys to itself."""
        row = self.focused_row
        return not (row and isinstance(row.control, Select) and row.control.expanded)

    def on_click(self, event: events.Click) -> None:
        """Close an open menu. Textual does that only for a click on something that takes the focus."""
        row = self.focused_row
        if row and event.widget and row not in event.widget.ancestors_with_self:
            self.focus_field(row.field.key)

    def action_walk(self, step: int) -> None:
        stops = [None, *(row for row in self.rows.values() if row.display and not row.control.disabled)]
        row = stops[(stops.index(self.focused_row) + step) % len(stops)]
        if row:
            self.focus_field(row.field.key)
        else:
            self.focus_answers()

    async def action_enter(self) -> None:
        row = self.focused_row
        if not row:
            raise SkipAction
        if row.field.key in self.shortcuts:
            await self.app.run_action(self.shortcuts[row.field.key].action)
        else:
            self.action_walk(1)

    async def action_escape(self) -> None:
        row = self.focused_row
        if row and (not self._live or (type(row) is FieldRow and row.field is not NAME)):
            self.focus_answers()
        else:
            await self.app.run_action(self._back)

    def watch_prompt(self) -> None:
        self._explain()

    @on(events.DescendantFocus)
    def _explain(self) -> None:
        """Say what the field with the focus is for, and what the keys do there."""
        row, prompt = self.focused_row, self.prompt
        for each in self.rows.values():
            each.set_class(each is row, "-current")
        hint = row.field.hint if row else self._how_to_reach
        if hint != self._hint.content:  # An update lays the screen out again.
            self._hint.update(hint)
        self._hint.set_class(row is not None, "-explaining")
        if row and not prompt.look:
            shortcut = self.shortcuts.get(row.field.key)
            enter = shortcut.description if shortcut else "Enter goes on."
            how = HOW_TO_TOUCH_FIELDS if is_touched(self) else f"{row.HOW_TO_CHANGE} {enter}"
            prompt = replace(prompt, text=Content(how), look="-calm")
        if isinstance(self.screen.focused, TextBox):  # Letters go into the field, so the buttons show no keys.
            prompt = replace(prompt, answers=tuple(replace(answer, key="") for answer in prompt.answers))
        self._box.prompt = prompt
