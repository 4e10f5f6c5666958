"""A small TOML file that players edit: one bad line spoils no other, and saving keeps their comments."""

import errno
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from lastcard.engine.errors import Unreadable, quoted
from lastcard.storage.documents import parse_toml, take
from lastcard.storage.files import decode, locked, read_bytes, write_atomically
from lastcard.storage.values import plain_key, printable

MAX_BYTES = 256 * 1024
FORMAT = 1
"""A file with no `format` key has this one."""

_UNQUOTED = re.compile(r"""(\s*+[\w-]++\s*+=\s*+)([^\s"'#\[{\\][^"#\\]*+)(#.*)?""")


def _mend_line(line: str) -> tuple[str, dict[str, object]]:
    """Accept `beep = off`, which TOML does not."""
    try:
        return line, parse_toml(line)
    except Unreadable:
        if not (found := _UNQUOTED.fullmatch(line)):
            raise
    line = f'{found[1]}"{found[2].strip()}" {found[3] or ""}'.rstrip()
    return line, parse_toml(line)


def _load(path: Path) -> tuple[str, dict[str, object], list[str]]:
    """The file as valid TOML with unusable lines made comments, its values, and what was wrong."""
    text = decode(read_bytes(path, MAX_BYTES)) if os.path.exists(path) else ""
    try:
        return text, parse_toml(text), []
    except Unreadable:
        pass
    lines, problems = text.split("\n"), []
    seen: set[str] = set()
    for index, line in enumerate(lines):
        try:
            lines[index], table = _mend_line(line)
            if line.lstrip().startswith("["):
                seen.clear()
            elif seen & table.keys():
                raise Unreadable("repeated")
            seen.update(table)
        except Unreadable:
            lines[index] = f"# {printable(line)}"
            problems.append(f"line {index + 1} is ignored, as it is not a new `key = value`: {quoted(line)}")
    text = "\n".join(lines)
    return text, parse_toml(text), problems


def _is_newer(table: Mapping[str, object]) -> bool:
    version = table.get("format")
    return isinstance(version, int) and version > FORMAT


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
