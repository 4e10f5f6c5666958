import pytest

from lastcard.engine.errors import Illegal
from lastcard.games.one import ONE, OneRound
from tools.setups import counts, legal, new_match, play, position

THREE = ("B1 B2 B3", "G1 G2 G3", "Y1 Y2 Y3")
EIGHTEEN = "B1 B1 B2 B2 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 B9 B9 BD BD"


def test_the_deck():
    assert len(ONE.deck.every_copy) == 108
    assert [ONE.deck.every_copy.count(card) for card in ("R0", "R1", "RD", "RR", "RS", "W", "W4")] == [
        1,
        2,
        2,
        2,
        2,
        4,
        4,
    ]
    assert [ONE.deck.points([card]) for card in ("R0", "R9", "RD", "RR", "RS", "W", "W4")] == [0, 9, 20, 20, 20, 50, 50]


def test_the_highest_number_deals_and_ties_cut_again():
    seen = set()
    for seed in range(300):
        dealer, cuts = OneRound.cut_for_dealer(3, seed)
        cutting = [0, 1, 2]
        for shown in cuts:
            assert [cut.seat for cut in shown] == cutting
            numbers = {c.seat: int(c.card[1]) for c in shown if c.card[0] != "W" and c.card[1].isdigit()}
            cutting = [seat for seat in numbers if numbers[seat] == max(numbers.values())] or cutting
            seen.add("no number" if not numbers else "tie" if len(cutting) > 1 else "won")
        assert cutting == [dealer]
    assert seen == {"no number", "tie", "won"}


def test_seven_cards_each_and_a_seed_repeats():
    match = new_match(seats=10, seed=5)
    assert [len(hand) for hand in match.opening.hands] == [7] * 10
    assert match.opening == new_match(seats=10, seed=5).opening != new_match(seats=10, seed=6).opening


@pytest.mark.parametrize(
    ("card", "turn", "direction", "sizes"),
    [("R5", 0, 1, [3, 3, 3]), ("RD", 1, 1, [5, 3, 3]), ("RR", 2, -1, [3, 3, 3]), ("RS", 1, 1, [3, 3, 3])],
)
def test_the_turned_up_card(card, turn, direction, sizes):
    match = position(*THREE, draw=card)
    assert (match.turn, match.round.direction, counts(match)) == (turn, direction, sizes)


def test_a_turned_up_reverse_lets_the_dealer_start_with_two_players_too():
    assert position(*THREE[:2], draw="RR").turn == 1


def test_turned_up_draw_fours_go_to_the_bottom():
    match = position(*THREE, draw="W4 W4 R5")
    assert (match.round.discard, match.round.pile[:2], match.turn) == (["R5"], ["W4", "W4"], 0)


def test_after_a_turned_up_wild_the_first_seat_names_a_colour_and_plays():
    match = position(*THREE, draw="W")
    assert legal(match) == ["colour B", "colour G", "colour R", "colour Y"]
    assert legal(play(match, "colour B")) == ["draw", "play B1", "play B2", "play B3"]


def test_a_card_matches_by_colour_number_or_word():
    assert legal(position("R1 B3 G4", "Y1", discard="R3")) == ["draw", "play B3", "play R1"]
    assert legal(position("BS BD G4", "Y1", discard="RS")) == ["draw", "play BS"]


def test_drawing_is_free_and_allows_a_pass_or_any_card():
    match = position("R1 B4 G4", "Y1", discard="R3", draw="R8 Y9")
    with pytest.raises(Illegal, match="Draw a card before"):
        play(match, "pass")
    assert legal(play(match, "draw", "draw")) == ["draw", "pass", "play R1", "play R8"]


def test_at_eighteen_cards_there_is_no_draw_and_a_pass_only_when_stuck():
    assert legal(position(EIGHTEEN, "Y1", discard="R3")) == ["pass"]
    assert legal(position(EIGHTEEN, "Y1", discard="R1")) == ["play B1"]


@pytest.mark.parametrize(
    ("move", "turn", "direction", "sizes"),
    [("RD", 2, 1, [5, 5, 3]), ("RR", 2, -1, [5, 3, 3]), ("RS", 2, 1, [5, 3, 3]), ("W R", 1, 1, [5, 3, 3])],
)
def test_what_a_card_does(move, turn, direction, sizes):
    match = play(position("RD RR RS W B1 B2", "GD G2 G3", THREE[2], discard="R5"), f"play {move}")
    assert (match.turn, match.round.direction, counts(match), match.round.suit) == (turn, direction, sizes, "R")


def test_reverse_with_two_players_is_also_a_skip():
    match = play(position("RR B1 B2", "G1", discard="R5"), "play RR")
    assert (match.turn, match.round.direction) == (0, -1)


