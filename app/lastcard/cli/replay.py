"""`lastcard replay`: where the moves of a file lead."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from lastcard.cli.reports import report_each
from lastcard.engine.events import move_behind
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
            match.game.deck.suit_word: now.suit or None,
            "turn": match.turn,
            "direction": now.direction,
            "draw_count": len(now.pile),
            "discard_count": len(now.discard),
            "scores": match.scores,
            "hand_over": now.over,
            "match_over": bool(match.winners),
            "winners": match.winners,
            **({"rules": sorted(match.setup.rules), "owed": now.owed} if match.setup.rules else {}),
            "legal": sorted(map(str, now.legal())),
        }
    )


def _story(record: Record) -> Iterator[str]:
    names = [player.name for player in record.players]
    narrator, mover, told = Narrator(record.match.game, names), "", 0
    for match, move in record.match.retrace():
        made, events = match.moves[-1], match.round.events
        if made:
            effects = "; ".join(narrator.lines(event for event in events[told:] if move_behind(event) != made[-1]))
            yield f"{len(made):4}. {mover:<10} {made[-1]!s:<11} {effects}".rstrip()
        else:
            yield f"Hand {len(match.moves)}"
            yield from (f"      {line}" for line in narrator.lines(events))
        mover, told = names[match.round.mover(move)] if move else "", len(events)
        if not move and match.round.over:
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
