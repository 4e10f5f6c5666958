"""Results come from the room's tables and, for a room that has kept none so far, from its players' saved matches."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from lastcard.bots.players import HUMAN
from lastcard.engine.scoring import side_of
from lastcard.profile import history
from lastcard.profile.match_files import FINISHED
from lastcard.room.protocol import CODE_LENGTH
from lastcard.server.data_folder import DataFolder
from lastcard.server.results import Placing, Result
from lastcard.server.table import Resignation, Table
from lastcard.storage.record import summarise
from lastcard.storage.summary import Summary

MATCH_NAME = re.compile(rf"\d{{8}}-\d{{6}}-[A-Z]{{{CODE_LENGTH}}}")
"""The save of a shared match has a name that begins like this, and no other save has."""


def resignation_name(match_name: str, seat: int) -> str:
    return f"{match_name} seat {seat} given up"


def final_result(table: Table) -> Result:
    """Those who gave up come behind all who stayed, whatever the computer made of their cards."""
    assert table.record is not None
    stayed = [seat for seat, member in enumerate(table.members) if not member.gave_up and member.joined is None]
    finishers = summarise(table.record_for(stayed[0]) if stayed else table.record).finishers
    identities = {seat: member.identity for seat, member in enumerate(table.members)}
    placings = [
        Placing(identities.get(seat, ""), finisher.kind, finisher.side, finisher.place, seat in stayed)
        for seat, finisher in enumerate(finishers)
    ]
    for left in table.resignations:
        placings[left.seat] = placings[left.seat]._replace(identity=left.identity, kind=HUMAN, counts=False)
    sides_that_stayed = {placings[seat].side for seat in stayed}
    leavers = [left for left in table.resignations if placings[left.seat].side not in sides_that_stayed]
    return Result(table.match_name, table.options.game, _behind_the_rest(placings, leavers))


def resignation_result(table: Table, resignation: Resignation) -> Result:
    """The leaver is behind all who still play, and ahead only of those who gave up before."""
    assert table.record is not None
    identities = {seat: member.identity for seat, member in enumerate(table.members)}
    leavers = {left.seat: left.identity for left in table.resignations}
    placings = [
        Placing(
            identity=leavers.get(seat) or identities.get(seat, ""),
            kind=HUMAN if seat in leavers else player.kind,
            side=side_of(table.record.match.setup.rules, seat),
            place=1,
            counts=seat == resignation.seat,
        )
        for seat, player in enumerate(table.record.players)
    ]
    earlier = table.resignations[: table.resignations.index(resignation)]
    sides_in_play = {
        placings[seat].side
        for seat, placing in enumerate(placings)
        if placing.kind == HUMAN and all(left.seat != seat for left in [*earlier, resignation])
    }
    gone = [left for left in earlier if placings[left.seat].side not in sides_in_play]
    name = resignation_name(table.match_name, resignation.seat)
    return Result(name, table.options.game, _behind_the_rest(placings, [*gone, resignation]))


def _behind_the_rest(placings: Sequence[Placing], leavers: Sequence[Resignation]) -> tuple[Placing, ...]:
    """Put the leavers' sides last, and the one that left first last of all."""
    places = {placing.side: placing.place for placing in placings}
    for order, left in enumerate(leavers):
        places[placings[left.seat].side] = len(placings) + len(leavers) - order
    return tuple(
        placing._replace(place=1 + sum(place < places[placing.side] for place in places.values()))
        for placing in placings
    )


def saved_results(folder: DataFolder, open_matches: Collection[str]) -> Iterator[Result]:
    """Yield the shared matches in the players' folders, oldest first. One that still has a table is left to that."""
    saves: dict[str, dict[int, tuple[str, Summary]]] = defaultdict(dict)
    for identity in sorted(folder.player_identities()):
        for path, summary in history.readable_summaries(folder.paths_of(identity).matches, FINISHED):
            found = MATCH_NAME.match(Path(path).name)
            if found and summary.finished and found[0] not in open_matches:
                name = resignation_name(found[0], summary.seat) if summary.gave_up else found[0]
                saves[name][summary.seat] = (identity, summary)
    for name in sorted(saves):
        yield _result_of_saves(name, saves[name])


def _result_of_saves(name: str, saves: Mapping[int, tuple[str, Summary]]) -> Result:
    match = min((summary for _, summary in saves.values()), key=lambda summary: summary.practice)
    placings = [Placing("", finisher.kind, finisher.side, finisher.place, False) for finisher in match.finishers]
    for seat, (identity, summary) in saves.items():
        if seat < len(placings):
            counts = placings[seat].kind == HUMAN and not summary.practice
            placings[seat] = placings[seat]._replace(identity=identity, counts=counts)
    return Result(name, match.game, tuple(placings))
