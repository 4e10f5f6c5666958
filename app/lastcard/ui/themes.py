"""Builds a Textual `Theme` from each file in styles/themes, for the colours that the terminal has."""

import tomllib
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, cast

from textual.app import App
from textual.theme import Theme

from lastcard.profile.fields import USUAL
from lastcard.ui.art.picture import Paints
from lastcard.ui.art.prizes import back_variables, cloth_variables
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.suit_colours import suit_button_styles, suit_variables

BASE_THEME = "felt"
"""A theme takes whatever it leaves out from this one."""
KEEP_THEIR_FELT = ("light", "high-contrast", "colour-blind")
"""These themes take only the pattern of a prize cloth, since its colours would undo what they are for."""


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


def _prize_variables(name: str, depth: Depth, card_back: str, cloth: str) -> dict[str, str]:
    variables = {} if card_back == USUAL else back_variables(card_back)
    if cloth == USUAL:
        return variables
    if name in KEEP_THEIR_FELT or depth is Depth.COLOURS_16:
        return variables | {"felt-weave": "#555555" if _read(name)["dark"] else "#ffffff"}
    return variables | cloth_variables(cloth)


def load_theme(name: str, depth: Depth, ascii_only: bool, card_back: str = USUAL, cloth: str = USUAL) -> PaintedTheme:
    variables = _variables(name, depth) | _prize_variables(name, depth, card_back, cloth)
    return PaintedTheme(
        name=name if card_back == cloth == USUAL else f"{name}-{card_back}-{cloth}",  # Textual goes by the name.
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
            card_back=card_back,
            cloth=cloth,
        ),
    )


def paints_of(app: App[Any]) -> Paints:
    return cast(PaintedTheme, app.current_theme).paints
