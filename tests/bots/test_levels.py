"""Every level, the hint and the review cope with any mixture of house rules."""

from random import Random

import pytest

from lastcard.bots.levels import BASELINES, LEVELS, bot_named
from lastcard.bots.players import CAST
from lastcard.coach import wording
from lastcard.coach.hints import advise
from lastcard.coach.review import review
from lastcard.engine.narration import Narrator
from lastcard.games import GAMES
from tests.engine.test_properties import random_play, seeded_match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2, 4, 5, 7, 8, 10, 11, 13, 14])
def test_levels_hints_and_reviews_work_under_house_rules(game, seed):
    for match in random_play(seeded_match(game, seed), seed, 120):
        view = match.view(match.turn)
        assert all(bot_named(name)(view, Random(0)) in view.legal for name in LEVELS + BASELINES)
        assert advise(view).move in view.legal
    result = review(match, 0)
    assert all(0 <= chance <= 1 for chance in result.chances)
    assert all("None" not in text for _, text in wording.findings(result, Narrator(match.game, CAST)))
