"""A screen of fields above a message box. The keyboard is either in a field or on the box's buttons."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from rich.cells import cell_len
from textual.widget import Widget

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.old_ui.canvas import Line, Span, clip, pad
from lastcard.old_ui.prompt import Prompt
from lastcard.old_ui.screens.page import BACK, HELP, Page
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import paragraph
from lastcard.old_ui.widgets.top_bar import TopBar
from lastcard.profile.fields import Field

LABEL = 15
LOCKED = "Locked until you register"


class FormScreen(Page):
    VALUE_WIDTH = 20
    LIVE = False
    """Changes take effect as they are made, so Escape can simply go back."""
    KEYS = {
        "up": "walk -1", "shift+tab": "walk -1", "down": "walk 1", "tab": "walk 1", "enter": "walk 1",
        "left": "nudge -1", "right": "nudge 1", "escape": "escape",
    }  # fmt: skip

    def __init__(
        self, session: Session, game: Game | None, heading: str, fields: Sequence[Field], values: Mapping[str, object]
    ) -> None:
        super().__init__(session, game)
        self.heading, self.fields = heading, fields
        self.values = {field.key: values[field.key] for field in fields}
        self.errors: dict[str, str] = {}
        self.at: Field | None = None
        self._typed: dict[str, str] = {}
        """What is in a field, when that is not yet a good value."""
        self._replacing = True
        self._bar = TopBar((BACK, HELP))

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def changed(self, key: str) -> None:
        """A field has a new, good value."""

    @property
    def locks(self) -> dict[str, object]:
        return dict(self.session.profile.locks(self.game)) if self.game else {}

    @property
    def typing(self) -> bool:
        return bool(self.at and not self.question and isinstance(self.values[self.at.key], str) and not self.at.options)

    def parts(self) -> Iterable[Widget]:
        return self._bar, self.sheet, self.box

    def redraw(self) -> None:
        prompt = self.prompt()
        if self.at:  # Letters go to the field, not to the buttons.
            chosen = self.at.options or isinstance(self.values[self.at.key], bool)
            how = "Space changes it." if chosen else "Type it." if self.typing else "Type or use ← →."
            text = prompt.text if prompt.alert else f"{how} Enter or ↓ goes on."
            prompt = replace(prompt, text=text, focus=None, buttons=tuple(replace(b, key="") for b in prompt.buttons))
        self.box.prompt = prompt
        self.sheet.writer = self.lines
        self._bar.status = self.session.profile.edition if self.game and self.game.shareware_locks else ""

    def all_good(self) -> bool:
        """If not, go to the first field that is wrong."""
        self._go_to(next((field for field in self.fields if field.key in self.errors), None))
        return not self.errors

    def put(self, key: str, value: object) -> None:
        self.values[key] = value
        self._typed.pop(key, None)
        self.errors.pop(key, None)

    def _go_to(self, field: Field | None) -> None:
        self.at, self._replacing = field, True

    def _enter(self, field: Field, value: object) -> None:
        try:
            self.values[field.key] = field.read(value)
        except LastcardError as error:
            self.errors[field.key] = str(error).capitalize()
        else:
            self.errors.pop(field.key, None)
            self.changed(field.key)

    def _text(self, field: Field) -> str:
        return self._typed.get(field.key, str(self.values[field.key]))

    def other_key(self, key: str) -> None:
        if not (field := self.at):
            return
        value = self.values[field.key]
        if isinstance(value, bool) and key in ("y", "n"):
            self._enter(field, key)
        elif isinstance(value, bool) or field.options:
            if key == " ":
                self.action_nudge("1")
        elif len(key) == 1 or key in ("backspace", "ctrl+u"):
            text = self._text(field)
            kept = "" if self._replacing else text
            text = {"backspace": text[:-1], "ctrl+u": ""}.get(key, kept + key)[:500]
            self._typed[field.key], self._replacing = text, False
            self._enter(field, text)

    def action_walk(self, step: str) -> None:
        stops = [None, *(field for field in self.fields if field.key not in self.locks)]
        self._go_to(stops[(stops.index(self.at) + int(step)) % len(stops)])

    def action_escape(self) -> None:
        if self.typing or (self.at and not self.LIVE):
            self._go_to(None)
        else:
            self.action_back()

    def action_field(self, argument: str) -> None:
        index, step = argument.split()
        if (field := self.fields[int(index)]).key not in self.locks:
            self._go_to(field)
            self.action_nudge(step)

    def action_nudge(self, step: str) -> None:
        if not (field := self.at) or step == "0":
            return
        value = self.values[field.key]
        if isinstance(value, bool):
            self._enter(field, not value)
        elif field.options:
            place = field.options.index(value) if value in field.options else -1
            self._enter(field, field.options[(place + int(step)) % len(field.options)])
        elif isinstance(value, int):
            with suppress(LastcardError):  # Stop at the end of the range.
                value = field.read(value + int(step) * field.step)
            self._typed.pop(field.key, None)
            self._replacing = True
            self._enter(field, value)

    def _control(self, index: int, field: Field, width: int) -> Line:
        value = self.locks.get(field.key, self.values[field.key])
        pen = (
            "bold on_accent/accent"
            if field is self.at
            else "on_off/off"
            if field.key in self.locks
            else "on_field/field"
        )
        if isinstance(value, bool):
            return [Span(pad(" [x] on" if value else " [ ] off", width), pen, f"field {index} 1")]
        text = str(value) if field.key in self.locks else self._text(field)
        if isinstance(value, str) and not field.options:
            while cell_len(text) > width - 2:
                text = text[1:]
            return [Span(pad(f" {text}{'_' * (field is self.at)}", width), pen, f"field {index} 0")]
        shown = clip(field.option_labels.get(text, text), width - 6)
        return [
            Span(" ◀ ", "on_button/button", f"field {index} -1"),
            Span(pad(shown.center(width - 6), width - 6), pen, f"field {index} {int(bool(field.options))}"),
            Span(" ▶ ", "on_button/button", f"field {index} 1"),
        ]

    def lines(self, width: int, height: int) -> list[Line]:
        beside = width >= 68
        roomy = height >= 2 * len(self.fields) + 3
        lines: list[Line] = [[Span(self.heading, "bold accent")], *[()] * (height > len(self.fields) + 2)]
        for notice in self.notices:
            lines += paragraph(notice, width, "alert")
        for index, field in enumerate(self.fields):
            error = self.errors.get(field.key)
            remark, pen = (error, "bold alert") if error else (LOCKED if field.key in self.locks else field.hint, "dim")
            label = Span(pad("▶" * (field is self.at) + " " * (field is not self.at) + field.label, LABEL), "bold ink")
            row = [
                label._replace(action=f"field {index} {int(isinstance(self.values[field.key], bool))}"),
                *self._control(index, field, self.VALUE_WIDTH),
            ]
            if field is self.at:
                self.sheet.follow = len(lines)
            if beside:
                first, *rest = paragraph(remark, width - LABEL - self.VALUE_WIDTH - 2, pen)
                lines += [
                    [*row, Span("  "), *first],
                    *([Span(" " * (LABEL + self.VALUE_WIDTH + 2)), *more] for more in rest),
                ]
            else:
                lines += [row, *paragraph(remark if field is self.at or remark != field.hint else "", width, pen)]
            kinds = {isinstance(self.values[near.key], bool) for near in self.fields[index : index + 2]}
            lines += [()] * (
                index + 1 < len(self.fields) and (roomy or (len(kinds) > 1 and height > len(self.fields) + 5))
            )
        return lines
