"""A match is gone through again here, with every real choice judged."""

from dataclasses import dataclass
from statistics import fmean

from lastcard.bots.learnt.evaluator import chance_from_scores
from lastcard.bots.learnt.network import network_name
from lastcard.coach.judge import Judgement, NotCoached, is_real_choice, judge
from lastcard.coach.standards import level_like
from lastcard.engine.match import Match
from lastcard.engine.view import Moment, View

FEWEST_FOR_A_LEVEL = 10
"""Fewer choices than this say too little about a player."""


@dataclass(frozen=True, eq=False)
class Decision:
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


@dataclass(frozen=True)
class Review:
    choices: tuple[Decision, ...]
    chances: tuple[float, ...]
    """These are the chances of winning at the start, and then after each choice and each hand."""
    deals: tuple[int, ...]
    """Each hand begins at one of these places in `chances`."""
    level: str | None
    """The player gave away about as much as this level does."""

    @property
    def mistakes(self) -> list[Decision]:
        """Return the mistakes, with the dearest first."""
        found = [choice for choice in self.choices if choice.judgement.is_mistake]
        return sorted(found, key=lambda choice: -choice.judgement.points)

    @property
    def best_moves(self) -> int:
        return sum(choice.judgement.is_best for choice in self.choices)

    @property
    def points_a_move(self) -> float:
        return _points_a_move(self.choices)

    @property
    def play(self) -> float:
        """Return the part of the change in chance that was the player's doing."""
        return min(0.0, -sum(choice.judgement.chance_lost for choice in self.choices))

    @property
    def cards(self) -> float:
        """Return the rest, which is the deals, the draws, and what the others did with theirs."""
        return self.chances[-1] - self.chances[0] - self.play

    @property
    def percentages(self) -> tuple[int, int]:
        """Return `cards` and `play`, rounded so that they still add up to the change in chance."""
        start, end, play = (round(100 * share) for share in (self.chances[0], self.chances[-1], self.play))
        return end - start - play, play


def _points_a_move(choices: tuple[Decision, ...]) -> float:
    return fmean(choice.judgement.points for choice in choices) if choices else 0.0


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
                judgement = judge(view, own_move)
                choices.append(Decision(view, len(match.moves[-1]) + 1, len(chances), judgement))
                chances.append(judgement.chance)
    level = None
    if len(choices) >= FEWEST_FOR_A_LEVEL:
        level = level_like(network_name(played.game, played.setup.seats), _points_a_move(tuple(choices)))
    return Review(tuple(choices), tuple(chances), tuple(deals[: len(played.moves)]), level)
