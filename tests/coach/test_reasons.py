import pytest

from lastcard.coach.reasons import NO_SIMPLE_REASON, facts, reason_without_stop, reasons, reasons_for_all, why_better
from lastcard.engine.narration import Narrator
from lastcard.engine.notation import parse_move
from tools.setups import play, position

NAMES = ["Max", "Mabel", "Otto", "Juno"]
FIVE = ("B0 B7 B8 B9 Y0", "G0 G7 G8 G9 Y7", "Y6 Y6 Y8 Y9 Y9")


def compared(match, better, worse):
    moves = [parse_move(match.game, move) if move else None for move in (better, worse)]
    return match.view(0), *moves


def why(view, better, worse):
    return reason_without_stop(why_better(view, better, worse), Narrator(view.game, NAMES))


@pytest.mark.parametrize(
    ("hand", "others", "rules", "better", "worse", "reason"),
    [
        ("RS R1 B2", ["G1"], "", "play RS", "play R1", "It stops Mabel, who has 1 card"),
        ("RS R1", FIVE[:1], "", "play RS", "play R1", "It begins a way out: red Skip, then R1"),
        ("RR R1 B2", ["G1", *FIVE[:2]], "", "play RR", "play R1", "It keeps the turn away from Mabel, who has 1 card"),
        ("RR R1 B2", [*FIVE[:2], "G1"], "", "play R1", "play RR", "It keeps the turn away from Juno, who has 1 card"),
        ("RD R1 B2", ["G1"], "stacking", "play RD", "play R1", "It sends 2 cards to Mabel, who has 1 card"),
        ("R1 W B2", FIVE, "", "play R1", "play W B", "It saves your wild for when nothing else fits"),
        (
            "W B2 B3",
            FIVE,
            "",
            "play W B",
            "play W G",
            "You have 2 in blue to follow it with, but would have none in green",
        ),
        ("W B2 B3", FIVE, "", "draw", "play W B", "It saves your wild for when nothing else fits"),
        ("R2 R3 B2 G1", FIVE, "multiples", "play R2", "play R3", "You play again, and can follow it with B2"),
        ("R7 R1 B2 G3", ["G1"], "seven-zero", "play R7", "play R1", "It trades your 3 cards for Mabel's 1"),
        ("R0 R1 B2", FIVE, "seven-zero", "play R1", "play R0", "Playing R0 would trade your 2 cards for Juno's 5"),
        (
            "W4 R1 B2",
            FIVE,
            "challenge",
            "play R1",
            "play W4 B",
            "You hold red, so Wild Draw Four would lose a challenge",
        ),
        (
            "RS R1 B2",
            [FIVE[0], "G1", FIVE[1]],
            "teams",
            "play RS",
            "play R1",
            "It gives the turn to your partner Otto, who has 1 card",
        ),
    ],
)
def test_the_most_telling_reason_comes_first(hand, others, rules, better, worse, reason):
    match = position(hand, *others, discard="R5", rules=rules.split())
    assert why(*compared(match, better, worse)) == reason


def test_a_seat_that_a_reverse_passes_over_is_not_said_to_be_next():
    def after_a_draw_on_blue(hand):
        match = position(hand, "G1 G2 G3", "G4 G5 G6", "Y1 Y2 Y3", discard="B5", draw="Y4 Y7 Y8", turn=1)
        return play(match, "draw", "pass", "play G5", "draw", "pass")

    said = "Mabel is next, and drew on blue, so may have none"
    assert why(*compared(after_a_draw_on_blue("B5 R5 Y9"), "play B5", "play R5")) == said
    match = position("BR GR Y9", "G1 G2 G3", "G4 G5 G6", "Y1 Y2 Y3", discard="BR", draw="Y4 Y7 Y8", turn=1)
    play(match, "draw", "pass", "draw", "pass", "draw", "pass")
    assert why(*compared(match, "play BR", "play GR")).startswith("Juno is next")


def test_what_is_true_of_both_moves_is_no_reason():
    match = position("RS RS BS Y1", "G1", discard="GS")
    assert not any(isinstance(reason, facts.Stops) for reason in reasons(*compared(match, "play RS", "play BS")))
    match = position("W Y1 Y2", *FIVE[:1], discard="Y5")
    assert why_better(*compared(match, "play W R", "play W R")) == NO_SIMPLE_REASON


