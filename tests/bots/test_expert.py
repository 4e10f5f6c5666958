from random import Random

import pytest

from lastcard.bots import expert, hard
from lastcard.bots.learnt.evaluator import evaluator_for
from lastcard.bots.learnt.network import WEIGHTS
from lastcard.engine.moves import DECLARE, DRAW, Jump, Play, Swap
from lastcard.games import GAMES
from tests.engine.test_properties import random_play, seeded_match, with_hidden_cards_changed
from tools.setups import new_match, play, position


def chosen(match):
    return expert.choose(match.view(match.turn), Random(0))


@pytest.mark.parametrize("game", ["one", "eights"])
@pytest.mark.parametrize("seed", range(1, 9))
def test_it_values_every_legal_move_and_hidden_cards_change_nothing(game, seed):
    for step, match in enumerate(random_play(seeded_match(game, seed), seed, moves=120)):
        if step % 6 == 0 and match.turn is not None:
            view = match.view(match.turn)
            ranked = evaluator_for(view).ranked()
            assert {valued.move for valued in ranked} == set(view.legal) - {DECLARE}
            assert all(0 <= valued.chance <= 1 for valued in ranked)
            assert all(valued.points <= ranked[0].points for valued in ranked)
            assert chosen(with_hidden_cards_changed(match, view.seat, Random(step))) == chosen(match)


def test_a_needless_draw_is_given_its_real_worth_or_no_figure():
    priced = set()
    for match in random_play(new_match("eights", seats=2), seed=1, moves=120):
        if match.turn is None or not (view := match.view(match.turn)).is_draw_at_will(DRAW) or DRAW not in view.legal:
            continue
        evaluator = evaluator_for(view)
        best, draw = (ranked := evaluator.ranked())[0], next(valued for valued in ranked if valued.move == DRAW)
        worth = evaluator.value(DRAW).points
        assert draw.points == (worth if draw.is_priced else best.points)
        assert draw.is_priced or best.goes_out or worth > best.points
        priced.add(draw.is_priced)
    assert priced == {True, False}


def test_it_does_not_put_off_a_lost_hand_by_drawing_the_same_eights_for_ever():
    plain = [card for card, facts in GAMES["eights"].deck.cards.items() if not facts.wild and card not in ("9H", "2H")]
    match, moves = position(" ".join(plain), "9H", game="eights", discard="2H"), []
    while match.turn is not None and len(moves) < 100:
        moves.append(hard.choose(match.view(1), Random(0)) if match.turn else chosen(match))
        match.apply(moves[-1])
    assert moves[0] == DRAW and [result.went_out for result in match.results] == [1]


def test_it_finds_a_forced_win():
    match = position("RS RR BS BR B1", "G1", discard="R5")
    while match.turn == 0:
        match.apply(chosen(match))
    assert match.results[0].went_out == 0


def test_it_declares_before_its_last_card_but_one():
    match = position("R1 R2", "G1 G2 G3", discard="R5")
    assert chosen(match) == DECLARE
    assert isinstance(chosen(play(match, "one")), Play)


def test_near_the_end_it_sheds_the_points_that_would_lose_the_match():
    hands = ("W R1 G2 B3 Y3", "Y1")
    assert chosen(position(*hands, discard="R5", scores=[480, 470])).card == "W"


def test_it_does_not_hand_a_bad_hand_to_a_partner_who_is_about_to_go_out():
    hands = ("R7 B1 G2 Y3 B9 G8 YS", "B2 B3 G3 Y1", "G1", "Y2 Y4 B4 G4 G5")
    match = play(position(*hands, discard="R5", rules=["teams", "seven-zero"]), "play R7")
    assert chosen(match) in (Swap(1), Swap(3))


def test_it_jumps_in_to_go_out():
    match = position("B1 B2 B3", "G1 G2 G3", "R5", discard="R5", rules=["jump-in"])
    assert expert.jump_in(match.view(2)) == Jump(2, "R5")


@pytest.mark.usefixtures("third_game")
def test_it_plays_a_game_that_it_was_not_trained_on_as_hard_does():
    for match in random_play(new_match("trio", seats=3), seed=1, moves=40):
        if match.turn is not None:
            assert chosen(match) == hard.choose(match.view(match.turn), Random(0))


def test_the_weights_are_under_two_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 2_000_000
