"""A match is saved as JSON, with its setup, its players and its moves.

The first line has the format and a summary, so that a list need read no further. The moves come last, as a list for
each hand in the notation of position files. Loading plays every one through the rules before anything is used.
"""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from lastcard.bots.levels import LEVELS
from lastcard.bots.players import HUMAN, NAME_LENGTH, Player, line_up
from lastcard.bots.styles import STYLES
from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.engine.handovers import Handover, stand_in_for
from lastcard.engine.match import Match, Setup
from lastcard.engine.scoring import places, side_of
from lastcard.engine.view import Moment
from lastcard.storage.documents import MAX_BYTES, parse_json, take
from lastcard.storage.files import decode, read_bytes
from lastcard.storage.modes import MODES
from lastcard.storage.positions import (
    as_game,
    check_move_count,
    parse_position_file,
    play_moves,
    read_position,
    read_rules,
    write_position,
)
from lastcard.storage.summary import SCRIPT, Finisher, Summary
from lastcard.storage.values import (
    DEFAULT_NAME,
    MAX_POINTS,
    as_flag,
    as_format,
    as_list,
    as_name,
    as_seed,
    as_text,
    one_of,
    printable,
    whole,
)

FORMAT = 1
LONGEST_CREDIT = len(stand_in_for("x" * NAME_LENGTH))


class TooNew(Unreadable):
    """Only a later version can open this save."""


@dataclass(frozen=True)
class Record:
    """A record is a match, and all else that its save holds."""

    match: Match
    players: tuple[Player, ...]
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    practice: bool = False
    daily: str = ""
    """This is the date of a daily match, and is empty for any other."""
    seat: int = 0
    """The player whose record this is sits here."""
    mode: str = ""
    """This is one of `MODES`, or is empty."""
    hinted: bool = False
    """The player has had a hint."""
    joined: Moment | None = None
    """The player took over from a computer here, so the seat's earlier moves are not theirs."""
    hot_seat: bool = False
    """All of its people play at one keyboard."""
    finished_on: str = ""
    """A daily match that was finished after its own day has the date of that."""
    handovers: tuple[Handover, ...] = ()
    """The seats of a shared table changed hands at these points, which are in order."""
    gave_up: bool = False
    """The player left a shared table here, which is a last place. The match went on without them."""

    @property
    def finished(self) -> bool:
        """Tell whether the match is over for this player."""
        return self.gave_up or bool(self.match.winners)

    @property
    def script(self) -> Path | None:
        return next((Path(player.script) for player in self.players if player.script), None)

    @property
    def opposition(self) -> str:
        """Return the computers' level, or else "script" or "people"."""
        if self.script:
            return SCRIPT
        levels = [player.kind for player in self.players if not player.human]
        if len(levels) != len(self.players) - 1:
            return "people"
        return levels[-1]


def _finishers(record: Record) -> tuple[Finisher, ...]:
    if not record.finished:
        return ()
    rules = record.match.setup.rules
    place = places(rules, record.match.scores)
    if record.gave_up:
        by_side = {side_of(rules, seat): each for seat, each in enumerate(place)}
        by_side[side_of(rules, record.seat)] = len(place) + 1
        own = [by_side[side_of(rules, seat)] for seat in range(len(place))]
        place = [1 + sum(other < each for other in by_side.values()) for each in own]
    return tuple(
        Finisher(player.name, SCRIPT if player.script else player.kind, side_of(rules, seat), place[seat])
        for seat, player in enumerate(record.players)
    )


def summarise(record: Record) -> Summary:
    match, setup, seat = record.match, record.match.setup, record.seat
    return Summary(
        game=setup.game.key,
        started=record.started.isoformat(timespec="milliseconds"),
        level=record.opposition,
        rules=setup.game.rules_name(setup.rules),
        seats=setup.seats,
        hands=len(match.results),
        points=sum(setup.game.deck.points(hand.leftovers[seat]) for hand in match.results),
        score=match.scores[seat],
        finished=record.finished,
        won=seat in match.winners,
        practice=record.practice,
        daily=record.daily,
        seat=seat,
        finishers=_finishers(record),
        mode=record.mode,
        hinted=record.hinted,
        joined_late=record.joined is not None,
        finished_on=record.finished_on,
        gave_up=record.gave_up,
    )


