"""What the options change in a match that is under way, and the way out of it."""

import pytest

from lastcard.games import GAMES
from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch, deal_quick_match
from lastcard.play.table import actions
from lastcard.play.table.match import MatchPolicy
from lastcard.profile.profile import Profile
from lastcard.profile.settings import for_every_match
from lastcard.storage.modes import CIRCUIT, QUICK
from tests.support.session import sitting
from tools.setups import saved, saved_moves


@pytest.mark.parametrize("mode", [QUICK, CIRCUIT])
def test_a_match_with_a_mode_is_brisk_and_unverified_until_the_player_chooses_otherwise(paths, mode):
    profile = Profile(paths)
    profile.change({"pause": 3, "verify": True})  # A first visit to the parameters stores these.
    assert (profile.in_force(ONE, mode).pause, profile.in_force(ONE, mode).verify) == (1, False)
    profile.change(for_every_match({"pause": 3, "verify": True}))
    profile.saver.flush()
    chosen = Profile(paths).in_force(ONE, mode)
    assert (chosen.pause, chosen.verify, profile.in_force(GAMES["eights"], mode).verify) == (3, True, False)


def test_the_name_is_locked_in_a_quick_match_only_once_registration_is_declined(paths):
    profile = Profile(paths)
    profile.change({"name": "Ann"})
    assert (profile.in_force(ONE, QUICK).name, profile.in_force(ONE).name) == ("Ann", "Player 1")
    profile.register(False)
    assert (profile.in_force(ONE, QUICK).name, profile.in_force(ONE, QUICK).verify) == ("Player 1", False)


def test_the_registration_follows_a_change_of_name_and_nothing_else(paths):
    profile = Profile(paths)
    profile.register(True, "Max Power")
    profile.change({"name": "", "pause": 2})
    assert profile.edition == "Registered to Max Power"
    profile.change({"name": "Ann"})
    profile.saver.flush()
    assert profile.edition == Profile(paths).edition == "Registered to Ann"


async def test_a_new_name_is_shown_and_saved_at_once(paths):
    profile = Profile(paths)
    async with sitting(MatchPolicy(profile, deal_quick_match(profile, NewMatch(ONE, 1)))) as player:
        profile.change({"name": "Ann"})
        player.session.refresh()
        await player.until(lambda: player.state.update.names[0] == "Ann")
        assert saved().players[0].name == "Ann"


async def test_escape_takes_a_card_back_and_only_then_offers_to_leave(table):
    async with table("B2 W") as player:
        assert await player.press("2", "escape") is None
        assert await player.press("escape") is actions.LEAVE


@pytest.mark.parametrize("rules", ["classic", "stacking, challenge"])
@pytest.mark.parametrize("card", ["W", "W4"])
async def test_a_last_wild_is_played_with_no_question_about_its_colour(table, card, rules):
    async with table(card, "W4 G7", rules=rules) as player:
        await player.press("1")
        assert saved_moves() == [f"play {card} R"] and player.state.turn.view.hand_over
