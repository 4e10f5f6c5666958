from lastcard.engine.moves import Jump, NameSuit, Play, Swap
from lastcard.play.choice import Choice, ChoiceStage
from tools.setups import play, position


def choice_in(*hands, **keys):
    return Choice(position(*hands, **keys).view(0))


def cards(choice):
    return [held.card for held in choice.hand]


def test_without_verify_a_card_is_a_move_at_once():
    choice = choice_in("R7 B1 W", "G1", discard="R5")
    assert (choice.stage, cards(choice)) == (ChoiceStage.CARD, ["B1", "R7", "W"])
    assert [held.playable for held in choice.hand] == [False, True, True]
    assert choice.pick(1, verify=False) == Play("R7")


def test_verify_is_answered_by_yes_or_by_the_same_card_but_not_by_its_twin():
    asked = choice_in("R7 R7 B1", "G1", discard="R5").pick(1, verify=True)
    assert (asked.stage, asked.card) == (ChoiceStage.VERIFY, "R7")
    assert asked.confirm() == asked.pick(1, verify=True) == Play("R7")
    assert asked.pick(2, verify=True).stage is ChoiceStage.VERIFY


def test_a_wild_is_verified_and_then_named_and_can_be_taken_back_at_either_step():
    start = choice_in("B1 B2 G3 W", "G1", discard="R5")
    asked = start.pick(3, verify=True)
    naming = asked.confirm()
    assert (naming.stage, naming.longest_suit) == (ChoiceStage.SUIT, "B")
    assert naming.name_suit("G") == Play("W", "G")
    assert asked.take_back() == naming.take_back() == start


def test_a_suit_that_comes_with_the_card_is_not_asked_for():
    choice = choice_in("B1 W", "G1", discard="R5")
    assert choice.pick(1, verify=True, suit="Y").confirm() == choice.pick(1, verify=False, suit="Y") == Play("W", "Y")


def test_a_last_eight_names_no_suit():
    assert choice_in("8H", "4C", game="eights", discard="5C").pick(0, verify=False, suit="S") == Play("8H")


def test_a_card_that_does_not_fit_goes_to_the_rules_unverified():
    assert choice_in("B1 R7", "G1", discard="R5").pick(0, verify=True) == Play("B1")


def test_declaring_keeps_the_card_picked_and_drawing_does_not():
    match = position("R7 B1", "G1", discard="R5")
    asked = Choice(match.view(0)).pick(1, verify=True)
    declared = asked.after(play(match, "one").view(0))
    assert (declared.stage, declared.card) == (ChoiceStage.VERIFY, "R7")
    assert declared.after(play(match, "draw").view(0)).stage is ChoiceStage.CARD


def test_a_turned_up_wild_asks_for_its_colour():
    choice = choice_in("R7 B1", "G1", draw="W")
    assert (choice.stage, choice.name_suit("B")) == (ChoiceStage.SUIT, NameSuit("B"))


def test_a_seven_asks_for_a_seat_starting_on_the_left():
    match = position("G1", "R7 B1 B2", "G2", discard="R5", rules=["seven-zero"], turn=1)
    choice = Choice(play(match, "play R7").view(1))
    assert (choice.stage, choice.swaps) == (ChoiceStage.SWAP, [Swap(2), Swap(0)])


def test_out_of_turn_there_is_nothing_to_choose_but_a_jump():
    assert choice_in("R5 B1", "G1", discard="R5", turn=1).stage is ChoiceStage.NOTHING
    assert choice_in("R5 B1", "G1", discard="R5", turn=1, rules=["jump-in"]).pick(1, verify=True) == Jump(0, "R5")


def test_drawn_cards_wait_at_the_end_until_sorted_where_the_game_has_a_sort_button():
    match = position("2H", "4H", game="eights", discard="5C", draw="9D 3C")
    choice = Choice(play(match, "draw").view(0))
    assert (cards(choice), cards(choice.sort())) == (["2H", "9D"], ["9D", "2H"])
    assert cards(choice.sort().after(play(match, "draw").view(0))) == ["9D", "2H", "3C"]
    assert cards(Choice(play(position("R1", "G1", discard="R5", draw="B2"), "draw").view(0))) == ["B2", "R1"]