def test_near_the_end_of_the_match_points_come_first():
    match = position("W R1 G2 B3", "Y1", discard="R5", scores=[480, 470])
    reason = why(*compared(match, "play W G", "play R1"))
    assert reason == "Without Wild, your cards are worth too little to end the match"


def test_a_swap_spares_a_partner_who_is_about_to_go_out():
    match = position("R7 R1 B2 G3", FIVE[0], "G1", FIVE[1], discard="R5", rules=["seven-zero", "teams"])
    reason = why(*compared(play(match, "play R7"), "swap 1", "swap 2"))
    assert reason == "It leaves your partner Otto with only 1 card"


def test_a_challenge_is_weighed_by_the_hand_that_played_the_card():
    match = play(position("B1 B2", "W4 G1 G2 G3 G4", discard="R5", rules=["challenge"], turn=1), "draw", "play W4 G")
    assert why(*compared(match, "accept", "challenge")).startswith("Mabel drew on red")
    assert why(*compared(match, "challenge", "accept")).startswith("With 5 cards, Mabel may well hold red")


def test_a_jump_with_two_cards_is_not_said_to_be_free():
    match = position("R5 B2", *FIVE, discard="R5", rules=["jump-in"], turn=2)
    assert why(*compared(match, "", "jump 0 R5")) == "You cannot call ONE out of turn, so jumping in costs 2 cards"


def test_a_way_out_comes_first_and_is_told_card_by_card():
    match = position("RR W4 W", "G1", discard="G7")
    said = "It begins a way out: Wild Draw Four naming red, then red Reverse, then Wild"
    assert why(*compared(match, "play W4 R", "play W R")) == said
    assert not list(reasons(*compared(match, "play W R", "play W4 R")))


def test_two_ways_out_are_not_told_apart():
    match = position("W", "G1", discard="G7")
    assert why_better(*compared(match, "play W R", "play W G")) == facts.EitherGoesOut()
    assert why_better(*compared(match, "play W R", "draw")) == facts.LastCard()


def test_a_draw_is_not_praised_for_saving_a_card_that_another_play_saves_too():
    match = position("RD R1 R2 R3", *FIVE, discard="R5")
    assert not list(reasons(*compared(match, "draw", "play RD")))


def test_a_reason_for_equal_moves_is_true_of_both():
    view = position("6D JH 2D 8C", "3C 4C 5C", game="eights", discard="JD").view(0)
    six, jack, two, eight = (parse_move(view.game, f"play {card}") for card in ("6D", "JH", "2D", "8C D"))
    assert facts.ShedsMore(6, "2D") in reasons(view, six, two)
    assert not any(isinstance(reason, facts.ShedsMore) for reason in reasons_for_all(view, (six, jack), two))
    assert facts.SavesWild(1, as_last_card=False) in reasons_for_all(view, (six, jack), eight)


def test_a_run_that_is_kept_is_told_whole():
    match = position("AH 2H 2D", "3C 4C 5C", game="eights", discard="5H", rules=["action-cards"])
    assert why(*compared(match, "play AH", "play 2H")) == "It leaves 2♥ and 2♦, which can all go in one turn"


def test_a_draw_looks_only_for_what_the_rules_allow():
    def why_draw(*rules):
        return why(*compared(position("AS 3S", "5C", game="eights", discard="5S", rules=rules), "draw", "play AS"))

    assert (
        why_draw() == "Mabel could go out on spades. A draw has a 14% chance of 5♣, 5♦, 5♥ or an eight, to change suit"
    )
    assert why_draw("action-cards").startswith("Nothing that you hold stops Mabel, who has 1 card. A draw has a 4%")


def test_a_draw_on_purpose_looks_for_the_suit_that_the_last_card_is_not():
    match = play(position("AH 3H 9C", "5C", game="eights", discard="5S", draw="5H", turn=1), "draw", "play 5H")
    said = "Mabel has 1 card, and drew on spades. A draw has a 9% chance of an eight"
    assert why(*compared(match, "draw", "play AH")) == said


def test_an_equal_move_is_spoken_in_whole_words():
    game = position("R1", "G1", discard="R5").game
    reason = facts.JustAsGood(parse_move(game, "play R2"), is_same_card=False)
    assert reason_without_stop(reason, Narrator(game, NAMES, spoken=True)) == "It is just as good to play red 2"
