"""A hint is the expert's move, the reason that sets it above the next best, its plan, and a figure for every move."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from lastcard.bots import expert, hard
from lastcard.bots.habits import options_of
from lastcard.bots.learnt.evaluator import Valued, evaluator_for
from lastcard.bots.way_out import way_out_after
from lastcard.coach.advice import Advice, Figure, count_cards, one_for_each_card
from lastcard.coach.quests import quest_for
from lastcard.coach.reasons import Reason, are_one_card, facts, reasons, reasons_for_all, why_better
from lastcard.engine.moves import DECLARE, DRAW, Move, Play
from lastcard.engine.view import View


def advise(view: View) -> Advice:
    """Advise the seat to move, from its view alone."""
    if evaluator := evaluator_for(view):
        return advice_from(view, evaluator.ranked())
    move = expert.choose(view, Random(0))
    others = [option for option in options_of(view) if option != move]
    rivals = (
        [hard.best_option(view, others)] if others else [each for each in view.legal if each not in (move, DECLARE)]
    )
    why = why_better(view, move, rivals[0]) if rivals else facts.NoChoice(move, view.owed)
    return _with_plan(view, move, (facts.LastCard() if _is_last_card(view, move) else why,), ())


def advice_from(view: View, ranked: Sequence[Valued]) -> Advice:
    """Take the values of the seat's moves, in the order that the expert prefers them."""
    figures = tuple(_figure(valued, ranked[0]) for valued in ranked)
    best = figures[0].move
    if isinstance(best, Play) and DECLARE in view.legal:
        return _with_plan(view, DECLARE, (why_better(view, DECLARE, best),), figures)
    return _with_plan(view, best, _reasons_for_best(view, figures), figures)


def _with_plan(view: View, move: Move, why: tuple[Reason, ...], figures: tuple[Figure, ...]) -> Advice:
    line = way_out_after(view, move)
    if move == DRAW and (quest := quest_for(view)):
        return Advice(move, tuple(_beside_a_quest(view, reason) for reason in why), figures, quest=quest)
    return Advice(move, why, figures, line if line[1:] else ())


def _beside_a_quest(view: View, reason: Reason) -> Reason:
    """A quest names the very cards that the expert would stop for, so the reason keeps to why."""
    if isinstance(reason, facts.DrawsToLearn) and (lacked := count_cards(view).lacking.get(reason.seat)):
        return facts.DrawsToBlock(reason.seat, tuple(lacked), None)
    if isinstance(reason, facts.DrawsToStop | facts.DrawsToBlock | facts.DrawsToChangeSuit):
        return replace(reason, search=None)
    return reason


def _figure(valued: Valued, best: Valued) -> Figure:
    assert valued.move is not None  # Only a seat that is out of turn can do nothing.
    behind = round(best.points - valued.points)
    return Figure(
        valued.move, valued.points, valued.chance, max(0, behind) if valued.is_priced and best.is_priced else None
    )


def _is_last_card(view: View, move: Move) -> bool:
    return isinstance(move, Play) and len(view.hand) == 1


def _first_reason(view: View, better: Move, worse: Sequence[Figure]) -> tuple[Reason, ...]:
    return tuple(islice(reasons(view, better, worse[0].move), 1)) if worse else ()


def _reasons_for_best(view: View, figures: Sequence[Figure]) -> tuple[Reason, ...]:
    best, *others = figures
    if _is_last_card(view, best.move):
        return (facts.LastCard(),)
    if not others:
        return (facts.NoChoice(best.move, view.owed),)
    if way_out_after(view, best.move):
        return (facts.WayOut(way_out_after(view, best.move)),)
    rival = next((figure for figure in others if figure.behind is not None), others[0])
    if rival.behind == 0:  # Any reason must then be true of both.
        worse = [figure.move for figure in others if figure.behind and isinstance(figure.move, Play)]
        shared = islice(reasons_for_all(view, (best.move, rival.move), worse[0]), 1) if worse else ()
        return *shared, facts.JustAsGood(rival.move, are_one_card(best.move, rival.move))
    if are_one_card(best.move, rival.move):
        for_the_card = _first_reason(view, best.move, one_for_each_card(figures)[1:])
        if both := tuple(dict.fromkeys(for_the_card + _first_reason(view, best.move, [rival]))):
            return both
    return (why_better(view, best.move, rival.move),)
