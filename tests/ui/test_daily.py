"""The daily match once it is finished, hints in a match that counts, and the rating at its end."""

import pytest

from lastcard.bots.players import line_up
from lastcard.play import daily
from lastcard.profile.counting import Origin
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from tests.support.histories import finish_the_daily
from tests.support.pilot import playing
from tools.setups import position, prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


def two_cards_from_winning(profile, **more):
    match = position("7H 7S", "2C 3C 4C", game="eights", discard="5H", draw="9D 9S 4D", target=1)
    return profile.saves.new(Record(match, line_up(["Max"], 2, "normal"), **more), Origin.DEALT)


async def test_a_finished_daily_is_shown_beside_the_experts_and_starts_nothing_unasked(paths):
    own = finish_the_daily(paths)
    expert = daily.experts_try(own)
    assert expert.match.setup == own.match.setup and expert.match.moves != own.match.moves
    async with playing() as player:
        await player.click("DAILY")
        await player.see(daily.verdict(own, expert))
        await player.see(daily.placing(own))
        await player.see(f"{expert.match.scores[0]} point")
        await player.see("1 day running")
        await player.click("COPY")
        await player.until(lambda: player.app.clipboard.splitlines() == daily.shared_lines(own))
        await player.press("w")
        await player.see("ALL HANDS")
        await player.press("escape", "escape")
        await player.see("Done: ")
        assert len(Profile(paths).saves.listed()) == 1
        await player.press("d", "p")
        await player.see("practice")
    assert Profile(paths).saves.latest_unfinished().record.practice


async def test_the_end_of_a_match_shows_the_change_of_rating(paths):
    profile = Profile(paths)
    match = position("7H", "2C", game="eights", discard="5H", target=1)
    async with playing(profile.saves.new(Record(match, line_up(["Max"], 2, "normal")), Origin.DEALT)) as player:
        await player.press("1")
        await player.see("Your Crazy Eights rating is 1517 (+17), between normal and ")


async def test_a_hint_asks_once_and_is_saved_before_it_is_shown(paths):
    profile = Profile(paths)
    async with playing(two_cards_from_winning(profile), profile=profile) as player:
        await player.press("h")
        await player.see("would not be rated")
        await player.press("enter")
        assert not Profile(paths).saves.latest_unfinished().record.hinted
        await player.click("Hint")
        await player.click("YES")
        await player.see("BEST")
        assert Profile(paths).saves.latest_unfinished().record.hinted
        await player.press("h")
        assert "Take a hint?" not in player.text
    async with playing(Profile(paths).saves.latest_unfinished()) as player:
        await player.press("h")
        await player.see("BEST")


async def test_hints_are_marked_in_the_lines_to_share(paths):
    finish_the_daily(paths, hinted=True)
    async with playing() as player:
        await player.press("d")
        await player.see("You (with hints)")
        await player.click("COPY")
        await player.until(lambda: "(with hints)\n" in player.app.clipboard)
