"""Turns pens into styles. A pen names roles from themes.toml: "bold accent/panel" is ink on paper."""

import tomllib
from pathlib import Path

from rich.style import Style

_PACKAGED = Path(__file__).parents[1] / "styles" / "old"
STYLES = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "styles" / "old"

_REVERSED = {"accent", "button"}
_UNDERLINED = {"field"}
_FAINT = {"off", "dull"}


class Palette:
    def __init__(self, theme: str, colours: int) -> None:
        """`colours` is how many the terminal has, and 0 for NO_COLOR."""
        themes = tomllib.loads((STYLES / "themes.toml").read_text("utf-8"))
        self.theme, self.colours = theme, colours
        self._styles: dict[str, Style] = {}
        self._roles: dict[str, str] = themes["felt"] | themes[theme]
        if colours == 256:
            self._roles |= themes[theme].get("256", {})
        elif colours == 16:
            self._roles = themes["felt"]["16"] | themes[theme].get("16", {})

    def __getitem__(self, pen: str) -> Style:
        return self._styles.get(pen) or self._make(pen)

    def _make(self, pen: str) -> Style:
        ink, paper = pen.removeprefix("bold ").split("/")
        bold = pen.startswith("bold ")
        if self.colours:
            # With 16 colours, many terminals show bold black as grey.
            style = Style(color=self._roles[ink], bgcolor=self._roles[paper], bold=bold and self._roles[ink] != "black")
        else:
            faint = paper in _FAINT
            style = Style(
                bold=bold and not faint, dim=faint, reverse=paper in _REVERSED, underline=paper in _UNDERLINED
            )
        self._styles[pen] = style
        return style
