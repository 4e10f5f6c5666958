import pytest

from lastcard.engine.errors import Illegal, Unreadable
from lastcard.games.eights import EIGHTS
from lastcard.games.one import ONE
from tests.games.test_eights import all_but, eights
from tests.games.test_one import EIGHTEEN
from tools.setups import counts, legal, new_match, play, position


def under(rules, *hands, **keys):
    return position(*hands, rules=rules.split(), **{"discard": "R5", **keys})


def test_names_presets_and_contradictions():
    assert ONE.rules_name(ONE.parse_rules("Jump_In, stacking seven-zero,draw-to-match")) == "party"
    assert EIGHTS.parse_rules("lively") == {"seven-cards", "draw-three", "action-cards"}
    for game, text, message in [
        (ONE, "stakking", "'stakking' is not a rule"),
        (EIGHTS, "stacking", "'stacking' is not a rule of Crazy Eights"),
        (ONE, "party,draw-one", "draw-one contradicts draw-to-match"),
        (EIGHTS, "draw-one,draw-three", "draw-one contradicts draw-three"),
    ]:
        with pytest.raises(Unreadable, match=message):
            game.parse_rules(text)


def test_stacking_passes_the_total_on():
    match = play(under("stacking", "RD B1 B2", "GD W4 R1", "Y1 Y2"), "play RD")
    assert legal(match) == ["accept", "play GD"]
    assert (counts(play(match, "play GD", "accept")), match.turn) == ([2, 2, 6], 0)
    match = play(under("stacking", "W4 B1 B2", "W4 G1 GD", "Y1 Y2"), "play W4 G", "play W4 Y", "accept")
    assert counts(match) == [2, 2, 10]


@pytest.mark.parametrize("rules", ["stacking", "challenge", "stacking challenge"])
def test_a_last_draw_four_ends_the_hand_at_once(rules):
    match = play(under(rules, "W4", "W4 G1"), "play W4 B")
    assert (match.turn, counts(match)) == (None, [0, 6])


def test_a_last_card_on_a_stack_gives_the_whole_total():
    match = play(under("stacking", "RD B1 B2", "GD"), "play RD", "play GD")
    assert (match.turn, counts(match)) == (None, [6, 0])


@pytest.mark.parametrize(
    ("hand", "answer", "sizes", "turn"),
    [
        ("W4 R1 B2", "challenge", [6, 1, 1], 1),
        ("W4 B5 B2", "challenge", [2, 7, 1], 2),
        ("W4 R1 B2", "accept", [2, 5, 1], 2),
    ],
)
def test_challenge(hand, answer, sizes, turn):
    match = play(under("challenge", hand, "G1", "Y1"), "play W4 B")
    assert legal(match) == ["accept", "challenge"]
    assert (counts(play(match, answer)), match.turn, match.round.suit) == (sizes, turn, "B")


def test_a_stacked_answer_cannot_be_challenged():
    match = play(under("stacking challenge", "W4 B1 B2", "W4 B3 B4", "Y1"), "play W4 B", "play W4 G")
    assert legal(match) == ["accept"]


def test_seven_swaps_and_zero_rotates_unless_last():
    match = play(under("seven-zero", "R7 B1 B2", "G1", "Y1"), "play R7")
    assert legal(match) == ["swap 1", "swap 2"]
    assert (play(match, "swap 2").round.hands, match.turn) == ([["Y1"], ["G1"], ["B1", "B2"]], 1)
    assert play(under("seven-zero", "R0 B1 B2", "G1", "Y1"), "play R0").round.hands == [["Y1"], ["B1", "B2"], ["G1"]]
    assert play(under("seven-zero", "R0 B1 B2", "G1", "Y1", direction=-1), "play R0").round.hands[0] == ["G1"]
    assert [play(under("seven-zero", card, "G1"), f"play {card}").scores for card in ("R7", "R0")] == [(0, 1)] * 2


