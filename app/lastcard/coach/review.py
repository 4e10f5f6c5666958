"""A match, gone through again with the coach."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from lastcard.bots.search.inference import Checkpoint
from lastcard.bots.search.trials import match_chance
from lastcard.coach.judge import SAMPLES, Judgement, is_real_choice, judge
from lastcard.engine.match import Match
from lastcard.engine.moves import Jump, Move
from lastcard.engine.narration import in_words, plural
from lastcard.engine.view import View

WORST_FEW = 5


@dataclass(frozen=True)
class Choice:
    number: int
    """Of the move within its hand."""
    view: View
    move: Move
    judgement: Judgement


@dataclass(frozen=True)
class Review:
    choices: tuple[Choice, ...]
    chances: tuple[float, ...]
    """At the start, then after each choice and each hand."""

    @property
    def mistakes(self) -> list[Choice]:
        """The dearest first."""
        found = [choice for choice in self.choices if choice.judgement.better]
        return sorted(found, key=lambda choice: -choice.judgement.points)

    @property
    def play(self) -> float:
        """The part of the change in chance that was the player's doing."""
        return min(0.0, -sum(choice.judgement.chance_lost for choice in self.choices))

    @property
    def cards(self) -> float:
        """The rest: the deals, the draws, and what the others did with theirs."""
        return self.chances[-1] - self.chances[0] - self.play

    def summary(self) -> list[str]:
        wrong = len(self.mistakes)
        start, end, play = round(100 * self.chances[0]), round(100 * self.chances[-1]), round(100 * self.play)
        return [
            f"You made {plural(len(self.choices), 'real choice')}, with {plural(wrong, 'clear mistake')}.",
            f"Your chance went from {start}% to {end}%: about {end - start - play:+}% from the cards, "
            f"and {play:+}% from your play.",
            *["That adds up small differences, each too slight to call a mistake."] * bool(play and not wrong),
        ]

    def lessons(self) -> list[str]:
        lines = []
        for choice in self.mistakes[:WORST_FEW]:
            view, (better, points) = choice.view, (choice.judgement.better, choice.judgement.points)
            assert better
            faces = " ".join(view.game.deck[card].corner for card in view.game.deck.sort(view.hand))
            named = f" ({view.game.deck.suits[view.suit].name})" if view.game.deck[view.top].wild and view.suit else ""
            lines.append(
                f"Hand {view.hand_number}, move {choice.number}, holding {faces} on {view.game.deck[view.top].corner}"
                f"{named}: you chose to {in_words(view.game, choice.move)}. Better: {in_words(view.game, better)}, "
                f"by about {plural(round(points), 'point')}."
            )
        return lines


def _moments(played: Match, seat: int) -> Iterator[tuple[int, View, Move | None]]:
    """Each real choice, and, with no move, the end of each hand."""
    for match, move in played.retrace():
        if move is None:
            if match.turn is None:
                yield 0, match.view(seat), None
        elif match.turn == seat and not isinstance(move, Jump) and is_real_choice(view := match.view(seat), move):
            yield len(match.moves[-1]) + 1, view, move


def review(
    match: Match,
    seat: int,
    progress: Callable[[int, int], None],
    checkpoint: Checkpoint = lambda: None,
    samples: int = SAMPLES,
) -> Review:
    moments = list(_moments(match, seat))
    start = Match(match.setup).view(seat)
    choices, chances = [], [match_chance(start, start.scores, ended=False)]
    for done, (number, view, move) in enumerate(moments):
        progress(done, len(moments))
        if move is None:
            chances.append(match_chance(view, view.scores))
        else:
            choices.append(Choice(number, view, move, judge(view, move, Random(f"review {done}"), checkpoint, samples)))
            chances.append(choices[-1].judgement.chance)
    return Review(tuple(choices), tuple(chances))
