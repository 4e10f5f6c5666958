"""Nothing shows the hidden cards of a match that counts, or advises on it, and leaves it rated."""

import errno
import io
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from lastcard.plain import history as plain_history
from lastcard.play.daily import todays_match
from lastcard.profile import looking, match_files
from lastcard.profile.counting import Look
from lastcard.profile.profile import Profile
from lastcard.storage.record import encode, open_file
from tests.support.commands import run
from tests.support.histories import finished, keep, unfinished
from tools.setups import position

REVEALING = [("hint",), ("review",), ("review", "--json"), ("replay", "--json"), ("--plain", "play")]


def marks(path):
    record = open_file(path)
    return {mark for mark in ("hinted", "practice") if getattr(record, mark)}


@pytest.fixture(autouse=True)
def typing(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def type_in(text, on_terminal=False):
        stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        stdin.isatty = lambda: on_terminal
        monkeypatch.setattr("sys.stdin", stdin)

    type_in("")
    return type_in


@pytest.fixture
def daily(paths):
    saved = todays_match(Profile(paths))
    saved.file.write(saved.record)
    return saved.file.path


@pytest.mark.parametrize("command", REVEALING)
def test_a_command_in_a_pipe_marks_the_match_behind_a_copy_and_says_so_once(paths, tmp_path, capsys, command):
    save, other = keep(paths, unfinished()), keep(paths, unfinished(), day=1)
    played_at = save.stat().st_mtime
    copy = shutil.copy(save, tmp_path / "copy.json")
    status, _, error = run(capsys, *command, copy)
    assert status == 0 and "unfinished" in error
    assert marks(save) == {"hinted" if command[0] in ("hint", "review") else "practice"}
    assert not marks(other) and save.stat().st_mtime == played_at
    assert run(capsys, *command, copy)[2] == ""


def test_a_hint_for_another_seat_shows_its_cards(paths, capsys):
    save = keep(paths, position("B7", "G1", discard="R5", turn=1))
    run(capsys, "hint", save)
    assert marks(save) == {"practice"}


def test_a_list_of_moves_and_a_finished_match_cost_nothing(paths, capsys, daily):
    for command, save in (
        ("replay", keep(paths, unfinished())),
        ("replay", daily),
        ("review", keep(paths, finished(True), 1)),
    ):
        assert run(capsys, command, save)[::2] == (0, "") and not marks(save)


@pytest.mark.parametrize("command", REVEALING)
def test_a_sealed_daily_refuses_even_through_somebody_elses_try(tmp_path, capsys, daily, command):
    record, before = open_file(daily), daily.read_bytes()
    record.match.apply(record.match.round.legal()[0])
    theirs = tmp_path / "theirs.json"
    theirs.write_bytes(encode(replace(record, started=record.started.replace(year=2020), practice=True)))
    for path in (daily, theirs):
        status, out, error = run(capsys, *command, path)
        assert status == 1 and looking.SEALED in error and (not out or looking.SEALED in out)
    assert daily.read_bytes() == before


@pytest.mark.parametrize("command", REVEALING)
def test_a_shared_table_in_progress_is_no_file_for_a_command(capsys, command):
    table = Path(__file__).parents[1] / "fixtures/format-2/tables/BCDFGH/table"
    status, out, _ = run(capsys, *command, table)
    assert status == 1 and (not out or out.startswith('{"error"'))


@pytest.mark.parametrize(("answer", "agreed"), [("\n", False), ("", False), ("Yes\n", True)])
def test_a_command_on_a_terminal_asks(paths, capsys, typing, monkeypatch, answer, agreed):
    save = keep(paths, unfinished())
    typing(answer, on_terminal=True)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    status, out, error = run(capsys, "hint", save)
    assert "Go on?" in error and (status == 0) == bool(out) == bool(marks(save)) == agreed


def test_nothing_is_shown_if_the_mark_cannot_be_saved(paths, capsys, monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save = keep(paths, unfinished())
    monkeypatch.setattr(match_files, "write_atomically", full_disk)
    status, out, error = run(capsys, "hint", save)
    assert (status, out) == (1, "") and "No space" in error


def test_plain_mode_asks_before_a_review(paths, capsys, typing):
    save = keep(paths, unfinished())
    for answer, expected in (("", set()), ("yes", {"hinted"})):
        typing(f"review 1\n{answer}\nback\n", on_terminal=True)
        plain_history.choose_saved(Profile(paths))
        assert "will not be rated. Review it?" in capsys.readouterr().out and marks(save) == expected


def test_an_unfinished_match_at_one_keyboard_warns_of_the_other_hands(paths):
    record = replace(open_file(keep(paths, unfinished())), hot_seat=True)
    assert looking.warning_before(Profile(paths).saves, record, Look.PAST) == looking.OTHER_PEOPLE
