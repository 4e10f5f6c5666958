"""The message box of the 1994 game: a title, a line or two of text, and buttons to answer with."""

from dataclasses import dataclass, field

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.content import Content
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.reactive import var
from textual.widget import AwaitMount, Widget
from textual.widgets import Static

from lastcard.play.actions import Action
from lastcard.ui.widgets.key_button import KeyButton, label_with_key, target_of


@dataclass(frozen=True)
class Answer:
    """A button that a prompt offers."""

    text: str
    key: str
    action: str
    look: str = ""
    """This is a CSS class, such as -primary, -quiet or -unavailable. An unavailable button is a blank of its own width,
    so that no other button ever slides under the pointer.
    """

    @classmethod
    def of(cls, action: Action, look: str = "") -> "Answer":
        return cls(action.label, action.key_cap, target_of(action), look)

    @property
    def is_available(self) -> bool:
        return "-unavailable" not in self.look

    @property
    def width(self) -> int:
        return label_with_key(self.text, self.key).cell_length + 2


@dataclass(frozen=True)
class Prompt:
    """All that a message box shows at one time."""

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

    def columns_within(self, width: int) -> int:
        """Return how many columns of answers fit. The rest go on to more rows."""
        widths = [answer.width for answer in self.answers]
        for columns in range(len(widths), 1, -1):
            is_even = columns >= self.grouped_answers or self.grouped_answers % columns == 0
            if is_even and sum(max(widths[column::columns]) + 1 for column in range(columns)) - 1 <= width:
                return columns
        return 1


def _face_of(answer: Answer) -> tuple[str, str, str]:
    """Return the text, the key and the action of an answer's button."""
    if answer.is_available:
        return answer.text, answer.key, answer.action
    return " " * label_with_key(answer.text, answer.key).cell_length, "", ""


class AnswerGrid(Grid):
    """The buttons of a prompt. They are relabelled for the next, and more are made when one first needs them."""

    def __init__(self, prompt: Prompt) -> None:
        self.buttons = [self._button_for(answer) for answer in prompt.answers]
        super().__init__(*self.buttons, classes="answers")
        self._prompt = prompt

    @staticmethod
    def _button_for(answer: Answer) -> KeyButton:
        button = KeyButton(*_face_of(answer), classes=answer.look)
        button.can_focus = answer.is_available
        return button

    def show(self, prompt: Prompt) -> None:
        self._prompt = prompt
        for button, answer in zip(self.buttons, prompt.answers, strict=False):
            text, key, button.action = _face_of(answer)
            button.relabel(text, key)
            button.can_focus = answer.is_available
            looks = answer.look.split()
            button.update_classes({name: name in looks for name in (*button.classes, *looks)}, animate=False)
        for index, button in enumerate(self.buttons):
            button.display = index < len(prompt.answers)
        if more := [self._button_for(answer) for answer in prompt.answers[len(self.buttons) :]]:
            self.buttons += more
            self._hold_frames_until(self.mount_all(more))

    @work
    async def _hold_frames_until(self, mounted: AwaitMount) -> None:
        with self.app.batch_update():
            await mounted

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        """Choose the columns as the layout is made. After a resize would be a frame too late."""
        self.styles.set_rule("grid_size_columns", self._prompt.columns_within(size.width))
        return super().arrange(size, optimal)


class MessageBox(Widget):
    """A framed prompt. It names no layout, because a widget that does is laid out again whenever it is restyled."""

    BINDINGS = [Binding("left", "step(-1)", "Previous answer"), Binding("right", "step(1)", "Next answer")]

    prompt: var[Prompt] = var(Prompt, init=False)

    def __init__(self, prompt: Prompt) -> None:
        super().__init__()
        self.set_reactive(MessageBox.prompt, prompt)
        self._shown: Prompt | None = None

    def compose(self) -> ComposeResult:
        self._text = Static(classes="message")
        self._text.auto_links = False  # Looking for links copies every line.
        self._grid = AnswerGrid(self.prompt)
        yield self._text
        yield self._grid

    def on_mount(self) -> None:
        self._shown = Prompt()
        self.watch_prompt()

    def watch_prompt(self) -> None:
        if (before := self._shown) is None:
            return
        prompt = self._shown = self.prompt
        if (prompt.title, prompt.footnote) != (before.title, before.footnote):
            self.border_title = Content(prompt.title)
            self.border_subtitle = Content(prompt.footnote)
        if not prompt.text.is_same(before.text):
            self._text.update(prompt.text, layout=self._changes_height(before.text, prompt.text))
        if prompt.look != before.look:
            self.remove_class(*before.look.split(), update=False).add_class(*prompt.look.split(), update=False)
            self.app.stylesheet.apply(self)  # A look changes only the frame, so the buttons need no restyling.
        if prompt.answers != before.answers:
            self._grid.show(prompt)
        if prompt.focus is not None and (prompt.answers, prompt.focus) != (before.answers, before.focus):
            self.focus_answer(prompt.focus)

    def focus_answer(self, index: int) -> None:
        self.screen.set_focus(self._grid.buttons[index], scroll_visible=False)

    def action_step(self, step: int) -> None:
        if isinstance(focused := self.screen.focused, KeyButton):
            places = [place for place, answer in enumerate(self.prompt.answers) if answer.is_available]
            self.focus_answer(places[(places.index(self._grid.buttons.index(focused)) + step) % len(places)])

    def _changes_height(self, old: Content, new: Content) -> bool:
        styles, width = self._text.styles, self._text.outer_size.width
        least = styles.min_height.value if styles.min_height else 0
        rules = styles.get_rules()
        return not width or max(least, old.get_height(rules, width)) != max(least, new.get_height(rules, width))
