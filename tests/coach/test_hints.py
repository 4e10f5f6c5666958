from random import Random

import pytest

from lastcard.bots.learnt.evaluator import Valued
from lastcard.coach import hints
from lastcard.coach.hints import advice_from, advise
from lastcard.engine.notation import parse_move
from lastcard.games import GAMES
from lastcard.play.seat import Hint
from lastcard.room.wire import pack, unpack
from tests.engine.test_properties import random_play, seeded_match, with_hidden_cards_changed
from tests.support.setups import play, position

NAMES = ["Max", "Mabel", *"ABCDEFGH"]


def advice_given(match, points):
    """Return the advice that would follow from these values of the moves."""
    ranked = [Valued(parse_move(match.game, move), value, 0.5) for move, value in points.items()]
    return advice_from(match.view(0), ranked, NAMES)


@pytest.mark.parametrize(
    ("hand", "rules", "move", "reason"),
    [
        ("B1 B2 B3", [], "draw", "Nothing fits, so you must draw"),
        ("R1", [], "play R1", "It is your last card, and ends the hand"),
        ("R1 B2 B3", ["force-play"], "play R1", "It is the only card that you may play"),
        ("R1 B2", ["force-play"], "one", "Going down to one card without calling ONE costs 2 cards"),
    ],
)
def test_a_forced_move_says_what_forces_it(hand, rules, move, reason):
    advice = advise(position(hand, "G1 G2 G3", discard="R5", rules=rules).view(0), NAMES)
    assert (str(advice.move), advice.reason) == (move, reason)


def test_cards_that_cannot_be_passed_on_are_accepted():
    match = play(position("B1 B2", "RD G2 G3", discard="R5", rules=["stacking"], turn=1), "play RD")
    assert advise(match.view(0), NAMES).reason == "You have no card that passes the 2 cards on"


def test_the_reason_is_against_the_next_best_and_each_move_has_its_gap():
    match = position("R9 R2 W G3", "G1 G2 G4 G5", discard="R5")
    advice = advice_given(match, {"play R9": 10, "play R2": 7.2, "play W R": -2})
    assert advice.reason == "It gets rid of 9 points, and R2 is worth only 2"
    assert [figure.behind for figure in advice.figures] == [0, 3, 12]


def test_equal_moves_are_called_equal():
    match = position("R3 R2 W G3", "G1 G2 G4 G5", discard="R5")
    advice = advice_given(match, {"play R3": 10, "play R2": 9.8, "draw": 0})
    assert advice.reason == "It is just as good to play R2"
    advice = advice_given(match, {"play R3": 10, "play R2": 9.8, "play W R": 0})
    assert advice.reason == "It saves your wild for when nothing else fits. It is just as good to play R2"


def test_a_wild_is_explained_as_well_as_its_suit():
    match = position("W4 W G3 G4", "G1", discard="R5")
    advice = advice_given(match, {"play W4 G": 10, "play W4 B": 8, "play W G": 0})
    assert advice.reason == "It stops Mabel, who has 1 card. You have 2 in green to follow it with, and none in blue"


def test_every_suit_is_as_good_with_a_last_card():
    advice = advise(position("W", "G1 G2", discard="R5").view(0), ["You", "Mabel"])
    assert [figure.behind for figure in advice.figures if str(figure.move).startswith("play")] == [0, 0, 0, 0]


def test_without_a_network_the_hint_is_hards_move_with_a_reason(monkeypatch):
    monkeypatch.setattr(hints, "evaluator_for", lambda view: None)
    advice = advise(position("RD R1 R2 G3", "G1", discard="R5").view(0), NAMES)
    assert (str(advice.move), advice.reason, advice.figures) == ("play RD", "It stops Mabel, who has 1 card", ())
    for seed in (1, 2, 4):
        for match in random_play(seeded_match("one", seed), seed, 60):
            assert advise(match.view(match.turn), NAMES).move in match.round.legal()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_hidden_cards_never_change_a_hint(game, seed):
    rng = Random(seed)
    for match in random_play(seeded_match(game, seed), seed, 60):
        view = match.view(match.turn)
        advice = advise(view, NAMES)
        assert advice.move in view.legal
        assert advise(with_hidden_cards_changed(match, view.seat, rng).view(view.seat), NAMES) == advice


def test_a_hint_crosses_the_wire_whole():
    advice = advise(position("R1 W G3", "G1 G2", discard="R5").view(0), NAMES)
    hint = Hint(1, advice.move, advice.reason, advice.figures)
    assert len(hint.figures) == 6 and unpack(pack(hint)) == hint


def test_no_penalty_is_threatened_before_a_trade():
    view = position("R7 B1", "G5", discard="R3", rules=["seven-zero"]).view(0)
    assert advise(view, ["Max", "Otto"]).reason.endswith("it is called for you")
