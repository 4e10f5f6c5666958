"""The coach's judgements are put into sentences here, for every front end."""

from collections.abc import Sequence

from lastcard.coach.judge import Judgement
from lastcard.coach.reasons import reason_without_stop, why_better
from lastcard.coach.review import Decision, Review
from lastcard.engine.moves import ACCEPT, DECLARE, Move
from lastcard.engine.narration import Narrator, in_words, plural
from lastcard.engine.view import View

WORST_FEW = 5
"""Where mistakes cannot be scrolled through, this many are told."""


def choice_in_words(view: View, move: Move | None, names: Sequence[str]) -> str:
    """Return words that can follow "you chose to"."""
    if move is None:
        return "let the jump go by"
    if move == ACCEPT:
        return f"take the {view.owed} cards"
    return in_words(view.game, move, names)


def what_was_done(view: View, judgement: Judgement, names: Sequence[str]) -> str:
    words = choice_in_words(view, judgement.move, names)
    if judgement.forgot:
        return f"{words} without declaring {view.game.words.declaration}"
    return words


def what_was_better(view: View, judgement: Judgement, names: Sequence[str]) -> str:
    words = choice_in_words(view, judgement.best, names)
    if judgement.better == DECLARE:
        return f"{choice_in_words(view, DECLARE, names)}, then {words}"
    return words


def why(view: View, judgement: Judgement, names: Sequence[str]) -> str:
    return reason_without_stop(why_better(view, judgement.better, judgement.move), Narrator(view.game, names))


def cost(judgement: Judgement) -> str:
    return plural(max(1, round(judgement.points)), "point")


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
    if play and not review.mistakes:
        lines.append("That adds up small differences, each too slight to call a mistake.")
    return lines


def lesson(mistake: Decision, names: Sequence[str]) -> str:
    view, judgement, deck = mistake.view, mistake.judgement, mistake.view.deck
    held = ", ".join(deck[card].name for card in deck.sort(view.hand))
    top = deck[view.top].name
    if deck[view.top].wild and view.suit:
        top += f" ({deck.suits[view.suit].name})"
    return (
        f"Hand {view.hand_number}, move {mistake.number}, holding {held} on {top}: "
        f"you chose to {what_was_done(view, judgement, names)}. "
        f"Better: {what_was_better(view, judgement, names)}, by about {cost(judgement)}. {why(view, judgement, names)}."
    )
