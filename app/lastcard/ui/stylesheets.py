"""Where the stylesheets and themes are, and how each sheet comes to be parsed only once."""

from pathlib import Path
from typing import Any

from textual.css.stylesheet import Stylesheet
from textual.screen import Screen

_IN_THE_WHEEL = Path(__file__).parents[1] / "styles"
_IN_A_CHECKOUT = Path(__file__).parents[3] / "styles"

STYLES = _IN_THE_WHEEL if _IN_THE_WHEEL.is_dir() else _IN_A_CHECKOUT


class Sheets(Stylesheet):
    """The app's stylesheets, which are parsed again only when the theme changes."""

    def reparse(self) -> None:
        """Textual's own method throws away what it has parsed, in case a file that is being edited has a mistake."""
        self.parse()

    def add_sheets_of(self, screen: Screen[Any]) -> None:
        """Call this before the screen is pushed. If Textual finds a sheet missing, it restyles every screen."""
        for path in screen.css_path:
            if not self.has_source(str(path)):
                self.add_source(Path(path).read_text("utf-8"), (str(path), ""))
