"""A table's file is a line of JSON for the table, and then the match as it would be saved at home."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import TypeVar

from lastcard.bots.levels import LEVELS
from lastcard.bots.players import Player
from lastcard.engine.errors import Unreadable
from lastcard.room.protocol import CODE_LENGTH, read_table_options
from lastcard.server.identity import is_well_formed
from lastcard.server.table import Member, Resignation, Table
from lastcard.storage.documents import parse_json, take
from lastcard.storage.record import TooNew, as_moment, encode, parse_record
from lastcard.storage.values import as_format, as_list, as_name, as_text, one_of

T = TypeVar("T")

FORMAT = 3
"""Format 2 had no latecomers, and nobody removed, replaced or resigned. Format 1 had no clock, no late seats, and
nobody expected or departed either."""


def encode_table(table: Table) -> bytes:
    header = {
        "format": FORMAT,
        "code": table.code,
        **asdict(table.options),
        "members": [_write_member(member) for member in table.members],
        "expected": [_write_member(member) for member in table.expected],
        "departed": table.departed,
        "latecomers": [_write_member(member) for member in table.latecomers],
        "removed": table.removed,
        "resignations": [
            [left.identity, left.name, left.seat, [left.moment.hand, left.moment.moves_made]]
            for left in table.resignations
        ],
    }
    data = json.dumps(header).encode() + b"\n"
    if table.record is not None:
        data += encode(table.record)
    return data


def parse_table(text: str) -> Table:
    first_line, _, match_text = text.partition("\n")
    header = parse_json(first_line)
    if take(header, "format", as_format) > FORMAT:
        raise TooNew("is from a newer version of Lastcard")
    code = take(header, "code", as_text)
    options = read_table_options(header)
    members = take(header, "members", lambda value: [_as_member(item) for item in as_list(value)])
    expected, latecomers = _each(header, "expected", _as_member), _each(header, "latecomers", _as_member)
    departed, removed = _each(header, "departed", as_text), _each(header, "removed", as_text)
    resignations = _each(header, "resignations", _as_resignation)
    record = parse_record(match_text) if match_text.strip() else None

    if not re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", code):
        raise Unreadable("code: is not a table's code")
    too_many_members = len(members) + len(expected) > options.seats
    match_does_not_fit = record is not None and len(record.players) != options.seats
    computers = sum(not player.human for player in record.players) if record else 0
    if too_many_members or len(latecomers) > computers or match_does_not_fit:
        raise Unreadable("seats: there are too few or too many")
    for left in resignations:
        hands = record.match.moves if record else []
        has_moment = 0 <= left.moment.hand < len(hands) and 0 <= left.moment.moves_made <= len(hands[left.moment.hand])
        if not has_moment or not 0 <= left.seat < options.seats:
            raise Unreadable("resignations: one is not of this match")
    return Table(code, options, members, record, expected, departed, latecomers, removed, resignations)


def _write_member(member: Member) -> list[object]:
    if member.joined is None:
        return [member.identity, member.name]
    replaced = [[member.replaced.name, member.replaced.kind]] if member.replaced else []
    return [member.identity, member.name, [member.joined.hand, member.joined.moves_made], *replaced]


def _each(header: Mapping[str, object], key: str, read: Callable[[object], T]) -> list[T]:
    """Read a list that an older format may lack."""
    return take(header, key, lambda value: [read(item) for item in as_list(value)], [])


def _as_resignation(value: object) -> Resignation:
    match value:
        case [str(identity), name, int(seat), moment] if identity and is_well_formed(identity):
            return Resignation(identity, as_name(name), seat, as_moment(moment))
    raise Unreadable("each must be an identity, a name, a seat and a moment")


def _as_member(value: object) -> Member:
    match value:
        case [str(identity), name] if is_well_formed(identity):
            return Member(identity, as_name(name))
        case [str(identity), name, joined] if is_well_formed(identity):
            return Member(identity, as_name(name), as_moment(joined))
        case [str(identity), name, joined, [computer, level]] if is_well_formed(identity):
            return Member(identity, as_name(name), as_moment(joined), Player(as_name(computer), one_of(LEVELS)(level)))
    raise Unreadable("each must be an identity and a name")
