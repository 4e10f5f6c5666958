"""Examples of `multiples` and `stack-four`, and of the hand that a challenger is shown."""

from dataclasses import replace
from random import Random

import pytest

from lastcard.bots.levels import LEVELS, bot_named
from lastcard.bots.script import view_as_dict
from lastcard.engine.errors import Illegal, Unreadable
from lastcard.engine.narration import Narrator
from lastcard.engine.position import ShownHand
from lastcard.engine.view import ONLOOKER
from lastcard.games.one import ONE
from lastcard.room.wire import pack, unpack
from lastcard.storage.export import position_text
from lastcard.storage.positions import parse_position_file
from tests.games.test_house_rules import under
from tools.setups import counts, legal, play


def in_a_run(rules="multiples", hand="R7 B7 G7 B1 W", *others):
    return play(under(rules, hand, *(others or ["Y1 Y2"])), "play R7")


def test_a_run_allows_only_the_same_number_or_a_pass():
    match = in_a_run()
    assert (match.turn, legal(match)) == (0, ["pass", "play B7", "play G7"])
    for move in ("draw", "play W B", "play B1"):
        with pytest.raises(Illegal, match="Play another 7, or pass"):
            play(match, move)


def test_a_run_ends_with_a_pass_or_with_the_last_of_its_number():
    assert (play(in_a_run(), "pass").turn, play(in_a_run(), "play B7").turn) == (1, 0)
    match = play(in_a_run(), "play B7", "play G7")
    assert (match.turn, match.round.suit) == (1, "G")


def test_word_cards_eights_and_action_cards_make_no_run():
    assert play(under("multiples", "RS BS B1", "Y1", "Y2"), "play RS").turn == 2
    keys = {"game": "eights", "discard": "5C"}
    assert play(under("multiples", "8C 8D 3H", "4H", **keys), "play 8C H").turn == 1
    assert play(under("multiples action-cards", "QC QD 3H", "4H", "6H", **keys), "play QC").turn == 2
    assert legal(play(under("multiples", "QC QD 3H", "4H", **keys), "play QC")) == ["pass", "play QD"]


def test_one_is_declared_in_a_run_before_the_last_card_but_one():
    assert counts(play(in_a_run(hand="R7 B7 G7"), "one", "play B7", "play G7")) == [0, 2]
    assert counts(play(in_a_run(hand="R7 B7 B1"), "play B7")) == [3, 2]


def test_a_jump_cuts_a_run_short_and_may_begin_another():
    match = play(in_a_run("multiples jump-in", "R7 B7 B1 B2", "Y1 Y2", "R7 Y7 G1 G2"), "jump 2 R7")
    assert (match.turn, legal(match), counts(match)) == (2, ["pass", "play Y7"], [3, 2, 3])


def test_under_force_play_a_run_must_be_finished():
    assert legal(in_a_run("multiples force-play")) == ["play B7", "play G7"]


def test_a_run_is_told_as_one_turn():
    history = play(in_a_run(), "play B7", "pass").round.events
    assert Narrator(ONE, ["Ann", "Bob"]).lines(history) == ["Ann plays R7, plays B7, stops there"]


def test_a_position_saved_in_a_run_opens_in_that_run():
    match = in_a_run()
    assert parse_position_file(position_text(match)).view(0) == match.view(0)


def test_a_draw_four_answers_a_draw_two_and_only_its_like_answers_that():
    match = play(under("stacking stack-four", "RD B1 B2", "W4 R1 R2", "GD W4 Y1"), "play RD", "play W4 G")
    assert {move.split()[1] for move in legal(match) if move != "accept"} == {"W4"}
    assert counts(play(match, "accept")) == [2, 2, 9]


def test_a_draw_four_that_answers_cannot_be_challenged():
    match = play(under("stacking stack-four challenge", "RD B1 B2", "W4 R1 R2"), "play RD", "play W4 G")
    assert legal(match) == ["accept", "one"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("stack-four", "stack-four needs stacking"), ("party,multiples", "multiples contradicts seven-zero")],
)
def test_rules_that_cannot_go_together_are_refused_by_name(text, message):
    with pytest.raises(Unreadable, match=message):
        ONE.parse_rules(text)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_goes_out_by_a_run_or_by_an_answer(level):
    run = play(under("multiples", "R7 B7", "Y1 Y2"), "one", "play R7")
    stack = play(under("stacking stack-four", "RD B1 B2", "W4"), "play RD")
    for match in (run, stack):
        seat = match.turn
        match.apply(bot_named(level)(match.view(seat), Random(0)))
        assert match.round.went_out == seat


@pytest.mark.parametrize("kept", [("B2", "R1"), ("B2", "Y9")], ids=["bluff", "honest"])
def test_only_the_challenger_is_shown_the_hand_as_it_was(kept):
    match = play(under("challenge", f"W4 {kept[1]} {kept[0]}", "G1 G2", "Y1 Y2"), "play W4 G", "challenge")
    challenger = match.view(1)
    assert unpack(pack(challenger)).shown_hand == ShownHand(0, kept)
    assert view_as_dict(challenger) == view_as_dict(replace(challenger, shown_hand=None))
    assert [match.view(seat).shown_hand for seat in (0, 2, ONLOOKER)] == [None] * 3
    assert kept[1].encode() not in pack(match.view(2)) + pack(match.view(ONLOOKER))


def test_the_shown_hand_stays_until_the_challengers_next_move():
    match = play(under("challenge", "W4 B2 Y9", "G1 G2"), "play W4 G", "challenge", "draw", "pass")
    assert match.view(1).shown_hand
    assert play(match.copy(), "draw").view(1).shown_hand is None
    assert match.view(1).shown_hand
