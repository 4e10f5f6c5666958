"""Values as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.games import Game
from lastcard.engine.house import Rules, parse_rules

DEFAULT_NAME = "Player 1"
NAME_LENGTH = 10
MAX_POINTS = 1_000_000
MAX_PAUSE = 9
_YES, _NO = ("y", "yes", "true", "on", "1"), ("n", "no", "false", "off", "0")
_WHOLE = re.compile(r"([+-]?[0-9]{1,30})(\.0{1,2})?")


def printable(text: str) -> str:
    """Text that cannot steer a terminal or upset its columns."""
    kept = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if category != "Cf" and not "\ufe00" <= char <= "\ufe0f":
            kept.append("?" if category[0] == "C" or category in ("Zl", "Zp") else char)
    return "".join(kept)


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise Unreadable(f"must be text in quotes, not {quoted(value)}")
    return value


def as_name(value: object) -> str:
    name = printable(str(value) if type(value) is int else as_text(value)).strip()
    if len(name) > NAME_LENGTH:
        raise Unreadable(f"must be at most {NAME_LENGTH} characters")
    return name


def as_flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in _YES + _NO:
        raise Unreadable(f"must be yes or no, not {quoted(value)}")
    return word in _YES


def as_list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise Unreadable(f"must be a list in [brackets], not {quoted(value)}")
    return value


def as_rules(game: Game, value: object) -> Rules:
    return parse_rules(game, " ".join(map(as_text, value if isinstance(value, list) else [value])))


def whole(low: int, high: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        too_long = isinstance(value, int) and value.bit_length() > 100
        found = None if too_long else _WHOLE.fullmatch(str(value).strip())
        if not found or not low <= int(found[1]) <= high:
            huge = high > 10**9 and not found
            raise Unreadable("must be a whole number" + f" from {low} to {high}" * (not huge))
        return int(found[1])

    return read


def one_of(options: Iterable[str]) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = re.sub(r"[\s_]+", "-", as_text(value).strip().lower()).replace("color", "colour")
        if word not in options:
            raise Unreadable(f"must be one of {', '.join(options)}; not {quoted(value)}")
        return word

    return read


def plain_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace("color", "colour")


def with_plain_keys(table: Mapping[str, object]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in table.items():
        if plain_key(key) in found:
            raise Unreadable(f"the key {quoted(key)} is given twice")
        found[plain_key(key)] = value
    return found
