"""Players edit these small TOML files, so one bad line spoils no other, and saving keeps their comments."""

import errno
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from lastcard.engine.errors import Unreadable, quoted
from lastcard.storage.documents import parse_toml, take
from lastcard.storage.files import decode, is_missing, locked, read_bytes, write_atomically
from lastcard.storage.values import as_format, plain_key, printable

MAX_BYTES = 256 * 1024
FORMAT = 1
"""A file with no `format` key has this one."""

# The search for the end of a long value is limited, so that a broken file still loads quickly.
_MAX_LINES_IN_VALUE = 100
_MAX_ENDINGS_TRIED = 5

# In both patterns, `*+` and `++` never give back what they have matched, which keeps a long line from being slow.
_OPENS_LONG_VALUE = re.compile(
    r"""
    \s*+ [\w-]++ \s*+ = \s*+
    (?P<opener> \[ | "{3} | '{3} )
    """,
    re.VERBOSE,
)
_UNQUOTED_VALUE = re.compile(
    r"""
    (?P<assignment> \s*+ [\w-]++ \s*+ = \s*+ )
    (?P<value> [^\s"'#\[{\\] [^"#\\]*+ )
    (?P<comment> \#.* )?
    """,
    re.VERBOSE,
)


class _Statement(NamedTuple):
    """A statement is one line, or all the lines of a list or string that runs over several."""

    line_number: int
    text: str


class _Contents(NamedTuple):
    text: str
    """This is valid TOML, in which any unusable lines have become comments."""
    table: dict[str, object]
    problems: list[str]


def _is_toml(text: str) -> bool:
    try:
        parse_toml(text)
    except Unreadable:
        return False
    return True


def _statement_length(lines: list[str]) -> int:
    """Count the lines of the statement that these begin with. A value that is never closed gets just one."""
    opening = _OPENS_LONG_VALUE.match(lines[0])
    if opening is None:
        return 1
    closer = opening["opener"]
    if closer == "[":
        closer = "]"
    possible_lengths = [length for length, line in enumerate(lines, start=1) if closer in line]
    for length in possible_lengths[:_MAX_ENDINGS_TRIED]:
        if _is_toml("\n".join(lines[:length])):
            return length
    return 1


def _statements(text: str) -> Iterator[_Statement]:
    lines = text.split("\n")
    start = 0
    while start < len(lines):
        end = start + _statement_length(lines[start : start + _MAX_LINES_IN_VALUE])
        yield _Statement(start + 1, "\n".join(lines[start:end]))
        start = end


def _with_quoted_value(statement: str) -> str:
    """Turn `beep = off`, which TOML does not accept, into `beep = "off"`."""
    if _is_toml(statement):
        return statement
    found = _UNQUOTED_VALUE.fullmatch(statement)
    if found is None:
        return statement
    repaired = f'{found["assignment"]}"{found["value"].strip()}"'
    if found["comment"]:
        repaired += " " + found["comment"].rstrip()
    return repaired


def _repair(text: str) -> _Contents:
    """Keep every statement that can be made sense of, and turn the others into comments."""
    lines = []
    problems = []
    keys_in_section: set[str] = set()
    for statement in _statements(text):
        repaired = _with_quoted_value(statement.text)
        try:
            keys = parse_toml(repaired).keys()
            if repaired.lstrip().startswith("["):
                keys_in_section.clear()
            usable = keys_in_section.isdisjoint(keys)
        except Unreadable:
            usable = False
        if usable:
            keys_in_section.update(keys)
            lines.append(repaired)
        else:
            for line in statement.text.split("\n"):
                lines.append(f"# {printable(line)}")
            problems.append(
                f"line {statement.line_number} is ignored, as it is not a new `key = value`: {quoted(statement.text)}"
            )
    repaired_text = "\n".join(lines)
    return _Contents(repaired_text, parse_toml(repaired_text), problems)


def _load(path: Path) -> _Contents:
    text = ""
    if not is_missing(path):
        text = decode(read_bytes(path, MAX_BYTES))
    try:
        return _Contents(text, parse_toml(text), problems=[])
    except Unreadable:
        return _repair(text)


def _is_from_newer_version(table: Mapping[str, object]) -> bool:
    for key, value in table.items():
        try:
            if plain_key(key) == "format" and as_format(value) > FORMAT:
                return True
        except Unreadable:
            return False
    return False


def _advice_for_unknown_key(key: str, value: object, known: Mapping[str, object]) -> str:
    """Say what the player probably meant. A key like none of ours may be a later version's, and gets no advice."""
    from difflib import get_close_matches  # A launch seldom needs it.

    is_section_of_settings = isinstance(value, dict) and any(name in known for name in value)
    if is_section_of_settings:
        return "settings go above any [section]"
    similar = get_close_matches(key[:40], known, n=1, cutoff=0.8)
    if similar:
        return f"did you mean {similar[0]}?"
    return ""


def read(path: Path, readers: Mapping[str, Callable[[object], object]]) -> tuple[dict[str, object], list[str]]:
    """Return the good values, and a message for each bad one. `readers` has a reader for each known key."""
    try:
        contents = _load(path)
    except Unreadable as error:
        return {}, [f"{path.name} {error}; using the defaults"]
    problems = list(contents.problems)
    if _is_from_newer_version(contents.table):
        problems.append("it is from a newer version, so changes will not be saved")

    table = {plain_key(key): value for key, value in contents.table.items()}
    values = {}
    for key, value in table.items():
        if key in readers:
            try:
                values[key] = take(table, key, readers[key])
            except Unreadable as error:
                problems.append(f"{error}; using the default")
        else:
            advice = _advice_for_unknown_key(key, value, readers)
            if advice:
                problems.append(f"{quoted(key)} is ignored: {advice}")
    return values, [f"{path.name}: {problem}" for problem in problems]


def update(path: Path, changes: Mapping[str, object]) -> None:
    """Change these keys alone, so that what another copy of the game saved stays.

    Any failure is raised as an OSError whose `strerror` can be shown to the player.
    """
    import tomlkit  # It is slow to import, and a launch seldom needs it.

    with locked(path.parent):
        try:
            contents = _load(path)
            document = tomlkit.parse(contents.text)
        except (Unreadable, tomlkit.exceptions.TOMLKitError) as error:
            if isinstance(error.__cause__, OSError):  # The file may be sound, so the player gets the system's reason.
                raise OSError(error.__cause__.errno, f"{path.name} {error}") from error
            raise OSError(errno.EINVAL, f"{path.name} is damaged, and is left as it is") from error
        if _is_from_newer_version(contents.table):
            raise OSError(errno.EINVAL, f"{path.name} is from a newer version")
        players_spelling = {plain_key(key): key for key in contents.table}
        for key, value in changes.items():
            document[players_spelling.get(key, key)] = value
        write_atomically(path, tomlkit.dumps(document).encode())
