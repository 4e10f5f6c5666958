"""Messages as lines of JSON. Both ends are one version of the program, so this format is private."""

import json
from dataclasses import is_dataclass
from typing import Any

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import Player
from lastcard.engine.games import GAMES, Game
from lastcard.engine.moves import Move
from lastcard.engine.view import Event, HandResult, View
from lastcard.play.seat import Company, Notice, Refusal, Update
from lastcard.server.protocol import TableListing, TableOptions

_CLASSES = {
    kind.__name__: kind
    for kind in (Update, Refusal, Notice, Company, Remark, View, HandResult, Player, TableListing, TableOptions)
}  # fmt: skip
_ROWS: dict[str, type[Event | Move]] = {"events": Event, "history": Event, "legal": Move}


def _flatten(value: object) -> object:
    if isinstance(value, Game):
        return value.key
    if isinstance(value, frozenset):
        return sorted(value)
    assert is_dataclass(value)
    return {"is": type(value).__name__, **vars(value)}


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _restore(table: dict[str, Any]) -> object:
    if not (kind := _CLASSES.get(table.pop("is", ""))):
        return table
    fields: dict[str, Any] = {
        key: tuple(map(_ROWS[key]._make, value)) if key in _ROWS else _tuples(value) for key, value in table.items()
    }
    if kind is View:
        fields |= {"game": GAMES[table["game"]], "rules": frozenset(table["rules"])}
    return kind(**fields)


def pack(value: object) -> bytes:
    return json.dumps(value, default=_flatten, separators=(",", ":")).encode() + b"\n"


def unpack(line: bytes) -> Any:
    return json.loads(line, object_hook=_restore)
