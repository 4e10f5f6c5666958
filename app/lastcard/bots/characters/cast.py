"""The cast. Each character's faces and lines are in a file of its own beside this one."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lastcard.bots.players import CAST


class Character(NamedTuple):
    faces: Mapping[str, str]
    """There is a face for each mood."""
    lines: Mapping[str, Sequence[str]]
    """There are lines for each occasion. {name} is the person spoken to, {card} is "a wild", and {Card} "A wild"."""
    memories: Mapping[str, str]
    """These recall earlier matches with the player. The character won {mine} of them, and the player {yours}."""


@cache
def character(name: str) -> Character | None:
    if name not in CAST:
        return None
    table = tomllib.loads(Path(__file__).with_name(f"{name.lower()}.toml").read_text("utf-8"))
    return Character(table["faces"], table["lines"], table["memories"])
