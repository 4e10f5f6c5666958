from random import Random

import pytest

from lastcard.bots.learnt.evaluator import Valued
from lastcard.coach import hints
from lastcard.coach.advice import count_cards
from lastcard.coach.hints import advice_from, advise
from lastcard.coach.reasons import reason_without_stop
from lastcard.engine.narration import Narrator
from lastcard.engine.notation import parse_move
from lastcard.games import GAMES
from lastcard.play.table.hints import hint_text
from tests.engine.test_properties import random_play, seeded_match, with_hidden_cards_changed
from tools.setups import play, position

NAMES = ["Max", "Mabel", *"ABCDEFGH"]


def why(advice):
    return ". ".join(reason_without_stop(reason, Narrator(GAMES["one"], NAMES)) for reason in advice.reasons)


def advice_given(match, points):
    """Return the advice that would follow from these values of the moves."""
    ranked = [Valued(parse_move(match.game, move), value, 0.5) for move, value in points.items()]
    return advice_from(match.view(0), ranked)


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
    advice = advise(position(hand, "G1 G2 G3", discard="R5", rules=rules).view(0))
    assert (str(advice.move), why(advice)) == (move, reason)


def test_cards_that_cannot_be_passed_on_are_accepted():
    match = play(position("B1 B2", "RD G2 G3", discard="R5", rules=["stacking"], turn=1), "play RD")
    assert why(advise(match.view(0))) == "You have no card that passes the 2 cards on"


def test_the_reason_is_against_the_next_best_and_each_move_has_its_gap():
    match = position("R9 R2 W G3", "G1 G2 G4 G5", discard="R5")
    advice = advice_given(match, {"play R9": 10, "play R2": 7.2, "play W R": -2})
    assert why(advice) == "It gets rid of 9 points, and R2 is worth only 2"
    assert [(figure.behind, figure.mark) for figure in advice.figures] == [(0, "good"), (3, "weak"), (12, "bad")]


def test_equal_moves_are_called_equal():
    match = position("R3 R2 W G3", "G1 G2 G4 G5", discard="R5")
    advice = advice_given(match, {"play R3": 10, "play R2": 9.8, "draw": 0})
    assert why(advice) == "It is just as good to play R2"
    advice = advice_given(match, {"play R3": 10, "play R2": 9.8, "play W R": 0})
    assert why(advice) == "It saves your wild for when nothing else fits. It is just as good to play R2"


def test_a_wild_is_explained_as_well_as_its_suit():
    match = position("W4 W G3 G4", "G1", discard="R5")
    advice = advice_given(match, {"play W4 G": 10, "play W4 B": 8, "play W G": 0})
    assert (
        why(advice)
        == "It stops Mabel, who has 1 card. You have 2 in green to follow it with, but would have none in blue"
    )


def test_every_suit_is_as_good_with_a_last_card():
    advice = advise(position("W", "G1 G2", discard="R5").view(0))
    assert [figure.behind for figure in advice.figures if str(figure.move).startswith("play")] == [0, 0, 0, 0]


def test_without_a_network_the_hint_is_hards_move_with_a_reason(monkeypatch):
    monkeypatch.setattr(hints, "evaluator_for", lambda view: None)
    advice = advise(position("RD R1 R2 G3", "G1", discard="R5").view(0))
    assert (str(advice.move), why(advice), advice.figures) == ("play RD", "It stops Mabel, who has 1 card", ())
    for seed in (1, 2, 4):
        for match in random_play(seeded_match("one", seed), seed, 60):
            assert advise(match.view(match.turn)).move in match.round.legal()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_hidden_cards_never_change_a_hint(game, seed):
    rng = Random(seed)
    for match in random_play(seeded_match(game, seed), seed, 60):
        view = match.view(match.turn)
        advice = advise(view)
        assert advice.move in view.legal
        assert advise(with_hidden_cards_changed(match, view.seat, rng).view(view.seat)) == advice


def test_no_penalty_is_threatened_before_a_trade():
    view = position("R7 B1", "G5", discard="R3", rules=["seven-zero"]).view(0)
    assert why(advise(view)).endswith("it is called for you")


def told(match):
    view = match.view(0)
    return "".join(getattr(piece, "text", piece) for piece in hint_text(view, advise(view), Narrator(view.game, NAMES)))


def test_a_way_out_is_shown_as_its_cards():
    assert told(position("RR W4 W", "G1 G2 B3", discard="G7")).endswith("W4 naming R then ONE then RR then W.")


def test_a_draw_says_what_it_is_looking_for_and_the_chance():
    match = position("B1 B2 B3", "G1 G2 G3", discard="R5")
    assert advise(match.view(0)).quest.chance == pytest.approx((24 + 6 + 8) / 104)
    assert "The chance of a card that fits is 37% a draw." in told(match)


def test_the_count_has_every_unseen_card_and_what_each_seat_drew_on():
    match = play(position("R1 W G3", "G1 G2", discard="R5", draw="Y1", turn=1), "draw", "pass")
    count = count_cards(match.view(0))
    assert (count.unseen, count.lacking) == ({"B": 25, "G": 24, "R": 23, "Y": 25, "": 7}, {1: ["R"]})
