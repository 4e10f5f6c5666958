import re

import pytest

from lastcard.games.eights import EIGHTS
from tests.games.test_eights import all_but
from tools.autoplay import NUMBERS
from tools.setups import saved_moves


@pytest.fixture
def eights(table):
    def at(hand="9C 8S 2H", other="3H 4H 6H", settings=None, **keys):
        keys = {"discard": "5H", "draw": "KD 2C", **keys}
        return table(hand, other, game="eights", settings={"registered": False, **(settings or {})}, **keys)

    return at


def shown_hand(player):
    return " ".join(card.pose.card for card in player.app.screen.query("HandCard") if card.display)


async def test_one_click_plays_even_when_unregistered_unless_verify_is_on(eights):
    async with eights() as player:
        await player.click("2♥")
        await player.see("You play 2♥")
    async with eights(settings={"eights_verify": True}) as player:
        await player.click("2♥")
        await player.see("Play 2♥?")


async def test_an_eight_opens_four_suit_boxes_unless_it_is_the_last_card(eights):
    async with eights() as player:
        await player.press("2")
        await player.see("▶♣ CLUBS◀ ♦ DIAMONDS ♠ SPADES ♥ HEARTS")
        await player.press("d")
        await player.see("You play 8♠, name ♦ Diamonds")
    async with eights("8S") as player:
        await player.click("8♠")
        await player.see("You go out with")


async def test_where_h_names_hearts_the_prompt_says_so_and_i_gives_the_hint(eights):
    async with eights("9C 8S 3C") as player:
        await player.press("3")
        await player.see("H names hearts. For a hint, press I.")
        await player.press("i")
        await player.see("Hint: ")
        assert saved_moves() == []
        await player.press("h")
        await player.see("name ♥ Hearts")


@pytest.mark.parametrize("sort", [True, False], ids=["by SORT", "by the end of the turn"])
async def test_drawn_cards_join_the_end_until_sorted(eights, sort):
    async with eights() as player:
        await player.press("d", "d")
        await player.until(lambda: shown_hand(player) == "9C 8S 2H KD 2C")
        await player.click("SORT" if sort else "2♥")
        await player.until(lambda: shown_hand(player) == ("2C 9C KD 8S 2H" if sort else "2C 9C KD 8S"))


async def test_every_card_of_fifty_can_be_reached_by_the_pointer(eights):
    cards = all_but("5H", "KS")
    async with eights(cards, "KS", draw="") as player:
        await player.see("Your turn")
        numbers = {
            int(number[0]): (number.start(), y - 2)
            for y, line in enumerate(player.lines)
            if NUMBERS.fullmatch(line)
            for number in re.finditer(r"\d+", line)
        }
        for number, card in list(enumerate(EIGHTS.deck.sort(cards.split()), 1))[::7]:
            await player.hover(numbers[number])
            await player.see(EIGHTS.deck[card].spoken[1:])


@pytest.mark.parametrize("chatter", [True, False])
async def test_chatter_can_be_turned_off(eights, chatter):
    async with eights(other="8C", hand="2H", settings={"chatter": chatter}) as player:
        await player.press("1")
        await player.see("The lowest score wins")
        assert ('Mabel: "' in player.text) == chatter
