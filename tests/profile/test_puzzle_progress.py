import json
from datetime import date
from pathlib import Path

import pytest

from lastcard.bots.players import line_up
from lastcard.engine.moves import DRAW, Play
from lastcard.play.own_mistakes import keep_mistakes, review_new_matches
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.profile import counting
from lastcard.profile.counting import Origin
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from tests.support.puzzles import save_a_match_with_a_blunder
from tools.setups import new_match, play_sensibly

FIXTURE = Path(__file__).parents[1] / "fixtures" / "puzzles-1.json"


def profile_with(data):
    paths = user_paths()
    paths.data.mkdir(parents=True, exist_ok=True)
    paths.puzzles.write_bytes(data)
    return Profile(paths)


def first_of(profile, words):
    run = PuzzleRun(profile, PuzzleSet.read(words))
    return run if run.go_on() else None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens(encoding):
    profile = profile_with(FIXTURE.read_text().replace("\n", "\r\n").encode(encoding))
    assert PuzzleSet.read("one").solved(profile.puzzles) == 1
    assert PuzzleSet.read("missed").keys(profile.puzzles) == ["one-2-19"]
    assert first_of(profile, "mine").exercise.view.hand == ("RS", "R1")
    assert not profile.notices.waiting


def test_a_puzzle_of_the_day_that_was_solved_stays_solved(monkeypatch):
    monkeypatch.setattr(counting, "today", lambda: date(2026, 12, 26))
    profile = profile_with(FIXTURE.read_bytes())
    run = first_of(profile, "today")
    run.exercise.answer()
    run.note_result()
    assert PuzzleSet.read("today").standing(profile.puzzles) == "solved"


def test_a_mistake_comes_back_until_it_is_put_right_at_the_first_try():
    profile = Profile(user_paths())
    save_a_match_with_a_blunder(profile)
    for moves in ([DRAW, Play("RS")], [Play("RS")]):
        for found in review_new_matches(profile):
            keep_mistakes(profile, *found)
        run = first_of(profile, "mine")
        for move in moves:
            run.exercise.attempt(move)
            run.note_result()
        assert run.exercise.solved and not run.go_on()
        profile.saver.flush()
        profile = Profile(user_paths())
    assert not review_new_matches(profile) and not first_of(profile, "mine")


def test_a_mistake_of_a_later_hand_is_asked_as_it_stood():
    profile, match = Profile(user_paths()), new_match(seats=2, target=200, seed=4)
    list(play_sensibly(match))
    profile.saves.save(profile.saves.new(Record(match, line_up(["Ada"], 2, "normal")), Origin.DEALT))
    [(record, result)] = review_new_matches(profile)
    keep_mistakes(profile, record, result)
    kept = [profile.puzzles.mistake(key).match.view(0) for key in profile.puzzles.mistakes]
    made = [mistake.view for mistake in result.mistakes[:3]]
    assert any(view.hand_number > 1 for view in made)
    assert [(view.hand, view.history, view.scores) for view in kept] == [
        (view.hand, view.history, view.scores) for view in made
    ]


def test_two_copies_of_the_game_keep_each_others_progress():
    first, second = Profile(user_paths()), Profile(user_paths())
    first.puzzles.note("one-2-13", "solved")
    second.puzzles.note("one-2-13", "missed")
    second.puzzles.note("one-2-19", "solved")
    first.saver.flush()
    second.saver.flush()
    assert Profile(user_paths()).puzzles.results == {"one-2-13": "solved", "one-2-19": "solved"}


@pytest.mark.parametrize("data", [b"", b'{"format": 1, "res', b'{"format": 1, "results": [7]}', b"\xff\x00\x9b"])
def test_damaged_progress_is_told_of_and_kept_and_costs_no_match(data):
    profile = profile_with(data)
    save_a_match_with_a_blunder(profile)
    profile.puzzles.note("one-2-13", "solved")
    profile.saver.flush()
    [kept] = profile.paths.data.glob("puzzles-damaged-*.json")
    assert kept.read_bytes() == data and kept.name in profile.notices.waiting[0]
    afresh = Profile(user_paths())
    assert afresh.puzzles.results == {"one-2-13": "solved"} and len(afresh.saves.listed()) == 1


def test_one_damaged_mistake_costs_nothing_else():
    stored = json.loads(FIXTURE.read_text())
    stored["mistakes"]["newest"] = {"format": 1}
    profile = profile_with(json.dumps(stored).encode())
    assert first_of(profile, "mine").exercise.view.hand == ("RS", "R1")
    assert "damaged" in profile.notices.waiting[0] and len(profile.puzzles.mistakes) == 1


def test_progress_from_a_newer_version_is_left_alone():
    profile = profile_with(b'{"format": 2}')
    profile.puzzles.note("one-2-13", "solved")
    profile.saver.flush()
    assert "newer version" in profile.notices.waiting[0] and profile.paths.puzzles.read_bytes() == b'{"format": 2}'