def test_jumping_in_lasts_until_the_next_seat_moves():
    match = play(under("jump-in", "R7 B1 B2", "G1", "R7 Y1 Y2", "Y3"), "play R7")
    assert (legal(match), [str(move) for move in match.view(2).legal]) == (["draw", "jump 2 R7"], ["jump 2 R7"])
    assert "jump 2 R7" not in legal(play(match.copy(), "draw"))
    assert (counts(play(match, "jump 2 R7")), match.turn) == ([2, 1, 2, 1], 3)
    assert legal(play(under("jump-in", "W B1 B2", "G1", "W Y1"), "play W B")) == ["draw"]


def test_draw_one_draw_to_match_force_play_and_no_limit():
    assert legal(play(under("draw-one", "R1 B2 B3", "G1", draw="R9"), "draw")) == ["pass", "play R9"]
    assert legal(play(under("draw-to-match", "B1 B2", "G1", draw="B9"), "draw")) == ["draw"]
    assert legal(play(under("draw-to-match", EIGHTEEN[3:], "G1", discard="R3", draw="Y1"), "draw")) == ["pass"]
    assert legal(under("force-play", "R1 B2 B3", "G1")) == ["play R1"]
    assert legal(play(under("force-play", "B1 B2", "G1", draw="R9"), "draw")) == ["play R9"]
    assert counts(play(under("no-limit", EIGHTEEN + " Y1", "G1"), "draw")) == [20, 1]


def test_the_winner_scores_and_first_to_the_target_wins():
    match = play(under("winner-scores", "R1", "GS", "Y9", scores=[471, 490, 0]), "play R1")
    assert (match.scores, match.winners) == ((500, 490, 0), (0,))
    match = eights("2H", "KC", discard="5H", rules=["winner-scores"], scores=[190, 0], moves=["play 2H"])
    assert match.winners == (0,)


def test_partners_share_a_score():
    hands = ("R1", "G2", "W", "G4")
    match = play(under("teams", *hands, target=6), "play R1")
    assert (match.scores, match.winners) == ((0, 6, 0, 6), (0, 2))
    assert play(under("teams winner-scores", *hands), "play R1").scores == (6, 0, 6, 0)
    with pytest.raises(Unreadable, match="teams needs 4 seats"):
        under("teams", "R1", "G1")


def test_seven_cards_and_draw_limits_in_crazy_eights():
    assert counts(new_match("eights", 2, rules=frozenset({"seven-cards"}))) == [7, 7]
    match = eights("2H", "3C", discard="5H", draw="4C 6C 7C", rules=["draw-three"], moves=["draw", "draw"])
    assert legal(match) == ["draw", "play 2H"]
    assert legal(play(match, "draw")) == ["pass", "play 2H"]
    with pytest.raises(Illegal, match="all your draws"):
        play(eights("2C", "3C", discard="5H", rules=["draw-one"]), "draw", "draw")


@pytest.mark.parametrize("rule", ["draw-one", "draw-three"])
def test_a_draw_limit_with_an_empty_pile_leaves_a_pass(rule):
    assert legal(eights("2C", all_but("2C", "5H"), discard="5H", rules=[rule])) == ["pass"]
    last = eights("2C", all_but("2C", "3C", "5H"), discard="5H", rules=[rule], moves=["draw"])
    assert legal(last) == ["pass"]


@pytest.mark.parametrize(("card", "turn", "sizes"), [("QH", 2, [3, 1, 1]), ("AH", 2, [3, 1, 1]), ("2H", 2, [3, 3, 1])])
def test_action_cards(card, turn, sizes):
    match = eights("QH AH 2H 9C", "3C", "4C", discard="5H", rules=["action-cards"], moves=[f"play {card}"])
    assert (match.turn, counts(match), match.round.direction) == (turn, sizes, -1 if card == "AH" else 1)


@pytest.mark.parametrize(("move", "turn"), [("play R7", 0), ("jump 0 R7", 1)])
def test_a_stored_match_in_which_a_penalty_was_swapped_away_replays_as_it_was_played(move, turn):
    match = position("R7 B1", "G5", discard="R7", rules=["seven-zero", "jump-in"], turn=turn, moves=[move, "swap 1"])
    assert match.view(0).counts == (1, 3)
