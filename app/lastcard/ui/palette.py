"""Turns pens into styles. A pen names roles from themes.toml: "bold accent/panel" is ink on paper."""

import tomllib
from pathlib import Path

from rich.style import Style

_PACKAGED = Path(__file__).parents[1] / "styles"
STYLES = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "styles"


class Palette(dict[str, Style]):
    def __init__(self, theme: str) -> None:
        themes = tomllib.loads((STYLES / "themes.toml").read_text("utf-8"))
        self._colours: dict[str, str] = themes["felt"] | themes[theme]

    def __missing__(self, pen: str) -> Style:
        *attributes, roles = pen.split()
        ink, paper = roles.split("/")
        style = self[pen] = Style(
            color=self._colours[ink],
            bgcolor=self._colours[paper],
            bold="bold" in attributes or None,
            underline="underline" in attributes or None,
        )
        return style
