"""A daily match's par, and the day that it counts for in a streak."""

from datetime import UTC, date, datetime, timedelta

import pytest

from lastcard.bots.players import line_up
from lastcard.play import daily
from lastcard.play.table.match import MatchPolicy
from lastcard.profile import counting
from lastcard.profile.counting import Origin
from lastcard.profile.profile import Profile
from lastcard.profile.statistics import daily_streak
from lastcard.storage.record import Record, open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.histories import finish_the_daily, finished, keep
from tests.support.session import sitting
from tools.setups import position

DAYS = ["2026-03-01", "2026-03-02", "2026-03-03"]


@pytest.fixture(autouse=True)
def on_the_last_day(monkeypatch):
    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 3))


def test_the_lines_to_share_end_with_the_experts_score_as_par(paths):
    own = finish_the_daily(paths)
    expert = daily.experts_try(own)
    par = daily.lines_to_share(Profile(paths), own.daily)[-1]
    assert par.startswith(f"Par: {expert.match.scores[0]} point") and daily.place(expert) in par


def test_a_sealed_daily_has_no_par(paths):
    profile = Profile(paths)
    profile.saves.save(daily.todays_match(profile))
    assert daily.lines_to_share(profile, DAYS[-1]) == []


async def test_three_dailies_finished_on_one_day_are_a_streak_of_one(paths):
    profile = Profile(paths)
    for day in DAYS:
        match = position("R1", "R9", discard="R5", target=1)
        started = datetime.fromisoformat(f"{day}T12:00Z")
        record = Record(match, line_up(["Max"], 2, "normal"), started, daily=day, mode="daily")
        async with sitting(MatchPolicy(profile, profile.saves.new(record, Origin.DEALT))) as player:
            await player.press("1")
    saved = Profile(paths).saves.summaries()
    assert [match.finished for match in saved] == [True] * 3 and daily_streak(saved) == 1


def test_saves_without_a_date_of_finishing_keep_their_streak(paths):
    for day in DAYS:
        keep(paths, finished(True), daily=day)
    for path in (paths.matches / "finished").iterdir():
        path.write_text(path.read_text().replace(', "finished_on": ""', ""))
    assert daily_streak(Profile(paths).saves.summaries()) == 3


@pytest.mark.parametrize(("hours", "is_late"), [(1, False), (3, True)])
def test_a_daily_played_across_midnight_in_one_sitting_keeps_its_day(monkeypatch, hours, is_late):
    started = datetime.now(UTC) - timedelta(hours=hours)
    monkeypatch.setattr(counting, "today", lambda: started.date() + timedelta(days=1))
    record = Record(finished(True), line_up(["Max"], 2, "normal"), started, daily=str(started.date()))
    assert bool(counting.dated(record).finished_on) == is_late


def test_a_daily_that_was_finished_late_keeps_opening():
    record = open_file(FORMAT_1 / "daily-finished-late.json")
    assert (record.daily, record.finished_on) == (DAYS[0], DAYS[-1])