def test_draw_four_waits_for_the_colour_but_not_for_a_number_or_a_wild():
    with pytest.raises(Illegal, match="You hold a red card, so Wild Draw Four must wait"):
        play(position("W4 R1 B2", "G1", discard="R5"), "play W4 B")
    match = play(position("W4 B5 W", *THREE[1:], discard="R5"), "play W4 G")
    assert (match.turn, match.round.suit, counts(match)) == (2, "G", [2, 7, 3])


def test_a_second_draw_four_goes_by_the_named_colour():
    def after(colour):
        return play(position("W4 W4 B1 B2", "G1", discard="R5"), f"play W4 {colour}")

    assert "play W4 R" not in legal(after("B"))
    assert counts(play(after("G"), "play W4 R")) == [2, 9]


def test_one_is_declared_once_and_only_with_two_cards():
    assert "one" not in legal(position("R1 R2 R4", "G1", discard="R5"))
    match = play(position("R1 R2", "G1", discard="R5"), "one")
    assert "one" not in legal(match)
    assert counts(play(match, "play R1")) == [1, 1]


def test_the_penalty_is_drawn_before_the_card_takes_effect():
    match = play(position("RD R2", "G1", discard="R5", draw="B1 B2 Y1 Y2"), "play RD")
    assert match.round.hands == [["R2", "B1", "B2"], ["G1", "Y1", "Y2"]]


def test_one_can_be_declared_after_drawing_a_second_card():
    assert counts(play(position("B1", "G1", discard="R5", draw="R1"), "draw", "one", "play R1")) == [1, 1]
    assert counts(play(position("B1", "G1", discard="R5", draw="R1"), "draw", "play R1")) == [3, 1]


def test_a_declaration_lapses_on_a_draw_or_a_pass():
    assert not play(position("R1 R2", "G1", discard="R5"), "one", "draw").view(0).declared
    match = position("R1", "G1", discard="R5", draw="R2 B1")
    assert counts(play(match, "draw", "one", "pass", "draw", "pass", "play R1")) == [3, 2]


def test_forced_draws_stop_at_eighteen_and_the_turn_is_lost():
    match = play(position("W4 G1 G2", EIGHTEEN[3:], "Y1", discard="R5"), "play W4 G")
    assert (counts(match), match.turn) == ([2, 18, 1], 2)


def test_the_named_colour_outlives_a_reshuffle_and_the_wild_under_it_does_not():
    match = play(position("B1 B2", "G1", discard="W4 W", colour="Y", rest="discard"), "draw")
    assert (match.round.discard, match.round.suit, len(match.round.pile)) == (["W"], "Y", 103)
    assert set(match.round.pile) <= set(ONE.deck.cards)


def exhausted(top):
    """Six hands hold every card but the top one."""
    deck = list(ONE.deck.every_copy)
    deck.remove(top)
    return position(*(" ".join(deck[n : n + 18]) for n in range(0, 107, 18)), discard=top, turn=5)


def test_with_nothing_to_draw_a_forced_draw_takes_what_there_is():
    match = exhausted("Y0")
    assert "draw" not in legal(match)
    match.round.hands[0].pop()
    match.round.hands[0].pop()
    assert counts(play(match, "play YD"))[0] == 17
    assert match.turn == 1


def test_a_hand_is_blocked_when_every_seat_passes_without_drawing():
    match = play(position(EIGHTEEN, EIGHTEEN.replace("B", "G"), discard="R3"), "pass", "pass")
    assert (match.turn, match.results[0].went_out, match.scores) == (None, None, (124, 124))
    drew = play(position(EIGHTEEN[3:], EIGHTEEN.replace("B", "G"), discard="R3", draw="Y1"), "draw", "pass", "pass")
    assert drew.turn == 0


@pytest.mark.parametrize(("move", "points"), [("play RD", 71 + 3), ("play W4 B", 71 + 10)])
def test_a_last_draw_card_still_counts(move, points):
    match = play(position(move.split()[1], "G1 GS W", discard="R5", draw="B1 B2 B3 B4"), move)
    assert (match.turn, match.scores, legal(match)) == (None, (0, points), [])


@pytest.mark.parametrize(
    ("scores", "winners"), [([0, 498, 0], ()), ([5, 499, 0], (2,)), ([2, 499, 0], (0, 2))], ids=["under", "on", "tie"]
)
def test_the_match_ends_on_reaching_the_target(scores, winners):
    assert play(position("R1", "G1", "G2", discard="R5", scores=scores), "play R1").winners == winners


def test_the_deal_moves_left():
    match = play(position("R1", "G1", "G2", discard="R5", dealer=2), "play R1")
    match.next_hand()
    assert (match.round.dealer, match.scores) == (0, (0, 1, 2))
