"""What a released version stored must always open. Never regenerate these fixtures."""

import shutil
from datetime import date
from pathlib import Path

from lastcard.engine.view import Moment
from lastcard.profile.profile import Profile
from lastcard.profile.registration import Registration
from lastcard.profile.settings import Settings
from lastcard.storage.record import open_file, summarise

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


def test_a_match_of_one():
    record = open_file(FORMAT_1 / "one.json")
    assert (record.match.scores, record.match.round.hands[0]) == ((29, 45, 9, 61), ["Y0", "YR"])
    assert [player.name for player in record.players] == ["Max", "Mabel", "Otto", "Juno"]


def test_a_match_of_the_first_release_has_no_mode():
    assert open_file(FORMAT_1 / "one.json").mode == ""


def test_a_quick_match_is_known_by_its_first_line(paths):
    assert open_file(FORMAT_1 / "quick.json").mode == "quick"
    (paths.matches / "unfinished").mkdir(parents=True)
    first_line = (FORMAT_1 / "quick.json").read_text().splitlines(keepends=True)[0]
    (paths.matches / "unfinished" / "quick.json").write_text(first_line)
    assert [match.summary.mode for match in Profile(paths).saves.listed()] == ["quick"]


def test_a_match_that_was_joined_late():
    record = open_file(FORMAT_1 / "joined-late.json")
    assert (record.seat, record.joined, record.practice) == (2, Moment(0, 3), True)


def test_settings_and_registration(paths):
    shutil.copytree(FORMAT_1, paths.config)
    profile = Profile(paths)
    assert profile.settings == Settings().changed(
        {"name": "Max", "pause": 1, "points": 250, "opponents": 5, "verify": False, "beep": False, "mouse": False}
    )
    assert (profile.registration, profile.notices.waiting) == (Registration(date(2026, 12, 1), True, "Max Power"), [])


def test_a_match_of_eights_from_a_position():
    match = open_file(FORMAT_1 / "eights.json").match
    assert (match.scores, match.round.hands[0]) == ((0, 19), ["10H", "JH", "5S", "3S", "AS", "5D", "7H"])


def test_a_match_with_runs_and_stacks():
    match = open_file(FORMAT_1 / "runs-and-stacks.json").match
    assert (match.setup.rules, match.scores) == ({"multiples", "stacking", "stack-four"}, (4, 82, 169))


def test_a_lesson():
    record = open_file(FORMAT_1 / "lesson.json")
    assert (record.mode, record.practice, record.match.round.hands[0][0]) == ("lesson", True, "R7")


def test_an_exported_position():
    match = open_file(FORMAT_1.parent / "position.toml").match
    assert (match.scores, match.round.hands[0]) == ((29, 45, 9, 61), ["Y0", "YR"])


def test_a_match_that_was_given_up_is_a_last_place_and_says_who_had_the_seat():
    record = open_file(FORMAT_1 / "gave-up.json")
    assert (record.gave_up, record.finished, record.seat, record.match.winners) == (True, True, 1, ())
    assert [finisher.place for finisher in summarise(record).finishers] == [1, 2]
    assert [(each.seat, each.name) for each in record.handovers] == [(1, "Bob")]


def test_the_settings_that_came_with_3_0(paths):
    paths.config.mkdir(parents=True)
    shutil.copy(FORMAT_1.parent / "settings-of-3.0.toml", paths.settings)
    profile = Profile(paths)
    quick = {"quick_pause": 3, "quick_verify": True, "eights_quick_verify": True}
    expected = Settings().changed({"friends": "Ann, Zoë", "card_back": "kennel", "cloth": "garage", **quick})
    assert (profile.settings, profile.notices.waiting) == (expected, [])
