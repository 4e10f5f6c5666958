"""Absurd summaries are never believed, and files from a newer version are never overwritten."""

import json
import time
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from lastcard.plain import history as plain_history
from lastcard.play.starting import describe
from lastcard.profile.match_files import FINISHED, MatchFile, file_once
from lastcard.profile.old_summaries import OldSummaries
from lastcard.profile.profile import Profile
from lastcard.storage.record import open_file
from tests.support.histories import finished, keep, unfinished

NEWER = b'{"format": 2}'
ABSURD = [10**50, -1, 1.5, float("nan"), None, [[]], {}, "\x1b[2J", "\ud800"]


def spoilt(summary):
    """Yield the summary with each absurd value in each place."""
    for value in ABSURD:
        yield from ({**summary, key: value} for key in summary)
        first, *others = summary["finishers"]
        for place in range(len(first)):
            yield {**summary, "finishers": [[*first[:place], value, *first[place + 1 :]], *others]}
    for key in ("game", "started", "level", "daily", "mode", "finished_on"):
        yield {**summary, key: "x" * 500}
    yield {**summary, "finishers": summary["finishers"] * 2}


def write_first_line(path, summary):
    rest = path.read_text().partition("\n")[2]
    path.write_text(f"{json.dumps({'format': 1, 'summary': summary})[:-1]},\n{rest}")


def test_an_absurd_value_in_a_first_line_or_the_cache_gives_way_to_the_moves(paths):
    path, saves = keep(paths, finished(True)), Profile(paths).saves
    (truth,) = saves.summaries()
    for summary in spoilt(truth._asdict()):
        write_first_line(path, summary)
        OldSummaries(paths.matches).add(str(path), truth._replace(**summary))
        assert saves.summaries() == [truth], summary
        (paths.matches / "summaries.jsonl").unlink()


def test_a_number_of_400_digits_names_the_file_as_damaged(paths):
    path, profile = keep(paths, finished(True)), Profile(paths)
    write_first_line(path, {**profile.saves.summaries()[0]._asdict(), "points": 10**400})
    assert profile.saves.summaries() == []
    (notice,) = profile.notices.waiting
    assert "damaged" in notice and path.stem in notice


@pytest.mark.parametrize(
    ("name", "newer"), [("puzzles", NEWER), ("settings", b"format = 2"), ("registration", b"format = 2")]
)
def test_a_newer_file_that_appears_meanwhile_is_left_alone(paths, name, newer):
    profile, path = Profile(paths), getattr(paths, name)
    profile.puzzles.note("one-2-13", "solved")
    profile.change({"pause": 3})
    profile.register(True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(newer)
    profile.saver.close()
    assert path.read_bytes() == newer and profile.saver.trouble.startswith(f"{path.name} is from a newer version")


def test_damaged_progress_that_appears_meanwhile_is_set_aside(paths):
    profile = Profile(paths)
    profile.puzzles.note("one-2-13", "solved")
    paths.data.mkdir(parents=True, exist_ok=True)
    paths.puzzles.write_text("{")
    profile.saver.close()
    assert [path.read_text() for path in paths.data.glob("puzzles-damaged-*")] == ["{"]
    assert Profile(paths).puzzles.results == {"one-2-13": "solved"}


def test_a_newer_save_that_appears_meanwhile_is_left_alone(paths):
    path, saves = keep(paths, finished(True)), Profile(paths).saves
    saved = saves.open(path)
    path.write_bytes(NEWER)
    saves.save(saved)
    file_once(paths.matches, path.stem, saved.record)
    assert path.parent.name == FINISHED and path.read_bytes() == NEWER


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be changed here.")
def test_plain_mode_lists_a_match_under_its_local_date(paths, capsys, monkeypatch):
    record = open_file(keep(paths, unfinished()))
    MatchFile(paths.matches).write(replace(record, started=datetime(2026, 3, 2, 1, tzinfo=UTC)))
    monkeypatch.setattr(plain_history, "ask", lambda *_: "back")
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "PST8")
            time.tzset()
            plain_history.choose_saved(Profile(paths))
    finally:
        time.tzset()
    assert "2026-03-01" in capsys.readouterr().out


def test_a_save_whose_day_is_no_date_is_still_described(paths):
    keep(paths, unfinished())
    record = Profile(paths).saves.latest_unfinished().record
    assert describe(replace(record, daily="soon")) == describe(record)
