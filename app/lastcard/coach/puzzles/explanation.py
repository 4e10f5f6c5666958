"""A puzzle's answer is explained here. Its gap is wide, so the reason must be a weighty one that the puzzle shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lastcard.coach.reasons import next_best, reasons
from lastcard.coach.reasons.prospect import Prospect, prospect_of
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View

WORTH_SHEDDING = 5
"""A smaller difference between two cards' points does not explain a puzzle."""

IDEA_IN_A_REASON = {
    "runs": r"start a run",
    "draws": r"drew on",
    "again": r"^You play again",
    "attack": r"^It (stops|gives \d|makes|keeps the turn away)",
    "wilds": r"^It (saves|leaves) your",
    "points": r"^It gets rid of \d+ points|points to get rid of",
    "follow": r"to follow it with",
    "options": r"to match with|a pair that|^It saves .*, to ",
}
"""The coach's other reasons may rest on cards that were played long ago."""


def idea_in(reason: str) -> str | None:
    return next((idea for idea, pattern in IDEA_IN_A_REASON.items() if re.search(pattern, reason)), None)


def next_best_play(best: Move, others: Sequence[Move]) -> Play:
    rival = next_best(best, [move for move in others if isinstance(move, Play)])
    assert isinstance(rival, Play)
    return rival


def _start_of_a_run(view: View, after: Prospect) -> str | None:
    """Return a kept card from which all the rest could be played in one turn, once it fits."""
    for card in after.kept:
        later = replace(view, hand=after.kept, suit=view.deck[card].suit)
        if len(after.kept) > 1 and not view.deck[card].wild and prospect_of(later, Play(card)).goes_out:
            return card
    return None


def _weighty_reasons(view: View, best: Play, rival: Play, names: Sequence[str]) -> Iterator[str]:
    better, worse = prospect_of(view, best), prospect_of(view, rival)
    if not better.goes_out and (start := _start_of_a_run(view, better)) and not _start_of_a_run(view, worse):
        yield f"It keeps {view.deck[start].name}, to start a run that takes you out in one turn"
    sheds_little_more = view.deck[best.card].points - view.deck[rival.card].points < WORTH_SHEDDING
    for reason in reasons(view, best, rival, names):
        if idea_in(reason) and not (sheds_little_more and reason.startswith("It gets rid of")):
            yield reason


def reason_for(view: View, best: Move, rival: Play, names: Sequence[str]) -> str:
    """Return an empty string if there is no reason that would do for a puzzle."""
    assert isinstance(best, Play)
    return next(_weighty_reasons(view, best, rival, names), "")
