"""A DOS prompt, for when somebody walks in."""

from datetime import datetime

from textual import events
from textual.app import ComposeResult
from textual.content import Content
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
    """Any key or click brings the game back, and does nothing else. Its look is in app.tcss, to open at once."""

    WINDOW_TITLE = "MS-DOS Prompt"

    def compose(self) -> ComposeResult:
        lines = _directory_listing()[-self.app.size.height :]
        yield Static(Content.assemble("\n".join(lines), ("_", "blink")))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._go_back()

    def on_click(self) -> None:
        self._go_back()

    def _go_back(self) -> None:
        if self.is_active:
            self.dismiss()
