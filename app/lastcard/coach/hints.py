"""A hint is the coach's move, the reason that sets it above the next best, its plan, and a figure for every move."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from lastcard.bots import expert, hard
from lastcard.bots.habits import options_of
from lastcard.bots.learnt.evaluator import Valued, evaluator_for
from lastcard.bots.way_out import way_out_after
from lastcard.coach.advice import Advice, Figure, count_cards, one_for_each_card
from lastcard.coach.judge import ranking
from lastcard.coach.quests import quest_for
from lastcard.coach.reasons import Reason, are_one_card, facts, holds_back, reasons, reasons_for_all, rivals, why_better
from lastcard.engine.moves import DECLARE, DRAW, Move, Play
from lastcard.engine.view import View


def advise(view: View) -> Advice:
    """Advise the seat to move, from its view alone."""
    if evaluator := evaluator_for(view):
        return advice_from(view, ranking(evaluator))
    move = expert.choose(view, Random(0))
    others = [option for option in options_of(view) if option != move]
    worse = [hard.best_option(view, others)] if others else [each for each in view.legal if each not in (move, DECLARE)]
    why = why_better(view, move, worse[0]) if worse else facts.NoChoice(move, view.owed)
    return _with_plan(view, move, (facts.LastCard() if _is_last_card(view, move) else why,), ())


def advice_from(view: View, ranked: Sequence[Valued]) -> Advice:
    """Take the values of the seat's moves, in the order that the coach prefers them."""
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
    """A quest names the very cards that the coach would stop for, so the reason keeps to why."""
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


def _first_reason(view: View, better: Move, worse: Sequence[Move | None]) -> tuple[Reason, ...]:
    return tuple(islice(reasons(view, better, worse[0]), 1)) if worse else ()


def _reasons_for_best(view: View, figures: Sequence[Figure]) -> tuple[Reason, ...]:
    best, *others = figures
    if _is_last_card(view, best.move):
        return (facts.LastCard(),)
    if not others:
        return (facts.NoChoice(best.move, view.owed),)
    if line := way_out_after(view, best.move):
        return (facts.WayOut(line),)
    weighed = rivals(view, [figure.move for figure in others])
    others = [figure for figure in others if figure.move in weighed]
    rival = next((figure for figure in others if figure.behind is not None), others[0])
    if rival.behind == 0 and not holds_back(view, rival.move):
        return _reasons_in_a_tie(view, best.move, rival.move, others)
    if are_one_card(best.move, rival.move):
        other_cards = rivals(view, [figure.move for figure in one_for_each_card(figures)[1:]])
        for_the_card = _first_reason(view, best.move, other_cards)
        if both := tuple(dict.fromkeys(for_the_card + _first_reason(view, best.move, [rival.move]))):
            return both
    return (why_better(view, best.move, rival.move),)


def _reasons_in_a_tie(view: View, best: Move, equal: Move, others: Sequence[Figure]) -> tuple[Reason, ...]:
    """Say what sets both moves above a worse card, or else why they are alike, or else what tips the balance."""
    as_good = facts.JustAsGood(equal, are_one_card(best, equal))
    worse = next((figure.move for figure in others if figure.behind and isinstance(figure.move, Play)), None)
    if worse and (shared := next(reasons_for_all(view, (best, equal), worse), None)):
        return shared, as_good
    if _are_alike(view, best, equal):
        return (replace(as_good, is_alike=True),)
    if slight := next(reasons(view, best, equal), None):
        return slight, replace(as_good, is_a_little_worse=True)
    return (as_good,)


def _are_alike(view: View, move: Move, other: Move) -> bool:
    """Tell whether the moves play two plain cards of one suit and one worth."""
    if not isinstance(move, Play) or not isinstance(other, Play) or move.named_suit or other.named_suit:
        return False
    first, second = (
        (view.deck[card].suit, view.deck[card].points, view.effect_of(card)) for card in (move.card, other.card)
    )
    return first == second
