"""No match is ever lost."""

import errno
import os
import shutil

import pytest

from lastcard.engine.moves import DRAW
from lastcard.games.one import ONE
from lastcard.play.seat import Notice, Update
from lastcard.profile.matches import DAMAGED, UNFINISHED, saved_files
from lastcard.session import NewMatch, Session
from lastcard.storage.record import open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.setups import position_file, prepare_home


async def draw(session, sitting, times):
    """Sit down, draw some cards, and return the notices that were given."""
    seat, notices = session.sit(sitting), []
    async for message in seat.messages():
        if isinstance(message, Notice):
            notices.append(message.text)
        elif isinstance(message, Update):
            seat.submit(DRAW, message.revision) if times else seat.leave()
            times -= 1
    return notices


@pytest.fixture
def path(tmp_path):
    prepare_home()
    return position_file(tmp_path, "R1", "G1", discard="R5")


async def test_two_copies_never_overwrite_each_other(paths, path):
    first, second = Session(paths), Session(paths)
    await draw(first, first.from_file(path), 1)
    ours, theirs = first.unfinished(), second.unfinished()
    assert await draw(first, ours, 5) == []
    assert "saved as a copy" in (await draw(second, theirs, 2))[0]
    assert sorted(len(open_file(file).match.moves[0]) for file in list(saved_files(paths.matches, UNFINISHED))) == [
        3,
        6,
    ]


async def test_with_a_full_disk_play_goes_on_and_says_so_once(paths, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = Session(paths)
    await draw(session, session.from_file(path), 1)
    sitting = session.unfinished()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert await draw(session, sitting, 3) == ["Cannot save: No space left on device."]
    assert len(session.unfinished().record.match.moves[0]) == 1
    await draw(session, sitting, 1)
    assert len(session.unfinished().record.match.moves[0]) == 5


async def test_a_home_that_cannot_be_written_does_not_stop_play(paths, path, home):
    shutil.rmtree(home)
    home.write_text("not a folder")
    session = Session(paths)
    assert session.unfinished() is None
    assert await draw(session, session.from_file(path), 2) == ["Cannot save: Not a directory."]


def test_a_damaged_save_is_set_aside_and_a_newer_one_left_alone(paths):
    folder, good = paths.matches / UNFINISHED, (FORMAT_1 / "one.json").read_text()
    folder.mkdir(parents=True)
    for age, (name, text) in enumerate({"good": good, "newer": '{"format": 99}', "cut": good[:200]}.items()):
        (folder / f"{name}.json").write_text(text)
        os.utime(folder / f"{name}.json", (age, age))
    session = Session(paths)
    assert session.unfinished().slot.path.name == "good.json"
    assert ["damaged" in session.problems[0], "newer version" in session.problems[1]] == [True, True]
    assert [file.read_text() for file in list(saved_files(paths.matches, DAMAGED))] == [good[:200]]
    assert (folder / "newer.json").read_text() == '{"format": 99}'


async def test_a_new_match_leaves_an_unfinished_one_alone(paths, path):
    session = Session(paths)
    await draw(session, session.from_file(path), 1)
    await draw(session, session.new_match(NewMatch(ONE)), 0)
    assert len(list(saved_files(paths.matches, UNFINISHED))) == 2
