"""TOML and JSON are parsed here within limits, and their keys are read with messages that name the key."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import TypeVar

from lastcard.engine.errors import LastcardError, Unreadable

MAX_BYTES = 4 * 1024 * 1024
MAX_NESTING = 32
MAX_MOVES = 200_000

T = TypeVar("T")

_STRING_OR_COMMENT = re.compile(
    r"""
      " (?: [^"\\\n] | \\. )*+ "?   # a string in double quotes, which may hold escapes
    | ' [^'\n]*+ '?                 # a string in single quotes
    | \# [^\n]*+                    # a comment
    """,
    re.VERBOSE,
)
_LONG_NUMBER = re.compile(r"\b[0-9]\w{100}")
_PUNCTUATION = re.compile(r"[\[\]{}.,=\n]")


def _check_limits(text: str) -> None:
    """Refuse text that would overwhelm a parser. Both recurse on brackets, and tomllib is quadratic in a key's dots."""
    structure = _STRING_OR_COMMENT.sub("", text)
    if _LONG_NUMBER.search(structure):
        raise Unreadable("holds a number that is far too long")
    open_brackets = 0
    dots_in_key = 0
    for mark in _PUNCTUATION.findall(structure):
        if mark == ".":
            dots_in_key += 1
        else:
            dots_in_key = 0
        if mark in "[{":
            open_brackets += 1
        elif mark in "]}" and open_brackets > 0:
            open_brackets -= 1
        if open_brackets + dots_in_key > MAX_NESTING:
            raise Unreadable(f"is nested too deeply: the limit is {MAX_NESTING} levels")


def _parse(text: str, loads: Callable[[str], object], language: str) -> dict[str, object]:
    _check_limits(text)
    try:
        table = loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"is not valid {language}: {str(error)[:120]}") from error
    if not isinstance(table, dict):
        raise Unreadable("holds no keys")
    return table


def parse_toml(text: str) -> dict[str, object]:
    return _parse(text, tomllib.loads, "TOML")


def parse_json(text: str) -> dict[str, object]:
    return _parse(text, json.loads, "JSON")


def take(table: Mapping[str, object], key: str, read: Callable[[object], T], default: T | None = None) -> T:
    """Return the value at `key`, as `read` makes it out. With no default, the key is required."""
    if key not in table:
        if default is None:
            raise Unreadable(f"{key}: this key is missing")
        return default
    try:
        return read(table[key])
    except LastcardError as error:
        raise Unreadable(f"{key}: {error}") from error
