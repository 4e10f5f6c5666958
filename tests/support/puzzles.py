"""Puzzles and mistakes for tests."""

from lastcard.bots.players import line_up
from lastcard.coach.puzzles.collection import SEAT, shipped
from lastcard.coach.puzzles.line import best_line, make_and_answer
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.profile.counting import Origin
from lastcard.storage.record import Record
from tools.setups import position


def save_a_match_with_a_blunder(profile):
    """The player could have gone out, with the Skip first."""
    match = position("RS R1", "R9", discard="R5", target=1, moves=["one", "play R1", "play R9"])
    profile.saves.save(profile.saves.new(Record(match, line_up(["Ada"], 2, "normal")), Origin.DEALT))


def view_of(puzzle):
    return puzzle.position().view(SEAT)


def puzzles_in(words):
    return PuzzleSet.read(words).puzzles


def line_of(puzzle):
    return best_line(puzzle.position(), puzzle.steps)[0]


def turns_of(puzzle):
    """Yield each view in a puzzle's line, with the right move there."""
    match = puzzle.position()
    for move in line_of(puzzle):
        yield match.view(SEAT), move
        make_and_answer(match, move)


def numbered(number):
    return next(puzzle for puzzle in shipped() if puzzle.number == number)
