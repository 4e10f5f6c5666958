from random import Random

import pytest

from lastcard.bots import expert
from lastcard.bots.learnt.evaluator import Valued
from lastcard.bots.players import line_up
from lastcard.coach import hints
from lastcard.coach.advice import count_cards
from lastcard.coach.exercise import Exercise
from lastcard.coach.hints import advice_from, advise
from lastcard.coach.judge import judge, ranked_moves
from lastcard.coach.reasons import holds_back, reason_without_stop, reasons
from lastcard.coach.verdict import Finding
from lastcard.engine.moves import DRAW, Play
from lastcard.engine.narration import Narrator
from lastcard.engine.notation import parse_move
from lastcard.games import GAMES
from lastcard.play.table.hints import hint_text
from tests.engine.test_properties import random_play, seeded_match, with_hidden_cards_changed
from tools.setups import new_match, play, position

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
    advice = advice_given(match, {"play R2": 10, "play R3": 9.8, "draw": 0})
    assert why(advice).endswith("as good to play R3") and "points" not in why(advice)
    advice = advice_given(match, {"play R3": 10, "draw": 9.9, "play R2": 9.8})
    assert why(advice) == "It gets rid of 3 points, and R2 is worth only 2. It is nearly as good to play R2"
    advice = advice_given(match, {"play R3": 10, "play R2": 9.8, "play W R": 0})
    assert why(advice) == "It saves your wild for when nothing else fits. It is just as good to play R2"


def test_two_cards_that_are_alike_are_said_to_be():
    match = position("10H KH 3C", "5C 6C 7C", game="eights", discard="4H")
    (reason,) = advice_given(match, {"play 10H": 9, "play KH": 8.8, "draw": 0}).reasons
    said = "It is just as good to play K♥, which has the same suit and is worth the same"
    assert reason_without_stop(reason, Narrator(match.game, NAMES)) == said


def test_a_draw_is_never_offered_as_just_as_good_as_a_card():
    advice = advice_given(position("R3 G3 G4", "G1 G2 G5", discard="R5"), {"play R3": 10, "draw": 9.9})
    assert why(advice) == "It is the only card that fits, and a draw would make your hand bigger"


def test_the_experts_draw_gives_way_to_the_best_card_unless_it_has_a_reason():
    match = position("G8 BS YS BR BS", "R1 R2 G3 B4 Y1 Y2 G9 G7 G6 G5 G4", discard="Y5")
    view = match.view(0)
    assert expert.choose(view, Random(0)) == DRAW
    advice = advise(view)
    assert (str(advice.move), advice.quest, advice.figures[-1].mark) == ("play YS", None, "")
    assert judge(view, advice.move).is_best and judge(view, DRAW).is_best
    verdict = Exercise(match, 0, line_up(["Max"], 2, "hard"), "Try again").attempt(DRAW)
    assert (verdict.finding, verdict.best) == (Finding.AS_GOOD, advice.move)


def test_a_draw_that_saves_a_wild_is_advised():
    advice = advise(position("B1 G1 R1 R3 R4 R8 W4", "R2 R5 Y3 G4 B6 B7", discard="Y2").view(0))
    assert (advice.move, why(advice)) == (DRAW, "It saves your wild for when nothing else fits")


def test_a_hint_holds_a_card_back_only_for_a_reason_against_every_card_that_fits():
    held_back = 0
    for seed in range(3):
        for match in random_play(new_match(seats=2, seed=seed), seed, 100):
            if match.turn is not None and holds_back(view := match.view(match.turn), best := ranked_moves(view)[0]):
                held_back += 1
                assert all(any(reasons(view, best, card)) for card in view.legal if isinstance(card, Play))
    assert held_back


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
