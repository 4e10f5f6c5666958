"""A newcomer's way to the table, and what saves them time there."""

from datetime import date

from lastcard.games import GAMES
from lastcard.play.starting import NewMatch, deal_quick_match
from lastcard.play.table.policy import ReplayOf
from lastcard.profile import counting
from lastcard.profile.profile import Profile
from lastcard.ui.messages import Go
from lastcard.ui.table.hand import HandCard
from tests.support.pilot import playing
from tools.setups import prepare_home, saved, saved_moves


async def click_a_card_that_fits(player):
    await player.see("Your turn")
    await player.settle()  # The cut's sheet covers the cards until the next layout.
    cards = player.app.screen.state.hand.cards
    place = next(place for place, held in enumerate(cards) if held.playable and not held.card.startswith("W"))
    card = next(card for card in player.app.screen.query(HandCard) if card.place == place)
    await player.until(lambda: card.region.area)
    region = card.region
    await player.mouse(1, -1, at=(region.x + 1, region.bottom - 3))
    await player.until(lambda: f"play {cards[place].card}" in saved_moves())


async def test_two_clicks_play_a_card_from_a_first_launch(paths, monkeypatch):
    monkeypatch.setattr(NewMatch, "seeded", lambda wanted: NewMatch(wanted.game, seed=4))
    async with playing() as player:
        await player.click("QUICK")
        await click_a_card_that_fits(player)
    assert (saved().mode, saved().match.game.key) == ("quick", "one")
    assert not paths.settings.exists() and Profile(paths).registration.registered is None


async def test_a_resumed_quick_match_takes_the_mouse_and_keeps_a_pause_of_its_own(paths):
    prepare_home(registered=False, pause=5, verify=True)
    settings = paths.settings.read_text()
    profile = Profile(paths)
    profile.saves.save(deal_quick_match(profile, NewMatch(GAMES["one"], seed=4)))
    async with playing() as player:
        await player.click("RESUME")
        await player.see("Your turn")
        await player.press("plus")
        await player.see("Pause: 2 seconds")
        await click_a_card_that_fits(player)
    assert paths.settings.read_text() == f"{settings}quick_pause = 2\n"


async def test_the_daily_match_and_its_replay_take_the_mouse_unregistered(paths, monkeypatch):
    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 1))
    prepare_home(registered=False, verify=True)
    async with playing() as player:
        await player.click("DAILY")
        await click_a_card_that_fits(player)
        player.app.post_message(Go(ReplayOf(saved())))
        await player.click("Back")
        await player.see("Undo")
    assert Profile(paths).saves.summaries()[0].outcome == "unfinished, daily"


def test_the_mouse_is_locked_only_once_registration_is_declined(paths):
    profile = Profile(paths)
    assert profile.in_force(GAMES["one"]).mouse
    profile.register(False)
    assert not profile.in_force(GAMES["one"]).mouse


async def test_one_click_draws_until_a_card_fits_and_d_draws_one(table):
    async with table("B1 B2 B3", draw="Y1 Y2 G3 R9 Y4") as player:
        await player.press("d")
        await player.until(lambda: saved_moves() == ["draw"])
        await player.click("TO FIT")
        await player.until(lambda: player.app.shown.view.playable == {"R9"})
        await player.press("f")
        await player.see("fits already")
        assert saved_moves() == ["draw"] * 4


async def test_drawing_to_fit_stops_where_the_rules_do(table):
    async with table("B1 B2 B3", rules="draw-one") as player:
        await player.press("f")
        await player.see("You cannot draw, so pass.")
        assert saved_moves() == ["draw"]
