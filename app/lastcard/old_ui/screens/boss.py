"""A DOS prompt, for when somebody walks in."""

from collections.abc import Iterable
from datetime import datetime

from textual.app import ComposeResult
from textual.geometry import Offset
from textual.widget import Widget

from lastcard.old_ui.canvas import Canvas
from lastcard.old_ui.screens.page import Page
from lastcard.old_ui.widgets.painted import Painted

_FILES = (
    ("BUDGET   WK1", 48_211),
    ("FORECAST WK1", 91_730),
    ("MINUTES  TXT", 6_144),
    ("PAYROLL  DBF", 212_992),
    ("Q3REPORT DOC", 73_216),
    ("SUPPLIER DBF", 38_400),
)


def _listing() -> list[str]:
    day = f"{datetime.now():%m-%d-%y}"
    return [
        "C:\\>dir",
        "",
        " Volume in drive C is ACCOUNTS",
        " Volume Serial Number is 1F3A-07C2",
        " Directory of C:\\",
        "",
        f"DOS          <DIR>     {day}   8:02a",
        f"ARCHIVE      <DIR>     {day}   8:05a",
        *(f"{name} {size:9,} {day}   8:{11 + 7 * n}a" for n, (name, size) in enumerate(_FILES)),
        f"{len(_FILES) + 2:9} file(s) {sum(size for _, size in _FILES):11,} bytes",
        f"{41_877_504:29,} bytes free",
        "",
        "C:\\>",
    ]


class DosPrompt(Painted):
    PAPER = "dos"

    def paint(self, canvas: Canvas) -> None:
        lines = _listing()[-canvas.height :]
        for y, line in enumerate(lines):
            canvas.text(0, y, line, "on_dos")
        self.app.cursor_position = Offset(len(lines[-1]), len(lines) - 1)


class BossScreen(Page):
    def parts(self) -> Iterable[Widget]:
        yield DosPrompt()

    def compose(self) -> ComposeResult:
        yield from self.parts()  # No dialog may ever appear here.

    def leave(self) -> None:
        self.app.cursor_position = Offset(0, 0)

    def show_problems(self) -> None:
        pass

    def press(self, key: str) -> None:
        self.action_back()

    def click(self, button: int, x: int, y: int) -> None:
        self.action_back()
