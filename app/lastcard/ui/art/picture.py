"""A picture is a grid of terminal cells, most of which hold two square pixels as a half block."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Paints:
    """What pictures are painted with. There is one for each theme, so pictures can be cached by it."""

    colours: Mapping[str, str]
    coloured: bool
    """Without colour, pictures are line drawings."""
    blocks: bool
    """An ASCII terminal has no half blocks."""
