"""A seat's moves are ranked here, and one choice is judged, by what the player could know at the time."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from lastcard.bots.habits import STALEMATE_EVENTS
from lastcard.bots.learnt.evaluator import AS_GOOD_POINTS, Evaluator, Valued, evaluator_for
from lastcard.bots.learnt.network import network_name
from lastcard.bots.way_out import Line, way_out
from lastcard.coach.reasons import Habit, holds_back, reasons
from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.view import View

USUAL_MISTAKE_POINTS = 7.0
"""A move that gives away this much is a mistake. A smaller gap could be the evaluator's own error."""
NEARLY_OUT_CARDS = 2
"""With so few cards the usual gap holds in any game, so that throwing away a sure win is a mistake."""


class NotCoached(LastcardError):
    def __init__(self) -> None:
        super().__init__("Sorry, the coach has not learnt this game, or one of its house rules, so it cannot judge it.")


@dataclass(frozen=True)
class Judgement:
    """A move of None is to let a chance of jumping in go by."""

    move: Move | None
    best: Move | None
    points: float
    """The move gave away this much lead."""
    chance: float
    """This is the chance of winning the match, after the move."""
    chance_lost: float
    forgot: bool = False
    """The move was a play that lacked its declaration."""
    mistake_points: float = USUAL_MISTAKE_POINTS
    """A move must give away this much, in this position, to be a mistake."""
    missed_way_out: Line = ()
    """The move passed up this certain way out. That is a mistake, however few points it seems to cost."""

    @property
    def is_best(self) -> bool:
        return not self.missed_way_out and self.points < AS_GOOD_POINTS

    @property
    def is_mistake(self) -> bool:
        return bool(self.missed_way_out) or self.points >= self.mistake_points

    @property
    def better(self) -> Move | None:
        """Return what the player should have done first."""
        if self.forgot and isinstance(self.best, Play):
            return DECLARE
        return self.best


@cache
def _weak_spots() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("weak_spots.toml").read_text("utf-8"))


def can_teach(view: View, habit: Habit) -> bool:
    """Tell whether advice of this kind is sound enough here to hold against a player.

    Roll-outs bear out advice that has no simple reason only about half the time, however wide the gap. In a hand that
    has gone round in circles, the expert itself no longer takes the network's advice.
    """
    untaught = _weak_spots()["untaught_habits"].get(network_name(view.game, len(view.counts)), ())
    return habit is not Habit.JUDGEMENT and habit.value not in untaught and len(view.history) <= STALEMATE_EVENTS


def _mistake_points(view: View, best: Move | None) -> float:
    if view.is_draw_at_will(best):
        return inf  # Roll-outs too often overturn the advice to draw at will, however wide the gap.
    if len(view.hand) <= NEARLY_OUT_CARDS:
        return USUAL_MISTAKE_POINTS
    return float(_weak_spots()["mistake_points"].get(network_name(view.game, len(view.counts)), USUAL_MISTAKE_POINTS))


def forgets(view: View, move: Move | None) -> bool:
    return isinstance(move, Play) and DECLARE in view.legal


def is_real_choice(view: View, move: Move | None) -> bool:
    """A forced move is no choice, and a declaration is judged with the play that follows it."""
    if move == DECLARE or not view.legal:
        return False
    is_out_of_turn = view.turn != view.seat
    options = [option for option in view.legal if option != DECLARE]
    return len(options) > 1 or is_out_of_turn or forgets(view, move)


def ranking(evaluator: Evaluator) -> list[Valued]:
    """Return every choice in the expert's order, except that holding back a card that fits needs a reason."""
    view, ranked = evaluator.view, evaluator.ranked()
    if not holds_back(view, ranked[0].move):
        return ranked
    best_card = next(valued.move for valued in ranked if isinstance(valued.move, Play))
    return evaluator.ranked(last=[move for move in (DRAW, PASS) if not any(reasons(view, move, best_card))])


def _evaluator(view: View) -> Evaluator:
    if evaluator := evaluator_for(view):
        return evaluator
    raise NotCoached


def ranked_moves(view: View) -> list[Move | None]:
    return [valued.move for valued in ranking(_evaluator(view))]


def judge(view: View, move: Move | None) -> Judgement:
    evaluator = _evaluator(view)
    forgot = forgets(view, move) and not view.would_hand_on_penalty(move)
    ranked = ranking(evaluator)
    best = ranked[0]
    made = next((valued for valued in ranked if valued.move == move and not forgot), None)
    made = made or evaluator.value(move, forgot)
    missed = way_out(view) if best.goes_out and not made.goes_out and move != DECLARE else ()
    if made.points >= best.points:
        # Nothing can be said against such a move, unless it passed up a way out.
        made = replace(made, points=best.points, chance=best.chance)
        best = best if missed else made
    return Judgement(
        move,
        best.move,
        points=best.points - made.points,
        chance=made.chance,
        chance_lost=best.chance - made.chance,
        forgot=forgot,
        mistake_points=_mistake_points(view, best.move),
        missed_way_out=missed,
    )
