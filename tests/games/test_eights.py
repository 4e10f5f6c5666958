import pytest

from lastcard.engine.errors import Illegal
from lastcard.games.eights import EIGHTS
from tools.setups import counts, legal, new_match, play, position


def eights(*hands, **keys):
    return position(*hands, game="eights", **keys)


def all_but(*cards):
    return " ".join(card for card in EIGHTS.deck.every_copy if card not in cards)


def test_five_cards_each_and_the_last_seat_deals_first():
    match = new_match("eights", seats=3)
    assert (len(set(EIGHTS.deck.every_copy)), counts(match), match.round.dealer, match.turn) == (52, [5, 5, 5], 2, 0)


def test_a_turned_up_eight_goes_to_the_bottom():
    match = eights("2C", "3C", draw="8H 8S 4D")
    assert (match.round.discard, match.round.pile[:2]) == (["4D"], ["8S", "8H"])


def test_a_card_matches_by_suit_or_rank_and_an_eight_always():
    expected = ["draw", "play 2H", "play 5C", "play 8S C", "play 8S D", "play 8S H", "play 8S S"]
    assert legal(eights("2H 5C 9D 8S", "3C", discard="5H")) == expected


def test_after_an_eight_only_the_named_suit_or_an_eight_fits():
    match = play(eights("8S 2C", "3S 4D 8H", discard="5H"), "play 8S D")
    assert match.view(match.turn).playable == {"4D", "8H"}


def test_drawing_never_ends_a_turn_and_has_no_limit():
    match = play(eights("2H", "3C", discard="5H"), *["draw"] * 49)
    assert (counts(match), "pass" in legal(match), "draw" in legal(match)) == ([50, 1], False, False)
    with pytest.raises(Illegal, match="a turn ends with a play"):
        play(eights("2C", "3C", discard="5H"), "draw", "pass")


def test_a_pass_needs_no_fit_and_nothing_to_draw():
    assert legal(eights("2C", all_but("2C", "5H"), discard="5H")) == ["pass"]


def test_an_empty_deck_is_refilled_from_the_discards():
    match = play(eights("2C", "3C", discard="8H", suit="S", rest="discard"), "draw")
    assert (match.round.discard, match.round.suit, len(match.round.pile)) == (["8H"], "S", 48)


@pytest.mark.parametrize("written", ["play 8C", "play 8C D"])
def test_a_last_eight_names_no_suit_and_none_carries_over(written):
    assert legal(eights("8C", "3C", discard="5H")) == ["draw", "play 8C"]
    match = eights("8C", "3C", discard="5H", moves=[written])
    match.next_hand()
    assert match.round.suit == match.round.discard[-1][-1]
    assert (match.round.dealer, match.turn) == (0, 1)


@pytest.mark.parametrize(("before", "winners"), [(88, ()), (89, (0,))])
def test_scoring_and_the_match_ends_strictly_over_the_target(before, winners):
    match = eights("2H", "AC 2C 8C 10C JC QC KC", discard="5H", scores=[0, before], moves=["play 2H"])
    assert (match.scores, match.winners) == ((0, before + 112), winners)


def test_tens_and_suit_symbols_are_read():
    assert eights("th 10♣ a♥️", "3C", discard="8♠", suit="♦").round.hands[0] == ["10H", "10C", "AH"]
