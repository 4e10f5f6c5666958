"""`lastcard replay` shows where the moves of a file lead."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from lastcard.cli.reports import report_each
from lastcard.engine.events import move_behind
from lastcard.engine.handovers import in_hand, narrator_at
from lastcard.engine.narration import Narrator
from lastcard.profile.counting import Look
from lastcard.storage.record import Record
from lastcard.storage.values import printable


def _state(path: Path, record: Record) -> str:
    match = record.match
    now = match.round
    state: dict[str, object] = {
        "game": match.game.key,
        "hands": now.hands,
        "top": now.top,
        match.game.deck.suit_word: now.suit or None,
        "turn": match.turn,
        "direction": now.direction,
        "draw_count": len(now.pile),
        "discard_count": len(now.discard),
        "scores": match.scores,
        "hand_over": now.over,
        "match_over": bool(match.winners),
        "winners": match.winners,
    }
    if match.setup.rules:
        state["rules"] = sorted(match.setup.rules)
        state["owed"] = now.owed
    state["legal"] = sorted(str(move) for move in now.legal())
    return json.dumps(state)


def _story(record: Record) -> Iterator[str]:
    """Yield a line for each move, with whatever followed from it."""
    names = [player.name for player in record.players]
    narrator = Narrator(record.match.game, names)
    last_mover = ""
    events_told = 0
    for match, next_move in record.match.retrace():
        moves, events = match.moves[-1], match.round.events
        handovers = in_hand(record.handovers, match.moment.hand)
        if moves:
            voice = narrator_at(narrator, handovers, events_told)
            effects = [event for event in events[events_told:] if move_behind(event) != moves[-1]]
            yield f"{len(moves):4}. {last_mover:<10} {moves[-1]!s:<11} {'; '.join(voice.lines(effects))}".rstrip()
        else:
            yield f"Hand {len(match.moves)}"
            yield from (f"      {line}" for line in narrator_at(narrator, handovers, 0).lines(events))
        events_told = len(events)
        if next_move:
            last_mover = narrator_at(narrator, handovers, events_told).names[match.round.mover(next_move)]
        elif match.round.over:
            yield "Scores: " + ", ".join(f"{name} {score}" for name, score in zip(names, match.scores, strict=True))
    last_voice = narrator_at(narrator, handovers, events_told)
    if record.match.winners:
        yield last_voice.verdict(record.match.winners)
    elif record.gave_up:
        yield f"{record.players[record.seat].name} gives up"
    elif record.match.turn is not None:
        yield f"{last_voice.names[record.match.turn]} is to move, on {record.match.round.top}"


def _move_list(path: Path, record: Record) -> str:
    setup = record.match.setup
    return "\n".join([f"{printable(str(path))}: {setup.game.title}, to {setup.target}", *_story(record)])


def run(args: Namespace) -> int:
    look, report = (Look.HIDDEN_CARDS, _state) if args.json else (Look.PAST, _move_list)
    return report_each(args.files, args.json, lambda _: look, report)
