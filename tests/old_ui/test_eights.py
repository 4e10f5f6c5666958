import re
import tomllib

import pytest

from lastcard.games.eights import EIGHTS
from lastcard.sound import jukebox
from tests.games.test_eights import all_but
from tests.support.screen import playing, saved_moves
from tests.support.setups import position_file, prepare_home


@pytest.fixture
def table(tmp_path):
    def at(hand="9C 8S 2H", other="3H 4H 6H", settings=None, **keys):
        prepare_home(**{"registered": False, "pause": 9, **(settings or {})})
        keys = {"discard": "5H", "draw": "KD 2C", **keys}
        return playing(position_file(tmp_path, hand, other, game="eights", **keys))

    return at


def shown_hand(player):
    faces = sorted(
        (line.index(face), face) for line in player.lines[12:14] for face in re.findall(r"│(\w+[♣♦♥♠])", line)
    )
    return " ".join(face for _, face in faces)


async def test_one_click_plays_even_when_unregistered_unless_verify_is_on(table):
    async with table() as player:
        await player.click("2♥")
        await player.see("You play 2♥")
    async with table(settings={"eights_verify": True}) as player:
        await player.click("2♥")
        await player.see("Play 2♥?")


async def test_an_eight_opens_four_suit_boxes_unless_it_is_the_last_card(table):
    async with table() as player:
        await player.press("2")
        await player.matches("suits")
        await player.press("d")
        await player.see("You play 8♠, name diamonds")
    async with table("8S") as player:
        await player.click("8♠")
        await player.see("You go out with")


@pytest.mark.parametrize("sort", [True, False], ids=["by SORT", "by the end of the turn"])
async def test_drawn_cards_join_the_end_until_sorted(table, sort):
    async with table() as player:
        await player.press("d", "d")
        await player.until(lambda: shown_hand(player) == "9♣ 8♠ 2♥ K♦ 2♣")
        await player.click("SORT" if sort else "2♥")
        await player.until(lambda: shown_hand(player) == "2♣ 9♣ K♦ 8♠" + " 2♥" * sort)
        before = player.text
        await player.click("SORT")
        assert player.text == before


async def test_every_card_of_fifty_can_be_clicked(table):
    cards = all_but("5H", "KS")
    async with table(cards, "KS", draw="", settings={"eights_verify": True}) as player:
        await player.matches("fifty")
        places = {card: player.find("│" + EIGHTS.deck[card].corner) for card in cards.split()}
        for card, (x, y) in places.items():
            await player.mouse(1, -1, at=(x + 1, y))
            await player.until(lambda card=card: any(EIGHTS.deck[card].corner in line for line in player.lines[19:22]))
        assert saved_moves() == []


@pytest.mark.parametrize("chatter", [True, False])
async def test_chatter_can_be_turned_off(table, chatter):
    async with table(other="8C", hand="2H", settings={"chatter": chatter}) as player:
        await player.press("1")
        await player.see("You go out")
        assert ('Mabel: "' in player.text) == chatter


async def test_the_base_edition_says_how_to_add_sound_and_still_remembers_a_tune(table, monkeypatch, paths):
    monkeypatch.setattr(jukebox, "find_spec", lambda name: None)
    async with table() as player:
        await player.press("m", "j")
        await player.see('pip install ".[sound]"')
        await player.click("Night Modem")
        await player.click("KEEP")
        await player.until(lambda: tomllib.loads(paths.settings.read_text()).get("tune") == "night-modem")
        assert tomllib.loads(paths.settings.read_text())["music"] is False
