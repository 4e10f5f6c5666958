"""Ratings, as the saved matches give them."""

import json
import shutil
import subprocess
import sys
from datetime import date

import pytest

from lastcard.bots.levels import LEVELS
from lastcard.bots.players import HUMAN, Player
from lastcard.games import GAMES
from lastcard.profile import counting, history, skill
from lastcard.profile.profile import Profile
from lastcard.profile.ratings import rating_news, ratings
from lastcard.profile.skill import PAR, level_ratings, skills_over_time
from lastcard.storage.record import open_file
from lastcard.storage.summary import Finisher
from tests.storage.test_formats import FORMAT_1
from tests.support.commands import run
from tests.support.histories import ended, finished, keep

WON, LOST = [0, 120], [120, 0]


def change(*args, **more):
    return ratings([ended(*args, **more)])["one"].change


@pytest.mark.parametrize("game", GAMES)
def test_the_levels_are_rated_on_either_side_of_normal(game):
    easy, normal, hard, expert = (level_ratings(game)[level] for level in LEVELS)
    assert easy < normal == PAR < min(hard, expert)


def test_a_stronger_opponent_gives_more_and_takes_less():
    assert change(WON, level="hard") > change(WON, level="easy") > 0
    assert change(LOST, level="easy") < change(LOST, level="hard") < 0
    assert change([120, 120]) == 0


@pytest.mark.parametrize("seats", [2, 3, 10])
def test_each_place_is_worth_more_than_the_next(seats):
    others = [10 * place for place in range(1, seats)]
    changes = [change([5 + 10 * place, *others]) for place in range(seats)]
    assert changes == sorted(set(changes), reverse=True) and changes[0] == -changes[-1]


@pytest.mark.parametrize(
    ("kinds", "places", "rating"),
    [
        (["easy"], [1, 1], 1493.33),
        (["normal", "normal"], [1, 1, 3], 1516.77),
        (["normal", "normal"], [2, 2, 1], 1483.23),
        (["hard", "easy", "normal"], [2, 1, 2, 4], 1495.38),
    ],
)
def test_a_tied_side_keeps_its_own_change_and_is_not_averaged_with_the_other(monkeypatch, kinds, places, rating):
    monkeypatch.setattr(skill, "level_ratings", lambda game: {"easy": 1339, "normal": 1500, "hard": 1547})
    result = [Finisher("Ann", kind, side, places[side]) for side, kind in enumerate([HUMAN, *kinds])]
    assert skills_over_time("one", [result])["Ann"][0].rating == pytest.approx(rating, abs=0.01)


def test_a_team_wins_together_and_the_highest_score_can_win():
    assert change([10, 120, 10, 120], rules="teams") > 0 > change([120, 10, 120, 10], rules="teams")
    assert change(LOST, rules="winner-scores") == change(WON)


def test_three_wins_in_four_settle_about_190_points_above_a_level_that_never_moves():
    saved = [ended(WON if day % 4 else LOST, day) for day in range(400)]
    assert sum(ratings(saved)["one"].history[-4:]) / 4 == pytest.approx(PAR + 191, abs=15)


def test_each_game_has_a_rating_of_its_own():
    found = ratings([ended(WON), ended(LOST, 1, game="eights")])
    assert found["one"].now > PAR > found["eights"].now


@pytest.mark.parametrize(
    ("how", "news"),
    [
        ({"practice": True}, ""),
        ({"hinted": True}, "Not rated: you had a hint."),
        (
            {"players": (Player("Max"), Player("mine", "easy", "mine.py"))},
            "Not rated: a bot of your own has no rating.",
        ),
    ],
)
def test_some_matches_are_not_rated(how, news):
    match = ended(WON, **how)
    assert (ratings([match]), rating_news([match], match)) == ({}, news)


def test_a_shared_table_is_rated_from_the_players_own_seat():
    players = (Player("Max"), Player("Max 2"), Player("Ann"))
    assert change([120, 0, 50], players=players, seat=1) > 0 > change([120, 0, 50], players=players, seat=0)


def test_several_people_are_rated_against_each_other():
    def result(*names):
        return [Finisher(name, HUMAN, place, place) for place, name in enumerate(names, 1)]

    skills = skills_over_time("one", [result("ann", "bob"), result("ann", "cy", "bob")])
    assert sorted(skills, key=lambda name: -skills[name][-1].rating) == ["ann", "cy", "bob"]
    assert [len(skills[name]) for name in ("ann", "bob", "cy")] == [2, 2, 1]


def test_a_resumed_match_is_credited_with_its_own_change_alone():
    resumed, later = ended(WON, day=1), [ended(LOST, day) for day in (2, 3)]
    before, after = (ratings(saved)["one"].now for saved in (later, [resumed, *later]))
    assert after > before and f"is {after} (+{after - before})" in rating_news(later, resumed)
    assert f"rating (not the room's) is {after} " in rating_news(later, resumed, is_shared=True)


def test_the_command_gives_the_ratings_the_rivals_and_the_streak(paths, capsys, monkeypatch):
    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 4))
    keep(paths, finished(True), 2, daily="2026-03-02")
    keep(paths, finished(False), 3, daily="2026-03-03", hinted=True)
    found = json.loads(run(capsys, "stats", "--json")[1])
    assert (found["matches"], found["daily_streak"], found["ratings"]["one"]["history"]) == (2, 2, [1500, 1517])
    assert found["rivals"] == [{"name": "Mabel", "matches": 2, "wins": 1, "losses": 1, "ties": 0, "last": "lost"}]
    said = run(capsys, "stats")[1]
    for text in "ONE rating: 1517", "Against Mabel: won 1, lost 1", "2 days running", "1550│":
        assert text in said


def test_a_hinted_match_keeps_opening():
    assert open_file(FORMAT_1 / "hinted.json").hinted and not open_file(FORMAT_1 / "one.json").hinted


def test_a_match_of_version_1_0_is_played_through_only_once(paths, monkeypatch):
    shutil.copytree(FORMAT_1 / "player" / "data" / "matches", paths.matches)
    (paths.matches / "summaries.jsonl").write_bytes(b'[1]\n\xff\n[[], 2]\n["a", 3]\n')
    first = Profile(paths).saves.summaries()
    monkeypatch.setattr(history, "load", None)
    assert Profile(paths).saves.summaries() == first and set(ratings(first)) == set(GAMES)


def test_a_launch_does_not_import_openskill():
    code = "import sys, lastcard.ui.home.screen, lastcard.plain.front; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
