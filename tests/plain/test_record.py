"""Ratings, hints and the finished daily match in plain mode."""

from lastcard.profile.profile import Profile
from tests.support.commands import piped
from tests.support.histories import finish_the_daily, keep
from tools.pty import LASTCARD, Pty
from tools.setups import position, prepare_home


def keep_a_last_card(paths):
    keep(paths, position("7H", "2C", game="eights", discard="5H", target=1))


def test_the_end_of_a_match_tells_the_change_of_rating(paths):
    keep_a_last_card(paths)
    assert "Your Crazy Eights rating is 1517 (+17)" in piped(b"yes\n1\n")
    assert "Crazy Eights rating: 1517" in piped(b"stats\n")


def test_a_person_is_asked_before_a_hint(paths):
    prepare_home()
    keep_a_last_card(paths)
    with Pty(LASTCARD, "--plain") as game:
        game.send("yes\nhint\n\nhint\nyes\nhint\n1\n")
        game.see("Not rated: you had a hint.")
    assert Profile(paths).saves.summaries()[0].outcome == "won, hints"


def test_a_pipe_is_told_what_a_hint_costs(paths):
    keep_a_last_card(paths)
    said = piped(b"yes\nhint\nhint\n1\n")
    assert (said.count("this match is not rated"), said.count("Hint: "), said.count("Unseen: ")) == (1, 1, 1)


def test_a_finished_daily_is_told_and_starts_nothing(paths):
    finish_the_daily(paths)
    for said in piped(b"", "daily"), piped(b"daily\n"):
        assert "Lastcard daily" in said and "The expert, on the same deals: " in said and "1 day running" in said
    assert len(Profile(paths).saves.listed()) == 1
