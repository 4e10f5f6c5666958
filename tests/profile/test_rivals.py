"""The record against each character."""

import shutil

from lastcard.bots.players import Player
from lastcard.profile.profile import Profile
from lastcard.profile.rivals import Meeting, rivals
from lastcard.storage.record import open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.histories import ended


def records(saved):
    return {name: (rival.wins, rival.losses, rival.ties) for name, rival in rivals(saved).items()}


def test_finishing_ahead_of_a_character_is_a_win_whoever_wins_the_match():
    saved = [ended([50, 10, 50, 120], day=2), ended([0, 120], day=1), ended([0, 120], day=3, practice=True)]
    assert records(saved) == {"Mabel": (1, 1, 0), "Otto": (0, 0, 1), "Juno": (1, 0, 0)}
    assert rivals(saved)["Mabel"].meetings == (Meeting.WON, Meeting.LOST)


def test_the_highest_score_is_ahead_where_the_winner_scores():
    assert records([ended([120, 10], rules="winner-scores")]) == {"Mabel": (1, 0, 0)}


def test_a_partner_is_no_rival():
    assert records([ended([10, 120, 10, 120], rules="teams")]) == {"Mabel": (1, 0, 0), "Juno": (1, 0, 0)}


def test_a_person_or_a_script_with_a_characters_name_is_not_that_character():
    players = (Player("Mabel"), Player("Max"), Player("Otto", "hard", "otto.py"), Player("Rex", "easy"))
    assert records([ended([0, 50, 60, 120], players=players, seat=1)]) == {"Rex": (1, 0, 0)}


def test_the_matches_of_version_1_0_count(paths):
    shutil.copytree(FORMAT_1 / "player" / "data" / "matches", paths.matches)
    played = [open_file(path) for path in (paths.matches / "finished").iterdir()]
    ahead = [
        (record.match.scores[record.seat] < score) != ("winner-scores" in record.match.setup.rules)
        for record in played
        for player, score in zip(record.players, record.match.scores, strict=True)
        if player.name == "Mabel" and not record.practice
    ]
    mabel = rivals(match.summary for match in Profile(paths).saves.listed())["Mabel"]
    assert (len(mabel.meetings), mabel.wins) == (len(ahead), sum(ahead))
