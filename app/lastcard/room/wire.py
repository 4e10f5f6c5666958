"""Messages as lines of JSON. Both ends are one version of the program, so this format is private."""

import json
from dataclasses import is_dataclass
from typing import Any, get_args

from lastcard.bots.players import Player
from lastcard.engine.cards import CardFacts
from lastcard.engine.events import Event
from lastcard.engine.game import Game
from lastcard.engine.handovers import Handover
from lastcard.engine.moves import Move
from lastcard.engine.position import CutCard, ShownHand
from lastcard.engine.refusals import Cause
from lastcard.engine.view import HandResult, View
from lastcard.games import GAMES
from lastcard.play.seat import Message
from lastcard.room.listing import DailyRow, Person, RatingRow, RoomListing
from lastcard.room.news import News
from lastcard.room.protocol import ChatLine, LobbyError, TableListing, TableOptions

CLASS_KEY = "is"


def _descendants(parent: type) -> list[type]:
    children: list[type] = parent.__subclasses__()
    return [kind for child in children for kind in (child, *_descendants(child))]


MATCH_PARTS = (CardFacts, View, HandResult, CutCard, ShownHand, Player, Handover)
LOBBY_PARTS = (LobbyError, TableListing, TableOptions, ChatLine, RoomListing, Person, RatingRow, DailyRow)
PARTS = (*MATCH_PARTS, *LOBBY_PARTS, *get_args(News))
CLASSES = {
    kind.__name__: kind
    for kind in (*get_args(Message), *get_args(Move), *_descendants(Event), *_descendants(Cause), *PARTS)
}


def _to_json(value: object) -> object:
    if isinstance(value, Game):
        return value.key
    if isinstance(value, frozenset):
        return sorted(value)
    assert is_dataclass(value)
    return {CLASS_KEY: type(value).__name__, **vars(value)}


def _with_tuples(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_with_tuples(item) for item in value)
    return value


def _from_json(table: dict[str, Any]) -> object:
    if CLASS_KEY not in table:
        return table
    kind = CLASSES[table.pop(CLASS_KEY)]
    fields = {name: _with_tuples(value) for name, value in table.items()}
    if kind is View:
        fields["game"] = GAMES[table["game"]]
        fields["rules"] = frozenset(table["rules"])
    return kind(**fields)


def pack(value: object) -> bytes:
    return json.dumps(value, default=_to_json, separators=(",", ":")).encode() + b"\n"


def unpack(line: bytes) -> Any:
    return json.loads(line, object_hook=_from_json)
