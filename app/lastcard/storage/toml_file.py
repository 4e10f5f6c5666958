"""A small TOML file that players edit: one bad line spoils no other, and saving keeps their comments."""

import errno
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from lastcard.engine.errors import Unreadable, quoted
from lastcard.storage.documents import parse_toml, take
from lastcard.storage.files import decode, locked, read_bytes, write_atomically
from lastcard.storage.values import plain_key, printable, whole

MAX_BYTES = 256 * 1024
FORMAT = 1
"""A file with no `format` key has this one."""

LONGEST_VALUE = 100
"""Lines, in a file that needs mending."""

_RUNS_ON = re.compile(r"""\s*+[\w-]++\s*+=\s*+(\[|"{3}|'{3})""")
_UNQUOTED = re.compile(r"""(\s*+[\w-]++\s*+=\s*+)([^\s"'#\[{\\][^"#\\]*+)(#.*)?""")


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, except that a list or string which runs over several stays together."""
    lines, start = text.split("\n"), 0
    while start < len(lines):
        end = start + 1
        if opened := _RUNS_ON.match(lines[start]):
            closer = "]" if opened[1] == "[" else opened[1]
            ends = [n + 1 for n in range(start, min(start + LONGEST_VALUE, len(lines))) if closer in lines[n]]
            end = next((n for n in ends[:5] if _is_toml("\n".join(lines[start:n]))), end)
        yield start + 1, "\n".join(lines[start:end])
        start = end


def _is_toml(text: str) -> bool:
    with suppress(Unreadable):
        return parse_toml(text) is not None
    return False


def _mended(line: str) -> str:
    """Accept `beep = off`, which TOML does not."""
    found = None if _is_toml(line) else _UNQUOTED.fullmatch(line)
    return f'{found[1]}"{found[2].strip()}" {found[3] or ""}'.rstrip() if found else line


def _load(path: Path) -> tuple[str, dict[str, object], list[str]]:
    """The file as valid TOML with unusable lines made comments, its values, and what was wrong."""
    text = decode(read_bytes(path, MAX_BYTES)) if os.path.exists(path) else ""
    try:
        return text, parse_toml(text), []
    except Unreadable:
        pass
    lines, problems = [], []
    seen: set[str] = set()
    for number, line in _statements(text):
        try:
            table = parse_toml(mended := _mended(line))
            if line.lstrip().startswith("["):
                seen.clear()
            elif seen & table.keys():
                raise Unreadable("repeated")
            seen.update(table)
            lines.append(mended)
        except Unreadable:
            lines += [f"# {printable(part)}" for part in line.split("\n")]
            problems.append(f"line {number} is ignored, as it is not a new `key = value`: {quoted(line)}")
    text = "\n".join(lines)
    return text, parse_toml(text), problems


def _is_newer(table: Mapping[str, object]) -> bool:
    with suppress(Unreadable):
        return any(whole(1, 10**9)(value) > FORMAT for key, value in table.items() if plain_key(key) == "format")
    return False


def _near_miss(key: str, value: object, known: Mapping[str, object]) -> str:
    """Other unknown keys may belong to a later version, and pass without a word."""
    from difflib import get_close_matches

    if isinstance(value, dict) and known.keys() & value.keys():
        return "settings go above any [section]"
    return "".join(f"did you mean {close}?" for close in get_close_matches(key[:40], known, 1, 0.8))


def read(path: Path, readers: Mapping[str, Callable[[object], object]]) -> tuple[dict[str, object], list[str]]:
    """The good values, and a message for each bad one."""
    values: dict[str, object] = {}
    try:
        _, table, problems = _load(path)
    except Unreadable as error:
        return values, [f"{path.name} {error}; using the defaults"]
    if _is_newer(table):
        problems.append("it is from a newer version, so changes will not be saved")
    table = {plain_key(key): value for key, value in table.items()}
    for key in table:
        if key in readers:
            try:
                values[key] = take(table, key, readers[key])
            except Unreadable as error:
                problems.append(f"{error}; using the default")
        elif meant := _near_miss(key, table[key], readers):
            problems.append(f"{quoted(key)} is ignored: {meant}")
    return values, [f"{path.name}: {problem}" for problem in problems]


def update(path: Path, changes: Mapping[str, object]) -> None:
    """Change these keys alone, so that what another copy of the game saved stays."""
    import tomlkit  # Slow to import, and a launch seldom needs it.

    with locked(path.parent):
        try:
            text, table, _ = _load(path)
            document = tomlkit.parse(text)
        except (Unreadable, tomlkit.exceptions.TOMLKitError) as error:
            raise OSError(errno.EINVAL, f"{path.name} is damaged, and is left as it is") from error
        if _is_newer(table):
            raise OSError(errno.EINVAL, f"{path.name} is from a newer version")
        spelt = {plain_key(key): key for key in table}
        for key, value in changes.items():
            document[spelt.get(key, key)] = value
        write_atomically(path, tomlkit.dumps(document).encode())
