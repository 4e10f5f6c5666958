"""The message box of the 1994 game: a title, a line or two of text, and buttons to answer with."""

from dataclasses import dataclass, field

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from lastcard.play.actions import Action
from lastcard.ui.widgets.key_button import KeyButton, label_with_key, target_of


@dataclass(frozen=True)
class Answer:
    text: str
    key: str
    action: str
    look: str = ""
    """This is a CSS class, such as -primary, -quiet or -unavailable. An unavailable button can still say why not."""

    @classmethod
    def of(cls, action: Action, look: str = "") -> "Answer":
        return cls(action.label, action.key_cap, target_of(action), look)

    @property
    def width(self) -> int:
        return label_with_key(self.text, self.key).cell_length + 2


@dataclass(frozen=True)
class Prompt:
    title: str = ""
    text: Content = field(default_factory=Content)
    answers: tuple[Answer, ...] = ()
    focus: int | None = None
    """This answer has the focus at first, so that Enter gives it."""
    look: str = ""
    """This is a CSS class: -calm while nothing is wanted of the player, or -alert."""
    footnote: str = ""
    grouped_answers: int = 1
    """This many of the first answers are of one kind, so they share a row or are divided evenly between rows."""


class MessageBox(Vertical):
    BINDINGS = [Binding("left", "step(-1)", "Previous answer"), Binding("right", "step(1)", "Next answer")]

    prompt: reactive[Prompt] = reactive(Prompt, init=False)

    def __init__(self, prompt: Prompt, most_answers: int = 0) -> None:
        """Its buttons are made once and relabelled, so it must know how many any later prompt will need."""
        super().__init__()
        self.set_reactive(MessageBox.prompt, prompt)
        self._text = Static(classes="message")
        self._buttons = [KeyButton("", "", "") for _ in range(max(most_answers, len(prompt.answers)))]
        self._grid = Grid(*self._buttons, classes="answers")
        self._shown = Prompt()

    def compose(self) -> ComposeResult:
        yield self._text
        yield self._grid

    def on_mount(self) -> None:
        for button in self._buttons:
            button.display = False
        self.watch_prompt()

    def on_resize(self) -> None:
        self._arrange_buttons()

    def watch_prompt(self) -> None:
        if not self._grid.is_mounted:
            return
        before, prompt = self._shown, self.prompt
        self._shown = prompt
        if (prompt.title, prompt.footnote) != (before.title, before.footnote):
            self.border_title = Content(prompt.title)
            self.border_subtitle = Content(prompt.footnote)
        if not prompt.text.is_same(before.text):
            self._text.update(prompt.text)
        if prompt.look != before.look:
            self.remove_class(*before.look.split(), update=False).add_class(*prompt.look.split(), update=False)
            self.app.stylesheet.apply(self)  # A look changes only the frame, so the buttons need no restyling.
        if prompt.answers != before.answers:
            self._show_answers(before.answers, prompt.answers)
        if prompt.focus is not None and (prompt.answers, prompt.focus) != (before.answers, before.focus):
            self.focus_answer(prompt.focus)

    def focus_answer(self, index: int) -> None:
        self.screen.set_focus(self._buttons[index], scroll_visible=False)

    def action_step(self, step: int) -> None:
        if isinstance(focused := self.screen.focused, KeyButton):
            self.focus_answer((self._buttons.index(focused) + step) % len(self.prompt.answers))

    def _show_answers(self, before: tuple[Answer, ...], answers: tuple[Answer, ...]) -> None:
        for index, button in enumerate(self._buttons):
            button.display = index < len(answers)
        for index, (button, answer) in enumerate(zip(self._buttons, answers, strict=False)):
            if index >= len(before) or answer != before[index]:
                button.relabel(answer.text, answer.key)
                button.action = answer.action
                button.set_classes(f"-textual-compact {answer.look}")
        self._arrange_buttons()

    def _arrange_buttons(self) -> None:
        """Use as many columns as fit, and let the rest go on to more rows."""
        widths = [answer.width for answer in self.prompt.answers]
        for columns in range(len(widths), 0, -1):
            if columns < self.prompt.grouped_answers and self.prompt.grouped_answers % columns:
                continue
            column_widths = [max(widths[column::columns]) for column in range(columns)]
            if sum(column_widths) + columns - 1 <= self.size.width or columns == 1 or not self.size.width:
                if self._grid.styles.grid_size_columns != columns:
                    self._grid.styles.grid_size_columns = columns
                    self._grid.refresh(layout=True)
                return
