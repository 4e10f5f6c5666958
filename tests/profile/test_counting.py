"""Which matches count."""

import json

import pytest

from lastcard.engine.errors import LastcardError
from lastcard.games import DEFAULT_GAME
from lastcard.play.daily import practice_try, todays_match
from lastcard.play.starting import NewMatch, deal_new_match
from lastcard.profile.counting import Origin, marked
from lastcard.profile.profile import Profile
from tests.support.commands import piped, run
from tools.pty import LASTCARD, Pty
from tools.setups import play_sensibly, position_file, prepare_home, saved


def finish(profile, match):
    list(play_sensibly(match.record.match))
    profile.saves.save(match)


def counted_and_practice(capsys):
    stats = json.loads(run(capsys, "stats", "--json")[1])
    return stats["matches"], stats["practice"]["matches"]


def test_a_win_from_a_position_file_is_practice(tmp_path, capsys):
    assert "You win the match" in piped(b"r7\n", "play", position_file(tmp_path, "R7", "G1 G2", discard="R3", target=1))
    assert counted_and_practice(capsys) == (0, 1)


def test_playing_a_finished_save_again_does_not_count_it_again(paths, capsys):
    profile = Profile(paths)
    match = deal_new_match(profile, NewMatch(DEFAULT_GAME, seed=1))
    finish(profile, match)
    piped(b"", "play", match.file.path)
    assert counted_and_practice(capsys) == (1, 1)


@pytest.mark.parametrize("second_resumes_the_first", [True, False])
def test_the_daily_counts_once_from_two_terminals(paths, capsys, second_resumes_the_first):
    first, second = Profile(paths), Profile(paths)
    ours = todays_match(first)
    if second_resumes_the_first:
        first.saves.save(ours)
    theirs = todays_match(second)
    finish(first, ours)
    finish(second, theirs)
    second_tries = 0 if second_resumes_the_first else 1  # One match has one driver, and so one save.
    assert counted_and_practice(capsys) == (1, second_tries)
    assert sorted(match.summary.practice for match in first.saves.listed()) == [False] + [True] * second_tries


def test_an_undone_daily_cannot_be_deleted_and_retaken_but_a_later_try_can_be_deleted(paths):
    profile = Profile(paths)
    first_try = todays_match(profile)
    first_try.record = marked(first_try.record, Origin.UNDONE)
    finish(profile, first_try)
    profile.saves.save(practice_try(profile, first_try.record))
    later, first = profile.saves.listed()
    profile.saves.delete(later)
    with pytest.raises(LastcardError, match="deleted tomorrow"):
        profile.saves.delete(first)
    assert todays_match(profile).record.practice


def test_plain_mode_asks_once_before_an_undo_makes_a_match_practice():
    prepare_home()
    with Pty(LASTCARD, "--plain", "eights", "--seed", 1) as terminal:
        terminal.send("\nundo\ndraw\ndraw\nundo\nno\nhand\n")
        terminal.until(lambda: terminal.raw.count(b"Your hand:") == 4)
        assert b"no move to take back" in terminal.raw and not saved().practice
        terminal.send("undo\nyes\nundo\nquit\n")
        assert terminal.wait() == 0
        assert terminal.raw.count(b"would become practice") == 2
    assert (saved().practice, saved().match.moves) == (True, [[]])


def test_a_pipe_is_not_asked():
    assert "Undo?" not in piped(b"draw\nundo\n", "eights", "--seed", 1)
    assert saved().practice


def test_plain_mode_does_not_offer_to_delete_todays_first_try():
    piped(b"", "daily")
    said = piped(b"no\nmatches\ndelete 1\n")
    assert "deleted tomorrow" in said and "Delete it for good?" not in said
