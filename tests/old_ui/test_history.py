import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from lastcard.bots.players import line_up
from lastcard.play.daily import todays_match
from lastcard.profile import counting
from lastcard.profile.match_files import MatchFile
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record, open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.screen import playing, saved, saved_moves
from tests.support.setups import play, play_sensibly, position, position_file, prepare_home, run


def keep(paths, match, day=0, level="normal", **more):
    started = datetime(2026, 1, 1, 12, tzinfo=UTC) + timedelta(day)
    record = Record(match, line_up(["Max"], match.setup.seats, level), started, **more)
    MatchFile(paths.matches).write(record)


def finished(won):
    return play(position("R1", "R9", discard="R5", target=1, turn=int(not won)), "play R1" if won else "play R9")


def short_game():
    return position("R1 B1 B2", "G1", discard="R5", draw="Y4", target=1, moves=["play R1", "play G1"])


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


async def test_statistics_come_from_the_saved_matches(paths, capsys):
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
    async with playing() as player:
        await player.click("STATS")
        await player.matches("stats")


async def test_the_list_resumes_an_older_match_and_deletes_after_asking(paths):
    keep(paths, position("B7", "G1", discard="R5"))
    keep(paths, finished(True))
    async with playing() as player:
        await player.click("MATCHES")
        await player.click("won")
        await player.press("d", "enter")
        assert len(Profile(paths).saves.listed()) == 2
        await player.press("d", "y")
        await player.until(lambda: "won" not in player.text)
        await player.click("RESUME")
        await player.see("B7")
    assert len(Profile(paths).saves.listed()) == 1


async def test_a_replay_steps_shows_all_hands_exports_and_plays_on(paths):
    keep(paths, short_game())
    async with playing() as player:
        await player.press("a", "p", "end")
        await player.see("Mabel wins the match")
        await player.click(" ◀ ")
        await player.see("move 1")
        await player.press("a")
        await player.matches("replay")
        await player.press("e")
        await player.see("Saved as")
        assert open_file(next(paths.positions.iterdir())).match.round.hands == [["B1", "B2"], ["G1"]]
        await player.press("left", "p")
        await player.see("Your turn")
        assert (saved().practice, saved_moves(), len(Profile(paths).saves.listed())) == (True, [], 2)


async def test_an_unfinished_replay_keeps_hands_hidden(paths):
    keep(paths, position("B7", "G1", discard="R5"))
    async with playing() as player:
        await player.press("a", "p", "a")
        await player.see("Hands stay hidden")
        assert "G1" not in player.text


async def test_undo_takes_back_a_move_and_its_replies_and_marks_practice(tmp_path):
    async with playing(position_file(tmp_path, "R1 B1 B2", "R7 G8 G9", discard="R5")) as player:
        await player.press("u")
        await player.see("no move to take back")
        await player.press("3")
        await player.see("Mabel plays R7")
        await player.click("Undo")
        await player.until(lambda: "R7" not in player.text)
        assert (saved_moves(), saved().practice) == ([], True)


async def test_the_daily_is_the_same_for_all_and_the_first_try_counts(paths, monkeypatch, capsys):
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
    assert todays_match(Profile(paths)).record.practice
    status, out, _ = run(capsys, "daily")
    assert (status, out.splitlines()[0], len(out.splitlines())) == (0, "Lastcard daily 2026-03-01", 3)
    assert not set(out.split()) & set(record.match.game.deck.cards)

    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 2))
    tomorrow = todays_match(Profile(paths)).record
    assert not tomorrow.practice and tomorrow.match.opening != other.match.opening


async def test_the_counted_daily_cannot_be_scouted_or_undone_by_a_slip(paths):
    async with playing(todays_match(Profile(paths))) as player:
        await player.until(lambda: player.app.screen.update)
        await player.until(lambda: player.app.screen.update.my_turn or player.app.screen.action_proceed())
        await player.press("d")
        await player.see("You draw")
        await player.press("u")
        await player.see("try would become practice")
        await player.press("n", ",", "l", "a", "p", "e", "p")
        await player.see("Finish the daily match first")
        assert not paths.positions.exists() and len(Profile(paths).saves.listed()) == 1
