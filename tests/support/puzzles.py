"""Puzzles and mistakes for tests."""

from lastcard.bots.players import line_up
from lastcard.coach.puzzles.collection import SEAT
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.profile.counting import Origin
from lastcard.storage.record import Record
from tests.support.setups import position


def save_a_match_with_a_blunder(profile):
    """The player could have gone out, with the Skip first."""
    match = position("RS R1", "R9", discard="R5", target=1, moves=["one", "play R1", "play R9"])
    profile.saves.save(profile.saves.new(Record(match, line_up(["Ada"], 2, "normal")), Origin.DEALT))


def view_of(puzzle):
    return puzzle.position().view(SEAT)


def puzzles_in(words):
    return PuzzleSet.read(words).puzzles
