"""Builds a Textual `Theme` from each file in styles/themes, for the colours that the terminal has."""

import tomllib
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, cast

from textual.app import App
from textual.theme import Theme

from lastcard.ui.art.picture import Paints
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.suit_colours import suit_button_styles, suit_variables

BASE_THEME = "felt"
"""A theme takes whatever it leaves out from this one."""


class Depth(Enum):
    """The number of colours that a terminal has. A theme's file may have corrections under each value."""

    TRUE_COLOUR = "true"
    COLOURS_256 = "256"
    COLOURS_16 = "16"
    NO_COLOUR = "none"


@dataclass
class PaintedTheme(Theme):
    """A theme that also has the paints for pictures."""

    paints: Paints = field(kw_only=True)


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((STYLES / "themes" / f"{name}.toml").read_text("utf-8"))


def _variables(name: str, depth: Depth) -> dict[str, str]:
    variables: dict[str, str] = {}
    for theme in (_read(BASE_THEME), _read(name)):
        variables |= theme["variables"]
        variables |= theme.get(depth.value, {})
    return variables | suit_variables(variables, has_sixteen=depth is Depth.COLOURS_16)


def styles_for_new_suits() -> str:
    return suit_button_styles(_read(BASE_THEME)["variables"])


def load_theme(name: str, depth: Depth, ascii_only: bool) -> PaintedTheme:
    variables = _variables(name, depth)
    return PaintedTheme(
        name=name,
        dark=_read(name)["dark"],
        primary=variables["accent"],
        accent=variables["accent"],
        error=variables["alert"],
        success=variables["good"],
        foreground=variables["text"],
        background=variables["background"],
        surface=variables["panel"],
        panel=variables["panel"],
        variables=variables,
        paints=Paints(
            variables,
            coloured=depth is not Depth.NO_COLOUR,
            blocks=not ascii_only,
            has_sixteen=depth is Depth.COLOURS_16,
        ),
    )


def paints_of(app: App[Any]) -> Paints:
    return cast(PaintedTheme, app.current_theme).paints
