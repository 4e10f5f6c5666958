from dataclasses import replace
from random import Random

import pytest

from lastcard.bots.characters.cast import character
from lastcard.bots.characters.ladder import HOST_SEAT, ladder
from lastcard.bots.levels import LEVELS, bot_named
from lastcard.bots.players import CAST, Player
from lastcard.bots.styles import STYLES, bot_for
from lastcard.engine.match import Match, Setup
from lastcard.games import GAMES
from tools.setups import play, position

OTHERS = "G1 G2 G3 G4 G6 G7"


def moves_of(style, match, level="normal"):
    bot = bot_for(Player("Rex", level, style=style))
    return {str(bot(match.view(match.turn), Random(seed))) for seed in range(8)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("style", "hand", "rules", "wanted"),
    [
        ("eager", "W R1 R2 R3", [], "play W "),
        ("restless", "R1 R2 R3 B5", [], "play B5"),
        ("hoarder", "W B1 B2 B3", [], "draw"),
        ("bluffer", "W4 R1 B2 B3", ["challenge"], "play W4 B"),
        ("batcher", "R9 B9 R1 Y2", ["multiples"], "play R1"),
        ("countdown", "RD RS R1 B2", [], "play R1"),
        ("countdown", "RD R9 R8", [], "play RD"),
        ("steady", "R1 B5 B2 B3 B4", [], "play R1"),
    ],
)
def test_a_style_holds_at_every_level(style, hand, rules, wanted, level):
    moves = moves_of(style, position(hand, OTHERS, discard="R5", rules=rules), level)
    assert all(move.startswith(wanted) for move in moves)


def test_the_hoarder_lets_go_when_somebody_is_nearly_out():
    assert moves_of("hoarder", position("W B1 B2 B3", "G1 G2", discard="R5")) == {"play W B"}


def test_the_sceptic_challenges_even_a_small_hand():
    match = play(position("W4 B1 B2", OTHERS, discard="R5", rules=["challenge"]), "play W4 B")
    assert (moves_of("sceptic", match), moves_of("", match)) == ({"challenge"}, {"accept"})


@pytest.mark.parametrize(("scores", "wanted"), [([40, 0, 30], "play RD"), ([40, 30, 0], "play R1")])
def test_the_hunter_attacks_only_the_leader(scores, wanted):
    assert moves_of("hunter", position("RD R1 B2", OTHERS, "Y1 Y2", discard="R5", scores=scores)) == {wanted}


def test_the_watcher_keeps_to_a_suit_that_you_drew_on():
    match = play(position(OTHERS, "R1 B5 B2 B3 B4", discard="R5", draw="Y1"), "draw", "pass")
    assert (moves_of("watcher", match), moves_of("", match)) == ({"play R1"}, {"play B5"})


def test_a_style_does_not_forget_to_declare():
    assert moves_of("steady", position("R1 B5", OTHERS, discard="R5")) == {"one"}


def test_without_a_style_a_computer_is_its_level():
    assert all(bot_for(Player("Rex", level)) is bot_named(level) for level in LEVELS)


@pytest.mark.parametrize("rung", ladder(), ids=lambda rung: rung.host.name)
def test_each_host_plays_legal_moves_to_the_end_of_a_match(rung):
    players = (Player("Ada", "easy"), *rung.opponents)
    bots = [
        bot_for(replace(player, kind="hard") if seat > HOST_SEAT else player) for seat, player in enumerate(players)
    ]
    match, rng = Match(Setup(rung.game, len(players), 40, seed=3, rules=rung.rules)), Random(0)
    while not match.winners:
        if match.turn is None:
            match.next_hand()
        view = match.view(match.turn)
        move = bots[match.turn](view, rng)
        assert move in view.legal
        match.apply(move)


def test_the_ladder_has_everybody_and_never_gets_an_easier_level():
    rungs = ladder()
    assert sorted(rung.host.name for rung in rungs) == sorted(CAST)
    assert sorted(rung.host.style for rung in rungs) == sorted(STYLES)
    assert {rung.game.key for rung in rungs} == set(GAMES)
    levels = [LEVELS.index(rung.host.kind) for rung in rungs]
    assert levels == sorted(levels) and set(levels) == {0, 1, 2, 3}


@pytest.mark.parametrize("rung", ladder(), ids=lambda rung: rung.host.name)
def test_all_that_a_host_says_fits_a_bubble(rung):
    memories = character(rung.host.name).memories
    assert set(memories) == {"i_won_last", "you_won_last", "i_lead", "you_lead", "level"}
    lines = [rung.greeting, rung.parting, rung.toast, *(line.format(mine=10, yours=10) for line in memories.values())]
    assert [line for line in lines if len(line) > 56] == []
