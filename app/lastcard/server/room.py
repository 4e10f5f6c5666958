"""One shared table as it is stored: its terms, who has a seat, and the match once it has begun."""

import json
import re
import time
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from lastcard.engine.errors import Unreadable
from lastcard.server.protocol import CODE_LENGTH, TableListing, TableOptions, read_table_options
from lastcard.storage.documents import parse_json, take
from lastcard.storage.record import Record, TooNew, encode, parse_record
from lastcard.storage.values import as_list, as_name, as_text, whole

FORMAT = 1
GUEST = "guest-"
"""How the identity of somebody with no key begins."""


class Member(NamedTuple):
    identity: str
    """Empty once they have given up the seat."""
    name: str


@dataclass(eq=False)
class Room:
    code: str
    terms: TableOptions
    members: list[Member] = field(default_factory=list)
    """In the order of their seats."""
    record: Record | None = None
    expected: list[Member] = field(default_factory=list)
    """The others of a rematch, until they answer."""
    sequel: str = ""
    """The code of the rematch."""
    seen: float = field(default_factory=time.time)
    """When one of its people was last there."""

    @property
    def over(self) -> bool:
        return bool(self.record and self.record.match.winners)

    def seat_of(self, identity: str) -> int | None:
        return next((seat for seat, member in enumerate(self.members) if member.identity == identity), None)

    def placard(self, identity: str, paused: bool = False) -> TableListing:
        names = tuple(member.name if member.identity else "" for member in self.members)
        hand = len(self.record.match.moves) if self.record else 0
        expected = tuple(member.name for member in self.expected)
        return TableListing(self.code, self.terms, names, hand, self.over, self.seat_of(identity), expected, paused)


def encode_room(room: Room) -> bytes:
    """A line for the table; then the match, as it would be saved at home."""
    head = {"format": FORMAT, "code": room.code, **asdict(room.terms), "members": room.members}
    return json.dumps(head).encode() + b"\n" + (encode(room.record) if room.record else b"")


def _as_member(value: object) -> Member:
    match value:
        case [str(identity), name] if re.fullmatch(rf"({GUEST})?[0-9a-f]*", identity):
            return Member(identity, as_name(name))
    raise Unreadable("each must be an identity and a name")


def parse_room(text: str) -> Room:
    first, _, rest = text.partition("\n")
    head = parse_json(first)
    if take(head, "format", whole(1, 10**9)) > FORMAT:
        raise TooNew("is from a newer version of Lastcard")
    code, terms = take(head, "code", as_text), read_table_options(head)
    members = take(head, "members", lambda value: list(map(_as_member, as_list(value))))
    record = parse_record(rest) if rest.strip() else None
    if not re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", code):
        raise Unreadable("code: is not a table's code")
    if len(members) > terms.seats or (record and len(record.players) != terms.seats):
        raise Unreadable("seats: there are too few or too many")
    return Room(code, terms, members, record)
