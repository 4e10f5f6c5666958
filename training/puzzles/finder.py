"""Hands are played here, and the positions that would make good puzzles are picked out and proved."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from lastcard.bots import hard, normal
from lastcard.bots.learnt.evaluator import Evaluator
from lastcard.bots.learnt.network import Network
from lastcard.bots.levels import Bot
from lastcard.bots.memory import suits_drawn_on
from lastcard.coach.puzzles.collection import SEAT, Puzzle, dealt, shortened
from lastcard.coach.puzzles.explanation import idea_in, next_best_play, reason_for
from lastcard.engine.game import Game
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.view import View
from training.puzzles.proof import costs_if_best, is_still_best
from training.puzzles.rollouts import RollOuts

MOST_MOVES = 60
LARGEST_HAND = 7
RULES = {"one": ("classic",), "eights": ("classic", "action-cards")}
"""In classic Crazy Eights few moves are clearly best, because a draw costs so little."""
LATE = {"one": 4, "eights": 3}
"""Somebody must be down to this many cards, so that the roll-outs are short."""
PROMISING_GAP = 5.0
"""The evaluator, which has seen the whole hand so far, must put every other move this far behind."""
SHARE_OF_A_GRADE = 0.5
SHARE_OF_AN_IDEA = 0.3
SHARE_OF_BOTH = 0.2
SHARE_WITH_TWO_CARDS = 0.08
"""With two cards in hand there are few patterns, and they soon repeat."""


def _is_worth_a_look(view: View) -> bool:
    plays = [move for move in view.legal if isinstance(move, Play)]
    if view.drawn or view.declared or len(plays) < 2 or not 2 <= len(view.hand) <= LARGEST_HAND:
        return False
    # Only the suit of a seat's latest draw is surely missing from its hand.
    is_plain_to_read = all(len(suits_drawn_on(view, seat)) <= 1 for seat in view.other_seats)
    return is_plain_to_read and min(view.counts) <= LATE[view.game.key]


def _positions(game: Game, seats: int, seed: int) -> Iterator[Match]:
    rules = RULES[game.key]
    match, rng = dealt(game, seats, seed, rules[seed // 2 % len(rules)]), Random(seed)
    while match.turn is not None and len(match.moves[0]) < MOST_MOVES:
        view = match.view(match.turn)
        if view.seat == SEAT and _is_worth_a_look(view):
            yield match
        match.apply(hard.choose(view, rng))


def _idea(view: View, best: Move, others: Sequence[Move]) -> str | None:
    idea = idea_in(reason_for(view, best, next_best_play(best, others)))
    is_the_only_card = len(view.playable) == 1
    return None if is_the_only_card and idea != "draws" else idea


def _grade(match: Match, best: Move) -> str:
    """It is easy if both the `normal` and `hard` levels solve it, medium if one does, and hard if neither does."""
    match = match.copy()
    if DECLARE in match.round.legal():
        match.apply(DECLARE)
    levels: tuple[Bot, ...] = (normal.choose, hard.choose)
    solvers = sum(level(match.view(SEAT), Random(0)) == best for level in levels)
    return ("hard", "medium", "easy")[solvers]


def holds(puzzle: Puzzle, network: Network) -> bool:
    """Tell whether new roll-outs, in which this network plays, confirm the puzzle's answer."""
    rollouts = RollOuts(puzzle.position().view(SEAT), network)
    return is_still_best(rollouts, puzzle.best, list(puzzle.costs), puzzle.seed)


class Finder:
    """It fills one file of puzzles, with no more than a fair share of any grade or idea."""

    def __init__(self, game: Game, network: Network, wanted: int, found: Sequence[Puzzle]) -> None:
        self.found = list(found)
        self._game = game
        self._network = network
        self._wanted = wanted
        self._with_two_cards = sum(len(puzzle.position().round.hand) == 2 for puzzle in found)

    def search(self, seats: int, seed: int) -> bool:
        """Play one hand, and tell whether it gave a puzzle."""
        for match in _positions(self._game, seats, seed):
            if puzzle := self._puzzle_at(match):
                self.found.append(puzzle)
                self._with_two_cards += len(match.round.hand) == 2
                return True
        return False

    def _has_room_for_hand(self, match: Match) -> bool:
        return len(match.round.hand) > 2 or self._with_two_cards < SHARE_WITH_TWO_CARDS * self._wanted

    def _has_room_for(self, grade: str, idea: str | None) -> bool:
        of_grade = [puzzle for puzzle in self.found if puzzle.grade == grade]
        return (
            idea is not None
            and len(of_grade) < ceil(SHARE_OF_A_GRADE * self._wanted)
            and sum(puzzle.idea == idea for puzzle in self.found) < ceil(SHARE_OF_AN_IDEA * self._wanted)
            and sum(puzzle.idea == idea for puzzle in of_grade) < ceil(SHARE_OF_BOTH * self._wanted)
        )

    def _puzzle_at(self, match: Match) -> Puzzle | None:
        view, setup = match.view(SEAT), match.setup
        first, *rest = Evaluator(view, self._network).ranked()
        best, others = first.move, [valued.move for valued in rest if valued.move]
        if not isinstance(best, Play) or first.points - rest[0].points < PROMISING_GAP:
            return None
        grade = _grade(match, best)
        if not self._has_room_for(grade, _idea(view, best, others)) or not self._has_room_for_hand(match):
            return None
        costs = costs_if_best(RollOuts(view, self._network), best, others, setup.seed)
        if costs is None:
            return None
        others.sort(key=costs.__getitem__)
        idea = _idea(view, best, others)
        if idea is None or not self._has_room_for(grade, idea):
            return None
        return Puzzle(
            setup.game,
            setup.seats,
            setup.seed,
            setup.game.rules_name(setup.rules),
            grade,
            idea,
            answer=shortened(best),
            others=",".join(f"{shortened(move)}={round(costs[move])}" for move in others),
            moves=",".join(map(shortened, match.moves[0])),
        )
