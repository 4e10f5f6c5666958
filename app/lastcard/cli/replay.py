"""`lastcard replay`: where the moves of a file lead."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from lastcard.cli.reports import report_each
from lastcard.engine.match import Match
from lastcard.engine.narration import Narrator
from lastcard.storage.record import Record
from lastcard.storage.values import printable


def _state(path: Path, record: Record) -> str:
    match, now = record.match, record.match.round
    return json.dumps(
        {
            "game": match.game.key,
            "hands": now.hands,
            "top": now.discard[-1],
            match.game.suit_word: now.suit or None,
            "turn": match.turn,
            "direction": now.direction,
            "draw_count": len(now.pile),
            "discard_count": len(now.discard),
            "scores": match.scores,
            "hand_over": now.over,
            "match_over": bool(match.winners),
            "winners": match.winners,
            "legal": sorted(map(str, now.legal())),
        }
    )


def _story(record: Record) -> Iterator[str]:
    names = [player.name for player in record.players]
    match = Match(record.match.setup)
    narrator = Narrator(match.game, names)
    for hand, moves in enumerate(record.match.moves, 1):
        if hand > 1:
            match.next_hand()
        events = match.round.events
        yield f"Hand {hand}"
        yield from (f"      {line}" for line in narrator.lines(events))
        for number, move in enumerate(moves, 1):
            seat, told = match.round.turn, len(events)
            match.apply(move)
            effects = "; ".join(narrator.lines(event for event in events[told:] if event.kind != move.verb))
            yield f"{number:4}. {names[seat]:<10} {move!s:<11} {effects}".rstrip()
        if match.round.over:
            yield "Scores: " + ", ".join(f"{name} {n}" for name, n in zip(names, match.scores, strict=True))
    if match.winners:
        yield narrator.verdict(match.winners)
    elif match.turn is not None:
        yield f"{names[match.turn]} is to move, on {match.round.discard[-1]}"


def _move_list(path: Path, record: Record) -> str:
    setup = record.match.setup
    return "\n".join([f"{printable(str(path))}: {setup.game.title}, to {setup.target}", *_story(record)])


def run(args: Namespace) -> int:
    return report_each(args.files, args.json, _state if args.json else _move_list)
