import pytest

from lastcard.bots.characters.ladder import ladder
from lastcard.bots.players import Player
from lastcard.engine.match import Setup
from lastcard.play.choice import Choice
from lastcard.play.circuit import Circuit
from lastcard.play.starting import deal_match
from lastcard.profile.profile import Profile
from lastcard.storage.modes import CIRCUIT
from lastcard.ui.themes import paints_of
from tests.support.climbing import climb_to, save_finished, save_last_move
from tests.support.pilot import playing
from tools.setups import prepare_home, saved


async def test_a_newcomer_begins_a_rung_by_mouse_and_resumes_it_after_a_quit():
    async with playing() as player:
        await player.see("Next: Rex")
        await player.click("CIRCUIT")
        await player.click("Gus")
        await player.click("Beat Ziggy first")
        await player.see("Beat Ziggy first.")
        await player.click("Rex ")
        await player.see("1. The Back Garden")
        await player.click("PLAY")
        await player.see("Your turn")
        held = len(player.app.shown.view.hand)
        await player.click("DRAW")
        await player.until(lambda: len(player.app.shown.view.hand) > held)
    before = saved()
    assert before.players[1] == ladder()[0].host
    async with playing(Circuit()) as player:
        await player.click("RESUME")
        await player.see("Your turn")
        assert player.app.shown.view.hand == before.match.view(0).hand


async def test_a_rung_played_from_the_deal_to_the_end_opens_the_next(paths):
    prepare_home()
    profile, rung = Profile(paths), ladder()[0]
    setup = Setup(rung.game, 2, rung.target, seed=55)
    profile.saves.save(deal_match(profile, CIRCUIT, setup, (Player("Ada"), rung.host)))
    async with playing(Circuit()) as player:
        await player.press("enter")
        for card in ("9C", "3S", "7H", "10H", "7D"):
            await player.until(lambda card=card: player.app.shown and card in player.app.shown.view.playable)
            await player.see("Your turn")
            hand = [held.card for held in Choice(player.app.shown.view).hand]
            await player.press(str(hand.index(card) + 1))
            await player.until(lambda card=card: card not in player.app.shown.view.hand)
        await player.see("Rex is beaten.")
        assert player.app.shown.remark.text == ladder()[0].parting
        await player.press("y")
        await player.see("2. The Rehearsal Garage")
        await player.see("1 of 10 won")
        await player.press("escape")
        await player.see("Next: Ziggy")


async def test_a_host_opens_a_rematch_by_remembering_the_last_one(paths):
    prepare_home(pause=9)
    save_finished(Profile(paths), 1, winner=1)
    async with playing(Circuit()) as player:
        await player.see("Against Rex: won 0, lost 1")
        await player.press("p")
        await player.see("I won last time!")
        await player.until(lambda: player.app.shown)
        assert player.app.shown.remark.text.startswith("I won last time!")


async def test_beating_the_last_rung_leads_to_the_ending(paths):
    prepare_home()
    profile = Profile(paths)
    climb_to(profile, 9)
    save_finished(profile, 10, winner=1)
    async with playing(save_last_move(profile, 10), profile=profile) as player:
        await player.press("1")
        await player.see("Collect the prize?")
        await player.press("y")
        await player.see("11 attempts")
        await player.click("NEXT")
        await player.see(ladder()[1].toast)
        await player.press("0")
        await player.click("THE END")
        await player.see("10 of 10 won")
        await player.press("e")
        await player.see(ladder()[0].toast)


async def test_the_help_explains_the_house_rules_of_the_chosen_rung():
    prepare_home()
    async with playing(Circuit(), (140, 40)) as player:
        await player.press("2", "f1")
        await player.until(lambda: "Rehearsal" not in player.text)
        await player.see("Play several cards of one number")


@pytest.mark.parametrize("size", [(80, 24), (50, 20)])
async def test_every_rung_shows_all_of_its_tell(size):
    prepare_home()
    async with playing(Circuit(), size) as player:
        for rung in ladder():
            await player.see(rung.place)
            await player.until(lambda: player.app.screen.query_one("#story").max_scroll_y == 0)
            await player.see(rung.tell.split()[-1])
            await player.press("right")


async def test_only_an_earned_prize_is_used(paths):
    prepare_home(cloth="hall")
    save_finished(Profile(paths), 1)
    async with playing(Circuit()) as player:
        await player.see("1 ★★☆")
        await player.until(lambda: paints_of(player.app).cloth == "usual")
        await player.click("Prizes")
        await player.click("The Harbour Wall")
        await player.see("Beat Gus to unlock this card back.")
        assert player.app.profile.settings.card_back == "usual"
        await player.press("up", "up", "enter")
        await player.until(lambda: paints_of(player.app).card_back == "kennel")
