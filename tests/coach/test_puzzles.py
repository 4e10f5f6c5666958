from collections import Counter
from datetime import date, timedelta

from lastcard.bots.players import line_up
from lastcard.coach.puzzles.collection import GRADES, IDEAS, SEAT, puzzle_of, shipped
from lastcard.coach.puzzles.exercise import PuzzleExercise
from lastcard.coach.puzzles.explanation import idea_in, next_best_play, reason_for
from lastcard.engine.moves import DECLARE, Play


def exercise_for(puzzle):
    return PuzzleExercise(puzzle, line_up(["Ada"], puzzle.seats, "hard"), "Puzzle")


def test_two_hundred_different_puzzles_cover_both_games_and_every_grade_and_idea():
    puzzles = shipped()
    views = [puzzle.position().view(SEAT) for puzzle in puzzles]
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 200
    assert len({(tuple(sorted(view.hand)), view.top) for view in views}) == len(puzzles)
    for game in ("one", "eights"):
        grades = [puzzle.grade for puzzle in puzzles if puzzle.game.key == game]
        assert len(grades) >= 60 and set(grades) == set(GRADES)
    ideas = Counter(puzzle.idea for puzzle in puzzles)
    assert set(ideas) == set(IDEAS) and min(ideas.values()) >= 5


def test_every_other_move_was_played_out_and_is_clearly_worse():
    for puzzle in shipped():
        view = puzzle.position().view(SEAT)
        assert {puzzle.best, *puzzle.costs} == set(view.legal) - {DECLARE}, puzzle.key
        assert min(puzzle.costs.values()) >= 3
        assert any(isinstance(move, Play) for move in puzzle.costs)


def test_only_the_stored_answer_is_right_and_it_has_a_reason_that_can_be_seen(monkeypatch):
    monkeypatch.setattr("lastcard.coach.judge.evaluator_for", None)
    for puzzle in shipped():
        exercise = exercise_for(puzzle)
        if DECLARE in exercise.view.legal:
            assert exercise.attempt(puzzle.best).title == "You forgot ONE" and not exercise.missed
            exercise.attempt(DECLARE)
        for move, points in puzzle.costs.items():
            verdict = exercise.attempt(move)
            assert not verdict.is_right and f"about {points} points" in verdict.text
        verdict = exercise.attempt(puzzle.best)
        assert verdict.is_right and exercise.missed
        reason = reason_for(exercise.view, puzzle.best, next_best_play(puzzle.best, list(puzzle.costs)))
        assert idea_in(reason) == puzzle.idea, puzzle.key
        if puzzle.idea == "draws":
            suits = exercise.view.deck.suits
            shown = [suits[suit].name for letters in exercise.drawn_on.values() for suit in letters]
            assert any(f"drew on {suit}" in verdict.text for suit in shown), puzzle.key


def test_no_puzzle_of_the_day_comes_twice_before_all_have_come():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(shipped()))]
    assert {puzzle_of(day) for day in days} == set(shipped())
