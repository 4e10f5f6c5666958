"""No match is ever lost."""

import errno
import os
import shutil
import sys

import pytest

from lastcard.bots.players import line_up
from lastcard.engine.moves import DRAW
from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch, deal_new_match, play_on_from_file, take_seat
from lastcard.play.table.match import policy_for
from lastcard.profile.counting import Origin
from lastcard.profile.match_files import DAMAGED, FINISHED, UNFINISHED, saved_files
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record, open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.session import sitting
from tools.setups import position, position_file, prepare_home


async def draw(profile, match, times):
    """Sit down, draw some cards, and return the notices that were given."""
    seat, notices = take_seat(profile, match), []
    profile.notices.listen(notices.append)
    async for update in seat.messages():
        seat.submit(DRAW, update.revision) if times else seat.leave()
        times -= 1
    return notices


@pytest.fixture
def path(tmp_path):
    prepare_home()
    return position_file(tmp_path, "R1", "G1", discard="R5")


def moves_on_disk(paths):
    return [(len(record.match.moves[0]), record.practice) for record in map(open_file, all_saves(paths))]


def all_saves(paths):
    return saved_files(paths.matches, UNFINISHED, FINISHED)


def counted(profile, **keys):
    return profile.saves.new(
        Record(position("R1", "G1", discard="R5", **keys), line_up(["Ann"], 2, "normal")), Origin.DEALT
    )


async def test_a_window_that_read_the_match_earlier_carries_on_from_where_it_now_is(paths, path):
    first, second = Profile(paths), Profile(paths)
    await draw(first, counted(first), 1)
    ours, theirs = first.saves.latest_unfinished(), second.saves.latest_unfinished()
    assert await draw(first, ours, 5) + await draw(second, theirs, 2) == []
    assert moves_on_disk(paths) == [(8, False)]


@pytest.mark.parametrize(("key", "seconds"), [("d", 600), ("", 0.01)], ids=["as it moves", "while it thinks"])
async def test_the_newer_window_takes_over_and_the_older_is_told(paths, path, monkeypatch, key, seconds):
    monkeypatch.setattr("lastcard.play.runner.CHECK_SECONDS", seconds)
    first, second = Profile(paths), Profile(paths)
    async with sitting(policy_for(first, counted(first))) as older:
        async with sitting(policy_for(second, second.saves.latest_unfinished())) as newer:
            await older.press(*key)
            await older.see("Carried on in another window")
            assert await older.press("d") is None and len(older.state.hand.cards) == 1
            await newer.press("d", "d")
        assert moves_on_disk(paths) == [(2, False)]
        async with sitting(policy_for(first, (await older.press("r")).place)) as again:
            await again.press("d")
            assert len(again.state.hand.cards) == 4


async def test_a_match_that_was_finished_in_another_window_is_not_brought_back(paths, path):
    first, second = Profile(paths), Profile(paths)
    async with sitting(policy_for(first, counted(first, target=1))) as older:
        async with sitting(policy_for(second, second.saves.latest_unfinished())) as newer:
            await newer.press("1")
        await older.press("d")
        await older.see("Carried on in another window")
    assert moves_on_disk(paths) == [(1, False)]


async def test_a_match_whose_file_is_deleted_goes_on_in_a_copy(paths, path):
    profile = Profile(paths)
    async with sitting(policy_for(profile, counted(profile))) as table:
        all_saves(paths)[0].unlink()
        await table.press("d")
    assert moves_on_disk(paths) == [(1, True)] and "saved as a copy" in profile.notices.waiting[0]


async def test_on_a_full_disk_a_match_resumes_from_where_it_really_is(paths, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile = Profile(paths)
    await draw(profile, play_on_from_file(profile, path), 1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        told = await draw(profile, profile.saves.latest_unfinished(), 3)
        assert told == ["Cannot save: No space left on device. It will be tried again."]
        assert await draw(profile, profile.saves.latest_unfinished(), 1) == []
    profile.saver.close()
    assert [len(open_file(file).match.moves[0]) for file in saved_files(paths.matches, UNFINISHED)] == [5]


async def test_a_home_that_cannot_be_written_does_not_stop_play(paths, path, home):
    shutil.rmtree(home)
    home.write_text("not a folder")
    profile = Profile(paths)
    assert profile.saves.latest_unfinished() is None
    (told,) = await draw(profile, play_on_from_file(profile, path), 2)
    profile.saver.close()
    assert "Cannot save: " in told and ("path" if sys.platform == "win32" else "not a directory") in told.lower()


def test_a_damaged_save_is_set_aside_and_a_newer_one_left_alone(paths):
    folder, good = paths.matches / UNFINISHED, (FORMAT_1 / "one.json").read_text()
    folder.mkdir(parents=True)
    for age, (name, text) in enumerate({"good": good, "newer": '{"format": 99}', "cut": good[:200]}.items()):
        (folder / f"{name}.json").write_text(text)
        os.utime(folder / f"{name}.json", (age, age))
    profile = Profile(paths)
    assert profile.saves.latest_unfinished().file.path.name == "good.json"
    assert ["damaged" in profile.notices.waiting[0], "newer version" in profile.notices.waiting[1]] == [True, True]
    assert [file.read_text() for file in list(saved_files(paths.matches, DAMAGED))] == [good[:200]]
    assert (folder / "newer.json").read_text() == '{"format": 99}'


async def test_a_new_match_leaves_an_unfinished_one_alone(paths, path):
    profile = Profile(paths)
    await draw(profile, play_on_from_file(profile, path), 1)
    await draw(profile, deal_new_match(profile, NewMatch(ONE)), 0)
    assert len(list(saved_files(paths.matches, UNFINISHED))) == 2
