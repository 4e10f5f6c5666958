"""The statistics and the daily match, as the command line tells of them."""

import json
from dataclasses import replace
from datetime import date

from lastcard.bots.players import line_up
from lastcard.play.daily import todays_match
from lastcard.profile import counting
from lastcard.profile.profile import Profile
from tests.storage.test_formats import FORMAT_1
from tests.support.commands import run
from tests.support.histories import finished, keep
from tools.setups import play_sensibly, prepare_home


def test_statistics_come_from_the_saved_matches(paths, capsys):
    for day, won in enumerate([True, True, False, True, False, False]):
        keep(paths, finished(won), day, level="hard" if day < 2 else "easy")
    keep(paths, finished(True), 9, practice=True)
    (paths.matches / "unfinished").mkdir()
    (paths.matches / "unfinished" / "old.json").write_bytes((FORMAT_1 / "one.json").read_bytes())
    result = json.loads(run(capsys, "stats", "--json")[1])
    assert [result[key] for key in ("matches", "wins", "streak", "best_streak", "unfinished")] == [6, 3, -2, 2, 1]
    assert [(row["level"], row["win_rate"]) for row in result["by_game_and_level"]] == [("easy", 0.25), ("hard", 1)]
    assert (result["points_per_hand"], result["practice"]["wins"], result["form"][:3]) == (0.5, 1, [1, 1, 0.67])
    assert "lost 2 in a row" in run(capsys, "stats")[1]


def test_the_daily_is_the_same_for_all_and_the_first_try_counts(paths, monkeypatch, capsys):
    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 1))
    first = todays_match(Profile(paths))
    prepare_home(opponents=7, level="easy", rules="party", points=9)
    other = todays_match(Profile(paths)).record
    assert (other.match.opening, other.players[1:]) == (first.record.match.opening, first.record.players[1:])

    moves = play_sensibly(first.record.match)
    next(moves)
    record = replace(first.record, players=line_up(["Max"], 4, "hard"))
    first.file.write(record)
    assert todays_match(Profile(paths)).record.match.moves == record.match.moves
    list(moves)
    first.file.write(record)
    assert todays_match(Profile(paths)).record.match.winners
    status, out, _ = run(capsys, "daily")
    assert (status, out.splitlines()[0], len(out.splitlines())) == (0, "Lastcard daily 2026-03-01", 4)
    assert not set(out.split()) & set(record.match.game.deck.cards)

    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 2))
    tomorrow = todays_match(Profile(paths)).record
    assert not tomorrow.practice and tomorrow.match.opening != other.match.opening
