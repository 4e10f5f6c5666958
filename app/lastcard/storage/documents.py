"""Parsing TOML and JSON within limits, and reading their keys with messages that name the key."""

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

_TEXT = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+""")
_LONG_NUMBER = re.compile(r"\b[0-9]\w{100}")
_MARKS = re.compile(r"[][{}.,=\n]")


def _check_nesting(text: str) -> None:
    """Both parsers recurse on brackets, and tomllib is quadratic in a key's dots."""
    depth = dots = 0
    bare = _TEXT.sub("", text)
    if _LONG_NUMBER.search(bare):
        raise Unreadable("holds a number that is far too long")
    for mark in _MARKS.findall(bare):
        dots = dots + 1 if mark == "." else 0
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        if depth + dots > MAX_NESTING:
            raise Unreadable(f"is nested too deeply: the limit is {MAX_NESTING} levels")


def _parse(text: str, loads: Callable[[str], object], language: str) -> dict[str, object]:
    _check_nesting(text)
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
    """The value at `key`. With no default, the key is required."""
    if key not in table:
        if default is None:
            raise Unreadable(f"{key}: this key is missing")
        return default
    try:
        return read(table[key])
    except LastcardError as error:
        raise Unreadable(f"{key}: {error}") from error
