"""A copy of what the terminal shows, so that a frame need carry only what is new.

Textual sends every changed row from its left edge, and spells out all the colours of every run.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from lastcard.old_ui.canvas import cells_of

_TOKEN = re.compile(r"\x1b\[(\d+);(\d+)H|(\n)|(?:\x1b\[([\d;]+)m)?([^\x1b\n]+)(?:\x1b\[0m)?")
_CODE = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
_FRAME = re.compile(r"\x1b\[\d+;\d+H")
_UNDO = {"1": "22", "2": "22", "4": "24", "7": "27"}


class _Look(NamedTuple):
    attributes: tuple[str, ...] = ()
    ink: str = "39"
    paper: str = "49"


@cache
def _look(codes: str) -> _Look:
    look = _Look()
    for code in _CODE.findall(codes):
        if len(code) == 1:
            look = look._replace(attributes=(*look.attributes, code))
        else:
            look = look._replace(ink=code) if code[0] in "39" else look._replace(paper=code)
    return look


@lru_cache(1024)
def _run(codes: str, text: str) -> tuple[list[str], list[_Look], bool]:
    """A run's cells, their looks, and whether it is blank, so that only its paper shows."""
    cells, look = cells_of(text), _look(codes)
    if text.isspace() and not look.attributes:
        return cells, [_Look(paper=look.paper)] * len(cells), True
    return cells, [look] * len(cells), False


@cache
def _change(old: _Look, new: _Look, blank: bool) -> tuple[str, _Look]:
    if blank and not {"4", "7"} & set(old.attributes):
        new = old._replace(paper=new.paper)
    codes = []
    if old.attributes != new.attributes:
        codes = [*dict.fromkeys(_UNDO[code] for code in old.attributes), *new.attributes]
    codes += [now for before, now in ((old.ink, new.ink), (old.paper, new.paper)) if before != now]
    return f"\x1b[{';'.join(codes)}m" if codes else "", new


class Shadow:
    def __init__(self, columns: int, lines: int) -> None:
        self._chars = [[""] * columns for _ in range(lines)]
        self._looks = [[_Look()] * columns for _ in range(lines)]
        self._cursor = ""

    def squeeze(self, data: str) -> str:
        """The same change to the screen in fewer bytes. Anything but a frame passes through."""
        if not _FRAME.match(data):
            return data
        out, x, y, at, pen = [], 0, 0, (-1, -1), _Look()
        for row, column, newline, codes, text in _TOKEN.findall(data):
            if not text:
                x, y = (0, y + 1) if newline else (int(column) - 1, int(row) - 1)
                continue
            cells, looks, blank = _run(codes, text)
            start, x = x, x + len(cells)
            if y >= len(self._chars) or (self._chars[y][start:x] == cells and self._looks[y][start:x] == looks):
                continue
            self._chars[y][start:x], self._looks[y][start:x] = cells, looks
            if at != (start, y):
                out.append(f"\x1b[{y + 1};{start + 1}H")
            change, pen = _change(pen, looks[0], blank) if looks else ("", pen)
            out.append(change + text)
            at = x, y
        cursor, before = f"\x1b[{y + 1};{x + 1}H", self._cursor
        self._cursor = cursor
        return f"{''.join(out)}\x1b[0m{cursor}" if out or cursor != before else ""