def encode(record: Record) -> bytes:
    """Return the save. Its first line holds the format and a summary, and loading trusts only what follows."""
    setup = record.match.setup
    table: dict[str, object] = {
        "game": setup.game.key,
        "started": record.started.isoformat(timespec="milliseconds"),
        "players": [_without_empty_values(vars(player)) for player in record.players],
        "target": setup.target,
        "seed": setup.seed,
    }
    table |= _without_empty_values(
        {"rules": sorted(setup.rules), "practice": record.practice, "daily": record.daily, "seat": record.seat}
    )
    if record.mode:
        table["mode"] = record.mode
    if record.hinted:
        table["hinted"] = True
    if record.hot_seat:
        table["hot_seat"] = True
    if record.joined:
        table["joined"] = [record.joined.hand, record.joined.moves_made]
    if record.finished_on:
        table["finished_on"] = record.finished_on
    if record.handovers:
        table["handovers"] = [[each.seat, each.hand, each.event, each.name] for each in record.handovers]
    if record.gave_up:
        table["gave_up"] = True
    if setup.position:
        table["position"] = write_position(setup.game, setup.position)
    table["moves"] = [[str(move) for move in hand] for hand in record.match.moves]
    head = json.dumps({"format": FORMAT, "summary": summarise(record)._asdict()})
    lines = [head.removesuffix("}")]
    lines += [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items()]
    return (",\n".join(lines) + "}\n").encode()


def _without_empty_values(table: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in table.items() if value}


def as_table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Unreadable("must be an object")
    return value


def _as_players(value: object) -> tuple[Player, ...]:
    players = []
    for item in as_list(value):
        table = as_table(item)
        name = take(table, "name", as_name)
        kind = take(table, "kind", one_of((HUMAN, *LEVELS)))
        style = take(table, "style", one_of(STYLES), "")
        players.append(Player(name, kind, take(table, "script", as_text, ""), style))
    return tuple(players)


def _as_time(value: object) -> datetime:
    try:
        return datetime.fromisoformat(as_text(value)).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise Unreadable("must be a date and time") from None


def _as_day(value: object) -> str:
    return printable(as_text(value))[: len("1994-05-31")]


def as_moment(value: object) -> Moment:
    match value:
        case [int(hand), int(moves_made)]:
            return Moment(hand, moves_made)
    raise Unreadable("must be a hand and a number of moves")


def _as_handover(value: object) -> Handover:
    match value:
        case [int(seat), int(hand), int(event), str(name)]:
            return Handover(seat, hand, event, printable(name)[:LONGEST_CREDIT])
    raise Unreadable("each must be a seat, a hand, an event and a name")


def _read_setup(table: dict[str, object], seats: int) -> Setup:
    game = take(table, "game", as_game)
    rules = read_rules(game, table)
    position = None
    if "position" in table:
        position = read_position(game, rules, take(table, "position", as_table))
    if not 2 <= seats <= game.max_seats or (position and len(position.hands) != seats):
        raise Unreadable("players: there are too few or too many")
    target = take(table, "target", whole(1, MAX_POINTS))
    return Setup(game, seats, target, take(table, "seed", as_seed), position, rules)


def parse_record(text: str) -> Record:
    """Read a save, and check all of it by playing it through."""
    table = parse_json(text)
    version = take(table, "format", as_format)
    if version > FORMAT:
        raise TooNew(f"is from a newer version of Lastcard (format {version}); upgrade to open it")
    players = take(table, "players", _as_players)
    match = Match(_read_setup(table, len(players)))
    hands = take(table, "moves", lambda value: [as_list(hand) for hand in as_list(value)])
    check_move_count(sum(len(moves) for moves in hands))
    for number, moves in enumerate(hands, 1):
        try:
            if number > 1:
                match.next_hand()
            play_moves(match, moves)
        except LastcardError as error:
            raise Unreadable(f"hand {number}: {error}") from error
    return Record(
        match,
        players,
        started=take(table, "started", _as_time),
        practice=take(table, "practice", as_flag, False),
        daily=take(table, "daily", _as_day, ""),
        finished_on=take(table, "finished_on", _as_day, ""),
        seat=take(table, "seat", whole(0, len(players) - 1), 0),
        mode=take(table, "mode", one_of(MODES), ""),
        hinted=take(table, "hinted", as_flag, False),
        hot_seat=take(table, "hot_seat", as_flag, False),
        gave_up=take(table, "gave_up", as_flag, False),
        joined=take(table, "joined", as_moment) if "joined" in table else None,
        handovers=take(table, "handovers", lambda value: tuple(map(_as_handover, as_list(value))), ()),
    )


def open_file(path: Path) -> Record:
    """Read a saved match or a position file. Any error names the file."""
    try:
        text = decode(read_bytes(path, MAX_BYTES))
        if text.lstrip().startswith("{"):
            return parse_record(text)
        match = parse_position_file(text)
        return Record(match, line_up([DEFAULT_NAME], match.setup.seats, "normal", match.setup.seed))
    except Unreadable as error:
        raise type(error)(printable(f"{path}: {error}")) from error
