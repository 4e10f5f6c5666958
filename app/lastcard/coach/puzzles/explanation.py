"""A puzzle's answer is explained here. Its gap is wide, so the reason must be a weighty one that the puzzle shows."""

from collections.abc import Iterator, Sequence

from lastcard.coach.reasons import Reason, facts, next_best, reasons
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View

WORTH_SHEDDING = 5
"""A smaller difference between two cards' points does not explain a puzzle."""

REASONS_FOR_AN_IDEA: dict[str, tuple[type[Reason], ...]] = {
    "runs": (facts.KeepsARun,),
    "draws": (facts.NextSeatLacks, facts.OpponentLacks, facts.PartnerLacks),
    "again": (facts.WayOut, facts.PlaysAgain),
    "attack": (facts.Stops, facts.GivesCards, facts.Hinders, facts.KeepsTurnFrom),
    "wilds": (facts.SavesWild,),
    "points": (facts.ShedsMore, facts.ShedsInTime, facts.DearerSuit),
    "follow": (facts.LongerSuit,),
    "options": (facts.MoreSuits, facts.KeepsPair, facts.SavesAction, facts.SavesTrade),
}
"""The coach's other reasons may rest on cards that were played long ago."""


def idea_in(reason: Reason | None) -> str | None:
    return next((idea for idea, kinds in REASONS_FOR_AN_IDEA.items() if isinstance(reason, kinds)), None)


def next_best_play(best: Move, others: Sequence[Move]) -> Play:
    rival = next_best(best, [move for move in others if isinstance(move, Play)])
    assert isinstance(rival, Play)
    return rival


def _weighty_reasons(view: View, best: Play, rival: Play) -> Iterator[Reason]:
    sheds_little_more = view.deck[best.card].points - view.deck[rival.card].points < WORTH_SHEDDING
    for reason in reasons(view, best, rival):
        if idea_in(reason) and not (sheds_little_more and isinstance(reason, facts.ShedsMore | facts.ShedsInTime)):
            yield reason


def reason_for(view: View, best: Move, rival: Play) -> Reason | None:
    """Return None if there is no reason that would do for a puzzle."""
    assert isinstance(best, Play)
    return next(_weighty_reasons(view, best, rival), None)
