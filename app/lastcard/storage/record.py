"""A saved match as JSON: its setup, its players and its moves."""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from lastcard.bots.levels import LEVELS
from lastcard.bots.players import HUMAN, Player, line_up
from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.engine.match import Match, Setup
from lastcard.storage.documents import MAX_BYTES, parse_json, take
from lastcard.storage.files import decode, read_bytes
from lastcard.storage.positions import (
    as_game,
    as_seed,
    check_move_count,
    parse_position_file,
    play_moves,
    read_position,
    read_rules,
    write_position,
)
from lastcard.storage.summary import Summary
from lastcard.storage.values import (
    DEFAULT_NAME,
    MAX_POINTS,
    as_flag,
    as_list,
    as_name,
    as_text,
    one_of,
    printable,
    whole,
)

FORMAT = 1

_spelt = cache(str)  # A save spells every move of the match again, and there are few distinct ones.


class TooNew(Unreadable):
    """A save that only a later version can open."""


@dataclass(frozen=True)
class Record:
    match: Match
    players: tuple[Player, ...]
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    practice: bool = False
    daily: str = ""
    """The date, if it is a daily match."""
    seat: int = 0
    """The seat of the player whose record this is."""

    @property
    def sealed(self) -> bool:
        """A daily match that counts, and whose cards are still to be played."""
        return bool(self.daily) and not self.practice and not self.match.winners

    @property
    def script(self) -> Path | None:
        return next((Path(player.script) for player in self.players if player.script), None)


def summarise(record: Record) -> Summary:
    match, setup, seat = record.match, record.match.setup, record.seat
    computers = [player.kind for player in record.players if not player.human]
    return Summary(
        game=setup.game.key,
        started=record.started.isoformat(timespec="milliseconds"),
        level="script" if record.script else computers[-1] if len(computers) == setup.seats - 1 else "people",
        rules=setup.game.rules_name(setup.rules),
        seats=setup.seats,
        hands=len(match.results),
        points=sum(setup.game.deck.points(hand.leftovers[seat]) for hand in match.results),
        score=match.scores[seat],
        finished=bool(match.winners),
        won=seat in match.winners,
        practice=record.practice,
        daily=record.daily,
    )


def encode(record: Record) -> bytes:
    """The first line holds the format and a summary, for lists. Loading trusts only what follows."""
    setup = record.match.setup
    table: dict[str, object] = {
        "game": setup.game.key,
        "started": record.started.isoformat(timespec="milliseconds"),
        "players": [{key: value for key, value in vars(player).items() if value} for player in record.players],
        "target": setup.target,
        "seed": setup.seed,
    }
    optional = {"rules": sorted(setup.rules), "practice": record.practice, "daily": record.daily, "seat": record.seat}
    table |= {key: value for key, value in optional.items() if value}
    if setup.position:
        table["position"] = write_position(setup.game, setup.position)
    table["moves"] = [list(map(_spelt, hand)) for hand in record.match.moves]
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items())
    head = json.dumps({"format": FORMAT, "summary": summarise(record)._asdict()})
    return (",\n".join([head[:-1], *lines]) + "}\n").encode()


def _as_table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Unreadable("must be an object")
    return value


def _as_players(value: object) -> tuple[Player, ...]:
    tables = map(_as_table, as_list(value))
    kinds = one_of((HUMAN, *LEVELS))
    return tuple(
        Player(take(t, "name", as_name), take(t, "kind", kinds), take(t, "script", as_text, "")) for t in tables
    )


def _as_time(value: object) -> datetime:
    try:
        return datetime.fromisoformat(as_text(value)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Unreadable("must be a date and time") from None


def parse_record(text: str) -> Record:
    """Check the whole save by playing it through."""
    table = parse_json(text)
    if (version := take(table, "format", whole(1, 10**9))) > FORMAT:
        raise TooNew(f"is from a newer version of Lastcard (format {version}); upgrade to open it")
    game = take(table, "game", as_game)
    players = take(table, "players", _as_players)
    rules = read_rules(game, table)
    position = read_position(game, rules, take(table, "position", _as_table)) if "position" in table else None
    if not 2 <= len(players) <= game.max_seats or (position and len(position.hands) != len(players)):
        raise Unreadable("players: there are too few or too many")
    hands = take(table, "moves", lambda value: [as_list(hand) for hand in as_list(value)])
    check_move_count(sum(map(len, hands)))
    target = take(table, "target", whole(1, MAX_POINTS))
    match = Match(Setup(game, len(players), target, take(table, "seed", as_seed), position, rules))
    for number, moves in enumerate(hands, 1):
        try:
            if number > 1:
                match.next_hand()
            play_moves(match, moves)
        except LastcardError as error:
            raise Unreadable(f"hand {number}: {error}") from error
    daily = printable(take(table, "daily", as_text, ""))[:10]
    started, seat = take(table, "started", _as_time), take(table, "seat", whole(0, len(players) - 1), 0)
    return Record(match, players, started, take(table, "practice", as_flag, False), daily, seat)


def open_file(path: Path) -> Record:
    """A saved match or a position file. Any error names the file."""
    try:
        text = decode(read_bytes(path, MAX_BYTES))
        if text.lstrip().startswith("{"):
            return parse_record(text)
        match = parse_position_file(text)
        return Record(match, line_up([DEFAULT_NAME], match.setup.seats, "normal", match.setup.seed))
    except Unreadable as error:
        raise type(error)(printable(f"{path}: {error}")) from error
