import shutil
from pathlib import Path

import pytest

from lastcard.bots.characters.ladder import ladder
from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.play.circuit import match_on, question_after, read_climb
from lastcard.play.computer import Computers
from lastcard.profile.counting import Origin
from lastcard.profile.profile import Profile
from lastcard.storage.record import open_file
from tests.support.climbing import climb_to, save_finished, save_last_move

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1" / "circuit.json"
REX, ZIGGY, GUS, BARON = ladder()[:4]


@pytest.fixture
def profile(paths):
    return Profile(paths)


def test_a_win_opens_the_next_rung_and_no_other(profile):
    with pytest.raises(LastcardError, match="Beat Rex first"):
        match_on(profile, ZIGGY)
    save_finished(profile, 1)
    record = match_on(profile, ZIGGY).record
    assert (record.players[1], record.match.setup.rules, record.mode) == (ZIGGY.host, {"multiples"}, "circuit")
    with pytest.raises(LastcardError, match="Beat Ziggy first"):
        match_on(profile, GUS)


@pytest.mark.parametrize(
    ("how", "question"),
    [
        ({"winner": 1}, "Back to the ladder, to try again?"),
        ({"origin": Origin.UNDONE}, "Practice does not count. Back to the ladder?"),
        ({"mode": "quick"}, "Play another match?"),
    ],
)
def test_a_loss_practice_and_an_ordinary_match_beat_no_rung(profile, how, question):
    assert question_after(save_finished(profile, 1, **how).record) == question
    assert read_climb(profile).progress.next_rung == REX


def test_an_unfinished_match_is_offered_again_unless_it_is_practice(profile):
    save_last_move(profile, 1, origin=Origin.UNDONE)
    assert match_on(profile, REX).file.path is None
    begun = save_last_move(profile, 1)
    assert match_on(profile, REX).file.path == begun.file.path


def test_a_damaged_save_is_named_and_costs_no_other_rung(profile):
    damaged = climb_to(profile, 3)[1].file.path
    damaged.write_text("{")
    so_far = read_climb(profile).progress
    assert (so_far.beaten, so_far.next_rung) == ({REX, GUS}, BARON)
    assert [damaged.stem in notice for notice in profile.notices.waiting] == [True]


def test_a_damaged_unfinished_match_gives_way_to_a_new_one(profile):
    damaged = save_last_move(profile, 1).file.path
    damaged.write_text(damaged.read_text()[:-20])
    assert match_on(profile, REX).file.path is None
    assert damaged.stem in profile.notices.waiting[0]


def test_a_host_remembers_every_match_that_counts(profile):
    greetings = [read_climb(profile).progress.greeting(REX)]
    save_finished(profile, 1, origin=Origin.UNDONE)
    for winner in (1, 0, 0, 0):
        save_finished(profile, 1, winner=winner, mode="")
        greetings.append(read_climb(profile).progress.greeting(REX))
    assert greetings == [
        REX.greeting,
        "I won last time! I told every lamp post!",
        "1 each! We're sharing! I hate sharing! Hooray!",
        "You beat me last time! It was GREAT!",
        "You've won 3 and me 1! You're my hero!",
    ]


def test_a_saved_host_goes_on_in_their_style(profile, paths):
    (paths.matches / "unfinished").mkdir(parents=True)
    shutil.copy(FIXTURE, paths.matches / "unfinished")
    record = match_on(profile, GUS).record
    assert [str(move) for move in Computers().plan(record.match, record.players[1]).moves] == ["play W4 B"]


def test_an_unknown_style_is_refused_by_name(tmp_path):
    path = tmp_path / "circuit.json"
    path.write_text(FIXTURE.read_text().replace("bluffer", "juggler"))
    with pytest.raises(Unreadable, match="style"):
        open_file(path)
