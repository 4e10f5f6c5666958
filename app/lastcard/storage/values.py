"""These readers take a value as a person might type it, and return it tidied or raise Unreadable."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from lastcard.bots.players import NAME_LENGTH
from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules
from lastcard.engine.shuffle import MAX_SEED

DEFAULT_NAME = "Player 1"
MAX_POINTS = 1_000_000
MAX_PAUSE = 9

_YES = ("y", "yes", "true", "on", "1")
_NO = ("n", "no", "false", "off", "0")
_WHOLE_NUMBER = re.compile(r"(?P<digits>[+-]?\d{1,30})(\.0{1,2})?")
_LARGEST_LIMIT_WORTH_NAMING = 10**9


def in_local_time(moment: datetime) -> datetime:
    """A moment that the system cannot convert stays as it is. Windows knows no time zone before 1970."""
    try:
        return moment.astimezone()
    except (OSError, OverflowError, ValueError):
        return moment


def printable(text: str) -> str:
    """Return the text without anything that could steer a terminal or upset its columns."""
    kept = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        is_invisible = category == "Cf" or "\ufe00" <= char <= "\ufe0f"  # These format text, or pick a glyph's style.
        if is_invisible:
            continue
        is_control_or_line_break = category.startswith("C") or category in ("Zl", "Zp")
        if is_control_or_line_break:
            kept.append("?")
        else:
            kept.append(char)
    return "".join(kept)


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise Unreadable(f"must be text in quotes, not {quoted(value)}")
    return value


def as_name(value: object) -> str:
    if type(value) is int:  # `name = 99` is fair. `isinstance` would let `name = true` through as well.
        value = str(value)
    name = printable(as_text(value)).strip()
    if len(name) > NAME_LENGTH:
        raise Unreadable(f"must be at most {NAME_LENGTH} characters")
    return name


def as_names(value: object) -> str:
    """Read names in a list or between commas, and return them between commas."""
    items = value if isinstance(value, list) else re.split("[,;，、]", as_text(value))
    try:
        return ", ".join(filter(None, map(as_name, items)))
    except Unreadable:
        raise Unreadable(f"must be names of at most {NAME_LENGTH} characters, between commas") from None


def as_flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word in _YES:
        return True
    if word in _NO:
        return False
    raise Unreadable(f"must be yes or no, not {quoted(value)}")


def as_list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise Unreadable(f"must be a list in [brackets], not {quoted(value)}")
    return value


def as_rules(game: Game, value: object) -> Rules:
    """Read house rules from one piece of text, or from a list of names."""
    if isinstance(value, list):
        value = " ".join(as_text(name) for name in value)
    return game.parse_rules(as_text(value))


def _parse_whole_number(value: object) -> int | None:
    """Accept 12, "12" and 12.0 alike, and return None for anything that is not a whole number."""
    if isinstance(value, int) and value.bit_length() > 100:
        return None  # `str` refuses an integer with thousands of digits.
    found = _WHOLE_NUMBER.fullmatch(str(value).strip())
    if found is None:
        return None
    return int(found["digits"])


def whole(low: int, high: int) -> Callable[[object], int]:
    """Return a reader of whole numbers from `low` to `high`, both included."""

    def read(value: object) -> int:
        number = _parse_whole_number(value)
        if number is None and high > _LARGEST_LIMIT_WORTH_NAMING:
            raise Unreadable("must be a whole number")
        if number is None or not low <= number <= high:
            raise Unreadable(f"must be a whole number from {low} to {high}")
        return number

    return read


as_seed = whole(-MAX_SEED - 1, MAX_SEED)
as_format = whole(1, 10**9)
"""This reads the number of the format that a stored file is in."""


def one_of(options: Iterable[str]) -> Callable[[object], str]:
    """Return a reader of these words, which takes "Color blind" for "colour-blind"."""

    def read(value: object) -> str:
        word = as_text(value).strip().lower().replace("color", "colour")
        word = re.sub(r"[\s_]+", "-", word)
        if word not in options:
            raise Unreadable(f"must be one of {', '.join(options)}; not {quoted(value)}")
        return word

    return read


def plain_key(key: str) -> str:
    """Return a key as the code spells it, so that "Eights-Points" finds `eights_points`."""
    return key.strip().lower().replace("-", "_").replace("color", "colour")


def with_plain_keys(table: Mapping[str, object]) -> dict[str, object]:
    """Respell every key of a table, and refuse one that is given under two spellings."""
    respelt: dict[str, object] = {}
    for key, value in table.items():
        if plain_key(key) in respelt:
            raise Unreadable(f"the key {quoted(key)} is given twice")
        respelt[plain_key(key)] = value
    return respelt
