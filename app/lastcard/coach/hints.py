"""A hint is the expert's move, the reason that sets it above the next best, and a figure for every move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from lastcard.bots import hard
from lastcard.bots.habits import options_of
from lastcard.bots.learnt.evaluator import Valued, evaluator_for
from lastcard.coach.figures import Figure, one_for_each_card
from lastcard.coach.reasons import are_one_card, reason_without_stop, reasons, reasons_for_all, why_better
from lastcard.engine.moves import ACCEPT, DECLARE, DRAW, PASS, Move, Play, Swap
from lastcard.engine.narration import Narrator, in_words
from lastcard.engine.view import View

MOST_LETTERS = 95
"""A reason of this length fits two lines of the message box."""


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: str
    figures: tuple[Figure, ...] = ()
    """The best comes first. There are none where the game or a rule has no network."""


def advise(view: View, names: Sequence[str]) -> Advice:
    """Advise the seat to move, from its view alone."""
    evaluator = evaluator_for(view)
    if evaluator is None:
        return _advice_from_hard(view, names)
    return advice_from(view, evaluator.ranked(), names)


def advice_from(view: View, ranked: Sequence[Valued], names: Sequence[str]) -> Advice:
    """Take the values of the seat's moves, with the best first."""
    figures = tuple(sorted(_figures(view, ranked), key=lambda figure: figure.behind))
    best = figures[0].move
    if isinstance(best, Play) and DECLARE in view.legal:
        return Advice(DECLARE, _why(view, DECLARE, best, names), figures)
    if reason := _why_there_is_no_choice(view, best):
        return Advice(best, reason, figures)
    if len(figures) == 1:
        assert ranked[1].move is not None
        return Advice(best, _why(view, best, ranked[1].move, names), figures)
    if figures[1].behind == 0:
        return Advice(best, _when_equal(view, figures, names), figures)
    if are_one_card(best, figures[1].move):
        return Advice(best, _why_this_wild_and_suit(view, figures, names), figures)
    return Advice(best, _why(view, best, figures[1].move, names), figures)


def _figures(view: View, ranked: Sequence[Valued]) -> Iterator[Figure]:
    for valued in ranked:
        assert valued.move is not None  # Only a seat that is out of turn can do nothing.
        if valued.is_priced:
            yield Figure(valued.move, valued.points, valued.chance, round(ranked[0].points - valued.points))


def _why(view: View, better: Move, worse: Move, names: Sequence[str]) -> str:
    return reason_without_stop(why_better(view, better, worse), Narrator(view.game, names))


def _first_reason(view: View, better: Move, worse: Move, names: Sequence[str]) -> str:
    reason = next(reasons(view, better, worse), None)
    return reason_without_stop(reason, Narrator(view.game, names)) if reason else ""


def _led_by(opening: str, reason: str) -> str:
    """Put one more sentence before a reason, if there is one and room for it."""
    both = f"{opening}. {reason}"
    return both if opening and len(both) <= MOST_LETTERS else reason


def _why_this_wild_and_suit(view: View, figures: Sequence[Figure], names: Sequence[str]) -> str:
    best = figures[0].move
    others = [figure.move for figure in one_for_each_card(figures)[1:]]
    for_the_card = _first_reason(view, best, others[0], names) if others else ""
    if for_the_suit := _first_reason(view, best, figures[1].move, names):
        return _led_by(for_the_card, for_the_suit)
    return for_the_card or _why(view, best, figures[1].move, names)


def _when_equal(view: View, figures: Sequence[Figure], names: Sequence[str]) -> str:
    """Say that the top two are equal. If a card is worse than both, first say why."""
    best, equal = figures[0].move, figures[1].move
    other = in_words(view.game, equal, names)
    if isinstance(equal, Play) and are_one_card(best, equal):
        other = f"name {view.deck.suits[equal.named_suit].name}"
    worse_plays = [figure.move for figure in figures if figure.behind and isinstance(figure.move, Play)]
    shared = next(reasons_for_all(view, (best, equal), worse_plays[0]), None) if worse_plays else None
    against_the_rest = reason_without_stop(shared, Narrator(view.game, names)) if shared else ""
    return _led_by(against_the_rest, f"It is just as good to {other}")


def _why_there_is_no_choice(view: View, move: Move) -> str:
    """Return an empty string if there is a choice."""
    if isinstance(move, Play) and len(view.hand) == 1:
        return "It is your last card, and ends the hand"
    if any(other not in (move, DECLARE) for other in view.legal):
        return ""
    if move == DRAW:
        return "Nothing fits, so you must draw"
    if move == PASS:
        return "You have nothing to play and cannot draw, so you must pass"
    if move == ACCEPT:
        return f"You have no card that passes the {view.owed} cards on"
    if isinstance(move, Swap):
        return "There is nobody else to swap with"
    return "It is the only card that you may play"


def _advice_from_hard(view: View, names: Sequence[str]) -> Advice:
    move = hard.choose(view, Random(0))
    if move != DECLARE and (reason := _why_there_is_no_choice(view, move)):
        return Advice(move, reason)
    other_options = [option for option in options_of(view) if option != move]
    if other_options:
        rival: Move = hard.best_option(view, other_options)
    else:
        rival = next(other for other in view.legal if other not in (move, DECLARE))
    return Advice(move, _why(view, move, rival, names))
