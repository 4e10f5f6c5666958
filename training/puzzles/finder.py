"""Hands are played here, and the positions that would make good puzzles are picked out and proved."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from lastcard.bots import hard, normal
from lastcard.bots.learnt.evaluator import Evaluator
from lastcard.bots.learnt.network import Network
from lastcard.bots.levels import Bot
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.way_out import moves_that_go_out, way_out
from lastcard.coach.puzzles.collection import GRADES, SEAT, Puzzle, Step, dealt, shortened, steps_as_text
from lastcard.coach.puzzles.explanation import idea_in, next_best_play, reason_for
from lastcard.coach.puzzles.line import best_line, make_and_answer, suit_to_draw_for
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
SHARE_OF_AN_IDEA = 0.2
SHARE_OF_BOTH = 0.15
SHARE_WITH_TWO_CARDS = 0.08
"""With two cards in hand there are few patterns, and they soon repeat."""
ENDS_ON_A_WILD = 3
"""A wild that is saved from a hand this small is saved to go out with."""
LONG_LINES = (4, 6)
"""A line of each of these lengths is a grade harder."""


def turns_of_the_player(game: Game, seats: int, seed: int, rules: str) -> Iterator[tuple[Match, View]]:
    """Have `hard` play a first hand, and yield it whenever the player is about to begin an ordinary turn."""
    match, rng = dealt(game, seats, seed, rules), Random(seed)
    while match.turn is not None and len(match.moves[0]) < MOST_MOVES:
        view = match.view(match.turn)
        if view.seat == SEAT and view.playable and not (view.drawn or view.declared or view.in_run or view.owed):
            yield match, view
        match.apply(hard.choose(view, rng))


def grade_of(match: Match, steps: Sequence[Step]) -> str:
    """Each of the levels `normal` and `hard` that misses the first move adds a grade, and so does a long line."""
    line, goes_out = best_line(match, steps)
    if goes_out and len(line) <= 2:
        return "easy"
    match = match.copy()
    if DECLARE in match.round.legal():
        match.apply(DECLARE)
    view = match.view(SEAT)
    right = {steps[0].best} if steps else moves_that_go_out(view)
    levels: tuple[Bot, ...] = (normal.choose, hard.choose)
    misses = sum(level(view, Random(0)) not in right for level in levels)
    return GRADES[min(2, misses + sum(len(line) >= length for length in LONG_LINES))]


def as_puzzle(match: Match, idea: str, steps: Sequence[Step] = ()) -> Puzzle:
    """It has no number until it is kept."""
    setup, moves = match.setup, ",".join(map(shortened, match.moves[0]))
    rules = setup.game.rules_name(setup.rules)
    return Puzzle(
        0, setup.game, setup.seats, setup.seed, rules, grade_of(match, steps), idea, steps_as_text(steps), moves
    )


def idea_of(view: View, best: Move, others: Sequence[Move]) -> str | None:
    idea = idea_in(reason_for(view, best, next_best_play(best, others)))
    if len(view.playable) == 1 and idea != "draws":
        return None
    return "last" if idea == "wilds" and len(view.hand) <= ENDS_ON_A_WILD else idea


def proved_step(rollouts: RollOuts, best: Move, others: Sequence[Move], seed: int) -> Step | None:
    costs = costs_if_best(rollouts, best, others, seed)
    return Step(best, {move: round(costs[move]) for move in sorted(costs, key=costs.__getitem__)}) if costs else None


def _promising_moves(view: View, network: Network) -> tuple[Play, list[Move]] | None:
    """Return the evaluator's choice and the other moves, if it is well ahead and has a reason that a puzzle shows."""
    plays = [move for move in view.legal if isinstance(move, Play)]
    # Only the suit of a seat's latest draw is surely missing from its hand.
    is_plain_to_read = all(len(suits_drawn_on(view, seat)) <= 1 for seat in view.other_seats)
    if len(plays) < 2 or view.owed or not is_plain_to_read or way_out(view):
        return None
    first, *rest = Evaluator(view, network).ranked()
    best, others = first.move, [valued.move for valued in rest if valued.move]
    if not isinstance(best, Play) or first.points - rest[0].points < PROMISING_GAP:
        return None
    return (best, others) if idea_of(view, best, others) else None


def played_on(match: Match, first: Step, network: Network) -> list[Step]:
    """Return the first step, and one more for each turn after it that has a clearly best move."""
    match, steps = match.copy(), [first]
    while True:
        make_and_answer(match, steps[-1].best)
        view = match.view(SEAT)
        promising = _promising_moves(view, network)
        step = promising and proved_step(RollOuts(view, network), *promising, match.setup.seed)
        if not step or not idea_of(view, step.best, list(step.costs)):
            return steps
        steps.append(step)


def holds(puzzle: Puzzle, network: Network) -> bool:
    """Tell whether new roll-outs, in which this network plays, confirm each step of the puzzle."""
    match = puzzle.position()
    for step in puzzle.steps:
        view = match.view(SEAT)
        rollouts = RollOuts(view, network, suit_to_draw_for(view) if puzzle.idea == "dig" else "")
        if not is_still_best(rollouts, step.best, list(step.costs), puzzle.seed):
            return False
        make_and_answer(match, step.best)
    return True


class BestCardFinder:
    """A finder of puzzles with one best card. It takes no more than a fair share of any grade or idea."""

    def __init__(self, game: Game, seats: Sequence[int], network: Network, wanted: int) -> None:
        self._game = game
        self._seats = seats
        self._network = network
        self._wanted = wanted

    def search(self, seed: int, found: Sequence[Puzzle]) -> Puzzle | None:
        """Play one hand, and return its first puzzle."""
        rules = RULES[self._game.key]
        seats = self._seats[seed % len(self._seats)]
        for match, view in turns_of_the_player(self._game, seats, seed, rules[seed // 2 % len(rules)]):
            is_late = min(view.counts) <= LATE[view.game.key]
            if is_late and len(view.hand) <= LARGEST_HAND and (puzzle := self._puzzle_at(match, view, found)):
                return puzzle
        return None

    def _has_room_for_hand(self, view: View, found: Sequence[Puzzle]) -> bool:
        with_two_cards = (len(puzzle.position().round.hand) == 2 for puzzle in found)
        return len(view.hand) > 2 or sum(with_two_cards) < SHARE_WITH_TWO_CARDS * self._wanted

    def _has_room_for(self, grade: str, idea: str | None, found: Sequence[Puzzle]) -> bool:
        of_grade = [puzzle for puzzle in found if puzzle.grade == grade]
        return (
            len(of_grade) < ceil(SHARE_OF_A_GRADE * self._wanted)
            and sum(puzzle.idea == idea for puzzle in found) < ceil(SHARE_OF_AN_IDEA * self._wanted)
            and sum(puzzle.idea == idea for puzzle in of_grade) < ceil(SHARE_OF_BOTH * self._wanted)
        )

    def _puzzle_at(self, match: Match, view: View, found: Sequence[Puzzle]) -> Puzzle | None:
        if not (promising := _promising_moves(view, self._network)):
            return None
        best, others = promising
        grade = grade_of(match, [Step(best, {})])
        if not self._has_room_for(grade, idea_of(view, best, others), found) or not self._has_room_for_hand(
            view, found
        ):
            return None
        step = proved_step(RollOuts(view, self._network), best, others, match.setup.seed)
        idea = step and idea_of(view, best, list(step.costs))
        if not step or not idea or not self._has_room_for(grade, idea, found):
            return None
        return as_puzzle(match, idea, played_on(match, step, self._network))
