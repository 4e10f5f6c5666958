"""Says why one move is better than another, with a fact that is true of the first and not of the second.

None, as a move, is to let a chance of jumping in go by.
"""

from collections.abc import Iterator, Sequence

from lastcard.coach.reasons import everyday, holding_back, special, urgent
from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.facts import EitherGoesOut, MustDeclare, NoSimpleReason, Reason
from lastcard.coach.reasons.habit import Habit
from lastcard.coach.reasons.prospect import prospect_of
from lastcard.coach.reasons.words import reason_in_words, reason_without_stop
from lastcard.engine.moves import DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.view import View

__all__ = [
    "NO_SIMPLE_REASON",
    "Habit",
    "Reason",
    "are_one_card",
    "holds_back",
    "next_best",
    "reason_in_words",
    "reason_without_stop",
    "reasons",
    "reasons_for_all",
    "rivals",
    "why_better",
]

NO_SIMPLE_REASON = NoSimpleReason()


def holds_back(view: View, move: Move | None) -> bool:
    """Tell whether the move draws, or ends a turn without a play, although a card fits."""
    return move in (DRAW, PASS) and bool(view.playable) and not view.in_run


def reasons(view: View, better: Move | None, worse: Move | None) -> Iterator[Reason]:
    """Yield every reason that holds, with the most telling first."""
    if better == DECLARE:
        yield MustDeclare(0 if view.would_hand_on_penalty(worse) else view.game.forgetting_costs)
        return
    comparison = Comparison(view, better, worse)
    if comparison.worse.way_out:
        return  # Nothing is better than that.
    yield from urgent.going_out(comparison)
    if special.is_about_a_swap_or_a_debt(comparison):
        yield from special.swaps_and_debts(comparison)
    elif holds_back(view, better) and isinstance(worse, Play):
        yield from holding_back.reasons(comparison)
    else:
        yield from urgent.reasons(comparison)
        yield from special.playing_or_not(comparison)
        yield from everyday.reasons(comparison)


def why_better(view: View, better: Move | None, worse: Move | None) -> Reason:
    """To explain a forgotten declaration, give `DECLARE` as the better move."""
    if reason := next(reasons(view, better, worse), None):
        return reason
    return EitherGoesOut() if all(prospect_of(view, move).way_out for move in (better, worse)) else NO_SIMPLE_REASON


def reasons_for_all(view: View, equals: Sequence[Move], worse: Move) -> Iterator[Reason]:
    """Yield the reasons that hold for every one of some equally good moves, and so favour none of them."""
    first, *others = (list(reasons(view, move, worse)) for move in equals)
    return (reason for reason in first if all(reason in each for each in others))


def are_one_card(move: Move | None, other: Move | None) -> bool:
    """Tell whether both moves play the same card, whatever suits they name."""
    return isinstance(move, Play) and isinstance(other, Play) and move.card == other.card


def rivals(view: View, others: Sequence[Move | None]) -> list[Move | None]:
    """Return the moves that a player would weigh against the best one. While another card fits, those are cards."""
    return [other for other in others if not holds_back(view, other)] or list(others)


def next_best(best: Move | None, others: Sequence[Move | None]) -> Move | None:
    """Return the first of the others that is not just the same card with another suit, if there is such a move."""
    different = [other for other in others if not are_one_card(best, other)]
    return (different or others)[0]
