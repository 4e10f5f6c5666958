from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from lastcard.bots.players import line_up
from lastcard.bots.way_out import moves_that_go_out
from lastcard.coach.puzzles.collection import GRADES, IDEAS, SEAT, puzzle_of, shipped
from lastcard.coach.puzzles.exercise import PuzzleExercise
from lastcard.coach.puzzles.explanation import idea_in
from lastcard.coach.verdict import Finding
from lastcard.engine.moves import DECLARE, DRAW, Play
from lastcard.engine.narration import Narrator
from lastcard.play.table.verdicts import spoken_verdict
from tests.support.puzzles import line_of, numbered, puzzles_in, turns_of, view_of


@pytest.fixture(autouse=True)
def no_evaluator(monkeypatch):
    monkeypatch.setattr("lastcard.coach.judge.evaluator_for", None)


def exercise_for(puzzle):
    return PuzzleExercise(puzzle, line_up(["Ada"], puzzle.seats, "hard"), "Puzzle")


def declare(exercise):
    if DECLARE in exercise.view.legal:
        exercise.attempt(DECLARE)


def said(exercise, verdict):
    names = [player.name for player in exercise.players]
    return spoken_verdict(verdict, exercise.view, Narrator(exercise.view.game, names, SEAT, spoken=True))


def test_the_puzzles_differ_and_cover_both_games_and_every_grade_and_no_idea_has_too_many():
    puzzles = shipped()
    assert len({puzzle.key for puzzle in puzzles}) == len({puzzle.number for puzzle in puzzles}) == len(puzzles)
    assert len({(tuple(sorted(view.hand)), view.top) for view in map(view_of, puzzles)}) == len(puzzles)
    for game in ("one", "eights"):
        grades = [puzzle.grade for puzzle in puzzles if puzzle.game.key == game]
        assert len(grades) >= 60 and set(grades) == set(GRADES)
    ideas = Counter(puzzle.idea for puzzle in puzzles)
    assert set(ideas) == set(IDEAS) and 5 <= min(ideas.values()) <= max(ideas.values()) <= 0.15 * len(puzzles)


def test_the_puzzles_of_version_2_0_keep_their_numbers_and_positions():
    kept = [numbered(number) for number in range(1, 228)]
    text = "".join(f"{puzzle.key} {puzzle.rules} {puzzle.moves}\n" for puzzle in kept)
    assert sha256(text.encode()).hexdigest()[:16] == "1541002ff4d13d00"


def test_every_puzzle_agrees_with_the_exact_search_and_plays_out_to_its_end():
    for puzzle in shipped():
        exercise, steps, line = exercise_for(puzzle), puzzle.steps, line_of(puzzle)
        for place, best in enumerate(line):
            if isinstance(best, Play) and DECLARE in exercise.view.legal:
                assert exercise.attempt(best).finding is Finding.FORGOT
            declare(exercise)
            view = exercise.view
            right = moves_that_go_out(view)
            if place < len(steps):
                costs = steps[place].costs
                assert not right and {best, *costs} == set(view.legal) and min(costs.values()) >= 3, puzzle.number
                right = {best}
            for move in set(view.legal) - right:
                assert exercise.attempt(move).is_mistake, puzzle.number
            assert exercise.view == view and not exercise.finished
            verdict = exercise.attempt(best)
            assert place >= len(steps) or verdict.reasons or verdict.drawing_for, puzzle.number
            if place == 0 and verdict.reasons:
                assert idea_in(verdict.reasons[0]) == {"last": "wilds"}.get(puzzle.idea, puzzle.idea), puzzle.number
        assert verdict.is_right and exercise.solved and not exercise.takes_moves, puzzle.number
        assert verdict.line == (line if line[1:] else ())


def test_sixty_new_puzzles_go_out_by_force_in_three_moves_or_more_whatever_the_others_hold():
    new = [puzzle for puzzle in puzzles_in("out") if puzzle.number > 227]
    assert len(new) >= 60 and len({(puzzle.game.key, puzzle.rules) for puzzle in new}) >= 8
    for puzzle in new:
        match = puzzle.position()
        for view, move in turns_of(puzzle):
            for each in [DECLARE] * (DECLARE in view.legal) + [move]:
                assert match.turn == SEAT
                match.apply(each)
        assert match.round.went_out == SEAT and len(line_of(puzzle)) >= 3


def test_any_line_that_goes_out_is_right():
    puzzle = numbered(201)
    for move in moves_that_go_out(view_of(puzzle)):
        assert exercise_for(puzzle).attempt(move).finding is Finding.ON_COURSE
    exercise = exercise_for(puzzle)
    for move in (Play("RR"), DECLARE, Play("GR")):
        exercise.attempt(move)
    verdict = exercise.attempt(Play("W", "Y"))
    assert exercise.solved and not exercise.missed
    assert said(exercise, verdict) == "The best line! The line: red Reverse, then green Reverse, then Wild, then out."


def test_two_obvious_cards_are_easy_and_a_long_line_is_not():
    assert numbered(200).grade == "easy"
    assert all(puzzle.grade != "easy" for puzzle in shipped() if len(line_of(puzzle)) >= 4)


def test_the_others_answer_and_a_later_mistake_misses_the_puzzle_and_it_can_be_begun_again():
    puzzle = next(puzzle for puzzle in puzzles_in("wilds") if puzzle.steps[1:] and puzzle.rules == "classic")
    exercise, (first, second, *_) = exercise_for(puzzle), puzzle.steps
    start = exercise.view
    assert exercise.attempt(first.best).finding is Finding.ON_COURSE and not exercise.missed
    assert any(event.seat != SEAT for event in exercise.view.history[len(start.history) :])
    assert f"about {second.costs[DRAW]} points" in said(exercise, exercise.attempt(DRAW)) and exercise.missed
    exercise.start_again()
    assert exercise.view == start and exercise.answer().line == line_of(puzzle)


def test_drawing_on_purpose_says_what_to_draw_for_and_when_to_stop():
    for puzzle in puzzles_in("dig"):
        exercise = exercise_for(puzzle)
        assert exercise.view.counts[1] == 1 and exercise.view.playable
        assert "Best: draw." in (shown := said(exercise, exercise.answer())) and "Draw for an eight, or" in shown
        told = [said(exercise, exercise.attempt(move)) for move in line_of(puzzle) if move == DRAW]
        assert ["draw no more" in words for words in told] == [False] * (len(told) - 1) + [True]


def test_no_puzzle_of_the_day_comes_twice_before_all_have_come():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(shipped()))]
    assert {puzzle_of(day) for day in days} == set(shipped())
