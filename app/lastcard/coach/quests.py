"""This finds what a draw is for, by asking the coach what it would do with each card that could come."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from lastcard.bots import expert
from lastcard.bots.learnt.evaluator import evaluator_for
from lastcard.coach.advice import Quest
from lastcard.coach.judge import ranking
from lastcard.engine.lookahead import view_after_drawing
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.view import View


def quest_for(view: View) -> Quest | None:
    """Return None if no card that could come would be played at once."""
    buried = Counter(view.discards[:-1])
    pool = view.unseen_cards() if view.draw_count else buried
    wanted, most_draws = _wanted(view, pool), view.draw_count or buried.total()
    if not wanted and view.draw_count and (wanted := _wanted(view, buried)):
        most_draws += buried.total()  # They come back when the discards are shuffled.
    if not wanted:
        return None
    dud = next((card for card in pool if card not in view_after_drawing(view, card).playable), None)
    if dud and _choice_after(view, dud) != DRAW:
        most_draws = 1
    chance = sum(pool[card] for card in wanted) / pool.total()
    return Quest(tuple(view.deck.sort(wanted)), chance, most_draws) if chance or most_draws > 1 else None


def _choice_after(view: View, card: str) -> Move | None:
    after = view_after_drawing(view, card)
    evaluator = evaluator_for(after)
    return ranking(evaluator)[0].move if evaluator else expert.choose(after, Random(0))


def _wanted(view: View, cards: Iterable[str]) -> list[str]:
    """With nothing to play, any card that fits will do. Otherwise it must be one that the coach would play."""
    fitting = [card for card in cards if card not in view.playable and card in view_after_drawing(view, card).playable]
    if not view.playable:
        return fitting
    choices = {card: _choice_after(view, card) for card in fitting}
    return [card for card, move in choices.items() if isinstance(move, Play) and move.card == card]
