from dataclasses import replace

import pytest

from lastcard.bots.characters.ladder import ladder, rung_hosted_by
from lastcard.engine.match import Match, Setup
from lastcard.play.stars import StarWatch
from lastcard.profile.counting import Origin
from lastcard.profile.fields import PLACES, USUAL
from lastcard.profile.profile import Profile
from lastcard.profile.stars import NO_STARS, Stars, counts_for_goal, read_stars, unearned
from tests.support.climbing import save_finished, save_last_move, save_with_goal
from tools.setups import play, position

REX = ladder()[0]


@pytest.mark.parametrize(
    ("host", "hands", "turn", "moves", "count"),
    [
        ("Rex", ("8C", "KS"), 0, "8C", 1),
        ("Rex", ("2H", "8S"), 0, "2H", 0),
        ("Ziggy", ("R2 G2 B2 Y7 Y8", "GS"), 0, "R2, G2, B2", 1),
        ("Ziggy", ("R2 G2 Y7 Y8", "GS"), 0, "R2, G2", 0),
        ("Gus", ("G1 G2", "W4 R1 B3"), 1, "W4 B, challenge", 1),
        ("Gus", ("G1 G2", "W4 B1 B3"), 1, "W4 B, challenge", 0),
        ("Baron", ("2H", "8S"), 0, "2H", 1),
        ("Baron", ("2H", "KS KC 9C"), 0, "2H", 0),
        ("Pixel", ("2H 2C", "KS"), 0, "2H, 2C", 1),
        ("Pixel", ("2H", "KS"), 0, "2H", 0),
        ("Vera", ("W4 B1 B3", "G1 G2"), 0, "W4 B, challenge", 1),
        ("Vera", ("W4 R1 B3", "G1 G2"), 0, "W4 B, challenge", 0),
        ("Nell", ("Y1 Y2 Y3", "RD B1 B2", "GD G1 G2"), 1, "RD, GD", 0),
        ("Nell", ("RR GD Y2 Y3", "B1 B2 B3 RD", "R1 G1 G2 G3"), 0, "RR, R1, RD, GD", 1),
        ("Juno", ("R3 Y2 Y3", "R3 B1 B2", "G4 G1 G2"), 1, "R3, jump 0 R3", 1),
        ("Juno", ("R3 Y2 Y3", "R3 B1 B2", "R4 R9 G2"), 1, "R3, R4", 0),
        ("Otto", ("3H", "KS", "KC"), 0, "3H", 1),
        ("Otto", ("3C", "3H", "KC"), 1, "3H", 0),
        ("Mabel", ("R1", "GS", "BS", "YS"), 0, "R1", 1),
    ],
)
def test_a_goal_counts_only_what_it_says(host, hands, turn, moves, count):
    rung = rung_hosted_by(host)
    top = {"one": "R5", "eights": "5H"}[rung.game.key]
    start = position(*hands, game=rung.game.key, discard=top, turn=turn).setup.position
    match = Match(Setup(rung.game, len(hands), rung.target, 0, start, rung.rules))
    play(match, *(move if move[0].islower() else f"play {move}" for move in moves.split(", ")))
    assert counts_for_goal(rung, match, 0) == [count]


def test_stars_add_up_over_wins_and_unlock_the_prizes(paths):
    profile, chosen = Profile(paths), {"card_back": "kennel", "cloth": "kennel"}
    save_finished(profile, 1, winner=1)
    save_finished(profile, 1, origin=Origin.UNDONE)
    assert read_stars(profile.saves, ladder())[REX] == NO_STARS
    assert unearned(profile.saves, chosen) == set(chosen.items())
    hinted = save_with_goal(profile)
    hinted.record = replace(hinted.record, hinted=True)
    profile.saves.save(hinted)
    assert read_stars(profile.saves, ladder())[REX] == Stars.WIN | Stars.GOAL
    assert unearned(profile.saves, chosen) == {("cloth", "kennel")}
    save_finished(profile, 1)
    assert not unearned(profile.saves, chosen)


def test_a_result_says_only_what_is_new(paths):
    profile = Profile(paths)
    save_finished(profile, 1)
    watch = StarWatch(profile.saves, save_with_goal(profile), REX)
    assert watch.news == ("★ Win  ★ No hints  ★ Go out with an eight (new)", "Unlocked: the cloth of The Back Garden")
    unfinished = save_last_move(profile, 1)
    assert StarWatch(profile.saves, unfinished, REX).goal(unfinished.record.match.view(0)) == f"Goal: {REX.goal}"


def test_every_place_has_prizes():
    assert (USUAL, *(rung.scene for rung in ladder())) == PLACES
