"""The terms of a quick match, and rungs that were played under the terms of version 2.0."""

import shutil

import pytest

from lastcard.bots.characters.ladder import ladder
from lastcard.bots.learnt.network import network_for
from lastcard.bots.players import Player
from lastcard.engine.match import Setup
from lastcard.engine.moves import Play
from lastcard.games import GAMES
from lastcard.play.circuit import match_on, read_climb, rung_of
from lastcard.play.starting import NewMatch, deal_match, deal_new_match, deal_quick_match
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.storage.modes import CIRCUIT
from tests.storage.test_formats import FORMAT_1
from tools.setups import position

EIGHTS = GAMES["eights"]
RUNGS_OF_2_0 = [(1, "classic", 60), (4, "draw-three", 75), (5, "seven-cards, multiples", 75)]


def terms(saved):
    setup = saved.record.match.setup
    return setup.seats, setup.target, setup.game.rules_name(setup.rules)


@pytest.mark.parametrize(
    ("own", "flag", "rules"),
    [("classic", "", "draw-three"), ("draw-one", "", "draw-one"), ("lively", "classic", "classic")],
)
def test_quick_crazy_eights_limits_draws_unless_the_player_has_chosen_rules(paths, own, flag, rules):
    profile = Profile(paths)
    profile.change({fields.rules(EIGHTS).key: own})
    assert terms(deal_quick_match(profile, NewMatch(EIGHTS), flag)) == (3, 60, rules)


def test_a_full_match_keeps_the_classic_terms(paths):
    assert terms(deal_new_match(Profile(paths), NewMatch(EIGHTS))) == (2, 200, "classic")


def test_the_expert_knows_every_short_match(paths):
    quick = deal_quick_match(Profile(paths), NewMatch(EIGHTS)).record.match.setup
    assert network_for(EIGHTS, quick.rules, quick.seats)
    assert all(network_for(rung.game, rung.rules, len(rung.opponents) + 1) for rung in ladder())


@pytest.mark.parametrize(("number", "rules", "target"), RUNGS_OF_2_0)
def test_a_rung_begun_under_older_terms_resumes_under_them_and_stays_won(paths, number, rules, target):
    profile, rung = Profile(paths), ladder()[number - 1]
    start = position("2H", "8C 8S", game="eights", discard="5H", draw="KS").setup.position
    setup = Setup(EIGHTS, 2, target, 0, start, EIGHTS.parse_rules(rules))
    profile.saves.save(deal_match(profile, CIRCUIT, setup, (Player("Ada"), rung.host)))

    resumed = match_on(Profile(paths), rung)
    assert (rung_of(resumed.record), terms(resumed)) == (rung, (2, target, rules))
    resumed.record.match.apply(Play("2H"))
    profile.saves.save(resumed)
    assert rung in read_climb(Profile(paths)).progress.beaten


def test_rungs_that_version_2_0_saved_keep_their_places(paths):
    for name, folder in ("rung-1-won.json", "finished"), ("rung-5-unfinished.json", "unfinished"):
        (paths.matches / folder).mkdir(parents=True)
        shutil.copy(FORMAT_1 / name, paths.matches / folder)
    assert ladder()[0] in read_climb(Profile(paths)).progress.beaten
    resumed = match_on(Profile(paths), ladder()[4])
    assert (terms(resumed), len(resumed.record.match.moves[0])) == ((2, 75, "seven-cards, multiples"), 6)
