"""A DOS prompt, for when somebody walks in."""

from datetime import datetime

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

FILE_SIZES = {
    "BUDGET   WK1": 48_211,
    "FORECAST WK1": 91_730,
    "MINUTES  TXT": 6_144,
    "PAYROLL  DBF": 212_992,
    "Q3REPORT DOC": 73_216,
    "SUPPLIER DBF": 38_400,
}


def _directory_listing() -> list[str]:
    day = f"{datetime.now():%m-%d-%y}"
    files = [f"{name} {size:9,} {day}   8:{11 + 7 * n}a" for n, (name, size) in enumerate(FILE_SIZES.items())]
    return [
        "C:\\>dir",
        "",
        " Volume in drive C is ACCOUNTS",
        " Volume Serial Number is 1F3A-07C2",
        " Directory of C:\\",
        "",
        f"DOS          <DIR>     {day}   8:02a",
        f"ARCHIVE      <DIR>     {day}   8:05a",
        *files,
        f"{len(files) + 2:9} file(s) {sum(FILE_SIZES.values()):11,} bytes",
        f"{41_877_504:29,} bytes free",
        "",
        "C:\\>",
    ]


class BossScreen(ModalScreen[None]):
    """The screen that hides the game. Any key or click brings the game back, and does nothing else."""

    WINDOW_TITLE = "MS-DOS Prompt"

    def compose(self) -> ComposeResult:
        yield Static()

    def on_mount(self) -> None:
        self.watch(self.app, "window", self._fit)

    def _fit(self, window: Size) -> None:
        lines = _directory_listing()[-window.height :]
        self.query_one(Static).update(Content.assemble("\n".join(lines), ("_", "blink")))

    @on(events.Key)
    @on(events.Click)
    def _go_back(self, event: events.InputEvent) -> None:
        event.stop()
        if self.is_active:
            self.dismiss()
