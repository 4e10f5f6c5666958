"""The coach's judgements are put into sentences here, for every front end."""

from collections.abc import Sequence

from lastcard.bots.learnt.evaluator import AS_GOOD_POINTS
from lastcard.coach.judge import Judgement
from lastcard.coach.reasons import reason_in_words
from lastcard.coach.review import Decision, Lesson, Review
from lastcard.engine.moves import DECLARE
from lastcard.engine.narration import Narrator, choice_in_words, plural
from lastcard.engine.view import View

WORST_FEW = 5
"""Where mistakes cannot be scrolled through, this many are told."""
WELL_PLAYED_SHARE = 0.8
"""Praise needs the best move in this share of the choices."""


def what_was_done(view: View, judgement: Judgement, names: Sequence[str], spoken: bool = False) -> str:
    words = choice_in_words(view, judgement.move, names, spoken)
    if judgement.forgot:
        return f"{words} without declaring {view.game.words.declaration}"
    return words


def what_was_better(view: View, judgement: Judgement, names: Sequence[str], spoken: bool = False) -> str:
    words = choice_in_words(view, judgement.best, names, spoken)
    if judgement.better == DECLARE:
        return f"{choice_in_words(view, DECLARE, names)}, then {words}"
    return words


def cost(judgement: Judgement) -> str:
    return plural(max(1, round(judgement.points)), "point")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _missed_draws(review: Review) -> list[str]:
    count = sum(choice.missed_a_draw for choice in review.choices)
    return [f"The expert would have drawn on purpose {times(count)}. That is never called a mistake."] if count else []


def closing_words(review: Review) -> list[str]:
    """Return what is said of a match that has no mistake and no lesson to show."""
    if not review.choices:
        return ["You have made no real choice."]
    if missed_draws := _missed_draws(review):
        return ["No clear mistakes.", *missed_draws]
    if review.best_moves >= WELL_PLAYED_SHARE * len(review.choices) and review.points_a_move < AS_GOOD_POINTS:
        return ["No clear mistakes. Well played!"]
    others = times(len(review.choices) - review.best_moves)
    return ["No clear mistakes.", f"The coach would have chosen otherwise {others}, but has no sure lesson to draw."]


def summary(review: Review) -> list[str]:
    count = len(review.choices)
    lines = [f"You made {plural(count, 'real choice')}, with {plural(len(review.mistakes), 'clear mistake')}."]
    if count:
        lines.append(
            f"You found the best move in {review.best_moves} of {count}, "
            f"and gave away {review.points_a_move:.1f} points a move."
        )
    if review.level:
        lines.append(f"You played like the {review.level} level.")
    cards, play = review.percentages
    lines.append(
        f"Your chance went from {review.chances[0]:.0%} to {review.chances[-1]:.0%}: "
        f"about {cards:+}% from the cards, and {play:+}% from your play."
    )
    return lines + _missed_draws(review)


def choice_told(choice: Decision, narrator: Narrator) -> str:
    """Say where a choice was made, what would have been better, and why."""
    view, judgement, deck = choice.view, choice.judgement, choice.view.deck
    held = ", ".join(map(narrator.card, deck.sort(view.hand)))
    top = narrator.card(view.top)
    if deck[view.top].wild and view.suit:
        top += f" ({narrator.suit(view.suit)})"
    done = what_was_done(view, judgement, narrator.names, narrator.spoken)
    better = what_was_better(view, judgement, narrator.names, narrator.spoken)
    gap = f", by about {cost(judgement)}" if judgement.points >= AS_GOOD_POINTS else ""
    return (
        f"Hand {view.hand_number}, move {choice.number}, holding {held} on {top}: you chose to {done}. "
        f"Better: {better}{gap}. {reason_in_words(choice.reason, narrator)}"
    )


def _lesson_told(lesson: Lesson, narrator: Narrator) -> str:
    return (
        f"{lesson.habit.title}: {times(lesson.times)}, about {plural(round(lesson.points), 'point')}. "
        f"{lesson.habit.advice} {choice_told(lesson.example, narrator)}"
    )


def findings(review: Review, narrator: Narrator) -> list[tuple[Decision, str]]:
    """Return the dearest mistakes and then the lessons in words, each with the choice that can be tried again."""
    mistakes = [(mistake, choice_told(mistake, narrator)) for mistake in review.mistakes[:WORST_FEW]]
    mistakes += [(slip, choice_told(slip, narrator)) for slip in review.mistakes[WORST_FEW:] if slip.judgement.forgot]
    return mistakes + [(lesson.example, _lesson_told(lesson, narrator)) for lesson in review.lessons]
