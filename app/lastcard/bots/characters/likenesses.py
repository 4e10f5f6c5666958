"""What each player looks like, as rows of coloured pixels. The drawings are in the folder `portraits`."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random

from lastcard.bots.characters.banter import character_of
from lastcard.bots.characters.moods import MOODS
from lastcard.bots.players import Player

TRANSPARENT = "."
SKINS = "sFtw"
HAIRS = "MUYkRu"
SHIRTS = "RboEvay"
PERSON_FACES = {"calm": "(._.)", "happy": "(^.^)", "smug": "(-.-)", "worried": "(o.O)", "cross": "(>.<)"}
SCRIPT_FACES = {"calm": "[>_ ]", "happy": "[ :)]", "smug": "[ ;)]", "worried": "[ :o]", "cross": "[>:(]"}


@cache
def _read(name: str) -> dict[str, str]:
    return tomllib.loads((Path(__file__).parent / "portraits" / f"{name}.toml").read_text("utf-8"))


def palette(has_sixteen: bool = False) -> dict[str, str]:
    """Return the colour that each letter of a drawing stands for."""
    return _read("palette-16" if has_sixteen else "palette")


def _drawing_of(player: Player) -> str:
    if player.human:
        return "person"
    if character_of(player):
        return player.name.lower()
    return "script"


def _features_of(name: str) -> dict[str, str]:
    """Return the letters that stand for the digits in the drawing of a person. One name always gets the same ones."""
    rng = Random(name.casefold())
    hair = rng.choice(HAIRS)
    return {
        "1": rng.choice(SKINS),
        "2": hair,
        "3": rng.choice(SHIRTS),
        "4": rng.choice([hair, TRANSPARENT]),
        "5": rng.choice([hair, TRANSPARENT]),
    }


def pixels_of(player: Player, mood: str, size: str, has_sixteen: bool = False) -> list[list[str | None]]:
    """Return the colour of each pixel, row by row, or None where there is nothing. The size is "small" or "large"."""
    colours = palette(has_sixteen)
    features = _features_of(player.name)
    rows = []
    for line in _read(_drawing_of(player))[size].splitlines():
        versions = line.split()
        letters = versions[0] if len(versions) == 1 else versions[MOODS.index(mood)]
        letters = letters.translate(str.maketrans(features))
        rows.append([None if letter == TRANSPARENT else colours[letter] for letter in letters])
    return rows


def text_face_of(player: Player, mood: str) -> str:
    """Return a face of five ASCII characters, for where a picture cannot be shown."""
    if player.human:
        return PERSON_FACES[mood]
    if member := character_of(player):
        return member.faces[mood]
    return SCRIPT_FACES[mood]
