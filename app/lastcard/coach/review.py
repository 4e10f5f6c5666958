"""A match is gone through again here, with every real choice judged."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from statistics import fmean

from lastcard.bots.learnt.evaluator import chance_from_scores
from lastcard.bots.learnt.network import network_name
from lastcard.coach.judge import Judgement, NotCoached, can_teach, is_real_choice, judge
from lastcard.coach.reasons import Habit, Reason, why_better
from lastcard.coach.standards import in_bands, level_like
from lastcard.engine.events import Passed, Played
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, DRAW, Move
from lastcard.engine.view import Moment, View

LESSON_POINTS = 2.0
"""A habit is a lesson once it has cost this much in a match."""
MOST_LESSONS = 3
SMALL_CHANCE = 0.05
"""A share of a smaller chance than this would be mostly the evaluator's error."""


@dataclass(frozen=True, eq=False)
class Decision:
    """A real choice of the player's, and the coach's judgement of it."""

    view: View
    number: int
    """This is the move's number within its hand, counting every seat's moves from 1."""
    step: int
    """The chance after the move has this place in the review's `chances`."""
    judgement: Judgement

    @property
    def moment(self) -> Moment:
        """Return the place in the match just before the move."""
        return Moment(self.view.hand_number - 1, self.number - 1)

    @cached_property
    def occasion(self) -> Hashable:
        """The draws of one turn share this, since a player sees them as one decision."""
        if self.judgement.move != DRAW:
            return self.moment
        return self.view.hand_number, sum(isinstance(event, Played | Passed) for event in self.view.history)

    @property
    def is_mistake(self) -> bool:
        """A forgotten declaration or a missed way out is one, however little it cost."""
        judgement = self.judgement
        return judgement.forgot or bool(judgement.missed_way_out) or (judgement.is_mistake and self.is_teachable)

    @property
    def is_teachable(self) -> bool:
        return not self.is_best and not self.missed_a_draw and can_teach(self.view, self.reason.habit)

    @property
    def is_best(self) -> bool:
        return self.judgement.is_best and not self.judgement.forgot

    @property
    def missed_a_draw(self) -> bool:
        """The expert would have drawn on purpose, which is advice too uncertain to hold against a player."""
        return not self.is_best and self.judgement.best == DRAW

    @cached_property
    def reason(self) -> Reason:
        return why_better(self.view, self.judgement.better, self.judgement.move)


@dataclass(frozen=True)
class Lesson:
    """A habit, and the choices of one match that lost points by it, with the dearest first."""

    habit: Habit
    choices: tuple[Decision, ...]

    @property
    def points(self) -> float:
        return sum(choice.judgement.points for choice in self.choices)

    @property
    def times(self) -> int:
        return len({choice.occasion for choice in self.choices})

    @property
    def example(self) -> Decision:
        return self.choices[0]


@dataclass(frozen=True)
class Review:
    """The coach's findings about one seat's play in a match."""

    choices: tuple[Decision, ...]
    chances: tuple[float, ...]
    """These are the chances of winning at the start, and then after each choice and each hand."""
    deals: tuple[int, ...]
    """Each hand begins at one of these places in `chances`."""
    level: str | None
    """The player's losses were clearly most like this level's."""

    @property
    def mistakes(self) -> list[Decision]:
        """Return the mistakes, with the dearest first. The dearest draw of a turn stands for them all."""
        found: dict[Hashable, Decision] = {}
        for choice in self._dearest_first():
            if choice.is_mistake:
                found.setdefault(choice.occasion, choice)
        return list(found.values())

    @cached_property
    def habits(self) -> list[Lesson]:
        """Return the losses of every size, added up by the kind of their reason, with the dearest kind first."""
        by_habit = defaultdict(list)
        for choice in self._dearest_first():
            if choice.is_teachable:
                by_habit[choice.reason.habit].append(choice)
        habits = [Lesson(habit, tuple(choices)) for habit, choices in by_habit.items()]
        return sorted(habits, key=lambda lesson: -lesson.points)

    @property
    def lessons(self) -> list[Lesson]:
        """Return the habits that cost most. A mistake that was made once is listed already, and is no habit."""
        dear = [lesson for lesson in self.habits if lesson.points >= LESSON_POINTS]
        return [lesson for lesson in dear if lesson.times > 1 or not lesson.example.is_mistake][:MOST_LESSONS]

    def _dearest_first(self) -> list[Decision]:
        return sorted(self.choices, key=lambda choice: -choice.judgement.points)

    @property
    def best_moves(self) -> int:
        return sum(choice.is_best for choice in self.choices)

    @property
    def points_a_move(self) -> float:
        return fmean(choice.judgement.points for choice in self.choices) if self.choices else 0.0

    @property
    def play(self) -> float:
        """Return how much of the opening chance the player's choices gave away.

        Each choice keeps a share of the chance that it found, so the shares are multiplied. A sum of the losses could
        come to more than the player ever had.
        """
        kept = prod(_share_kept(choice.judgement) for choice in self.choices)
        return min(0.0, self.chances[0] * (kept - 1))

    @property
    def cards(self) -> float:
        """Return the rest, which is the deals, the draws, and what the others did with theirs."""
        return self.chances[-1] - self.chances[0] - self.play

    @property
    def percentages(self) -> tuple[int, int]:
        """Return `cards` and `play`, rounded so that they still add up to the change in chance."""
        start, end, play = (round(100 * share) for share in (self.chances[0], self.chances[-1], self.play))
        return end - start - play, play


def _share_kept(judgement: Judgement) -> float:
    return max(0.0, 1 - judgement.chance_lost / max(SMALL_CHANCE, judgement.chance + judgement.chance_lost))


def _judged(match: Match, view: View, move: Move | None) -> Judgement:
    """Where a declaration was forgotten and no play was best, judge the forgetting alone, so that it is told."""
    judgement = judge(view, move)
    if not judgement.forgot or judgement.better == DECLARE:
        return judgement
    declared = match.copy()
    declared.apply(DECLARE)
    without_slip = judge(declared.view(view.seat), move)
    points = max(0.0, judgement.points - without_slip.points)
    return replace(judgement, best=move, points=points, chance_lost=without_slip.chance - judgement.chance)


def _chance_between_hands(view: View) -> float:
    chance = chance_from_scores(view)
    if chance is None:
        raise NotCoached
    return chance


def review(played: Match, seat: int, joined: Moment | None = None) -> Review:
    """Judge a seat's choices, or raise NotCoached. Those from before its player `joined` are left out."""
    chances = [_chance_between_hands(Match(played.setup).view(seat))]
    choices: list[Decision] = []
    deals = [0]
    for match, move in played.retrace():
        if move is None:
            if match.turn is None:
                deals.append(len(chances))
                chances.append(_chance_between_hands(match.view(seat)))
        elif match.round.legal_for(seat) and (joined is None or match.moment >= joined):
            view = match.view(seat)
            own_move = move if match.round.mover(move) == seat else None
            was_jumped_over = own_move is None and match.turn == seat
            if not was_jumped_over and is_real_choice(view, own_move):
                judgement = _judged(match, view, own_move)
                choices.append(Decision(view, len(match.moves[-1]) + 1, len(chances), judgement))
                chances.append(judgement.chance)
    bands = in_bands(choice.judgement.points for choice in choices)
    level = level_like(network_name(played.game, played.setup.seats), [bands])
    return Review(tuple(choices), tuple(chances), tuple(deals[: len(played.moves)]), level)
