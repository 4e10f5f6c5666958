import tomllib

import pytest

from tests.games.test_one import EIGHTEEN
from tests.support.screen import playing, saved_moves
from tests.support.setups import position_file, prepare_home

OTHER = "G6 G7 G8 G9"


@pytest.fixture
def table(tmp_path):
    def at(hand="W R7 B2 RS", *others, settings=None, size=(80, 24), **keys):
        prepare_home(**{"pause": 9, **(settings or {})})
        keys = {"discard": "R5", "draw": "Y1 Y2 Y3 Y4", **keys}
        return playing(position_file(tmp_path, hand, *(others or [OTHER]), **keys), size)

    return at


@pytest.mark.parametrize("keys", ["2", ("right", "right", "enter"), ("enter", "enter"), ("down", "enter")])
async def test_a_card_is_played_by_its_number_or_by_arrows(table, keys):
    async with table() as player:
        await player.press(*keys)
        await player.see("You play R7")


async def test_ten_or_more_cards_take_two_digits(table):
    async with table(EIGHTEEN, discard="B0") as player:
        await player.press("7")
        await player.see("There is no card 7")
        await player.press("0")
        await player.see("Card 0_")
        await player.press("7")
        await player.see("You play B5")


async def test_an_illegal_move_says_why(table):
    async with table("W4 R7 B2") as player:
        await player.click("W+4")
        await player.see("You hold a red card, so Wild Draw")
        await player.click("PASS")
        await player.see("Draw a card before you pass")


async def test_the_deck_draws_and_the_right_button_only_ever_passes(table):
    async with table() as player:
        await player.click("R7", button=3)
        await player.click("░")
        await player.see("NEW")
        await player.click("R7", button=3)
        await player.see("You draw 1 card, pass")
        assert saved_moves() == ["draw", "pass"]


async def test_verify_takes_no_or_the_same_card_again(table):
    async with table(settings={"verify": True}) as player:
        place = player.find("R7")
        await player.mouse(1, -1, at=place)
        await player.see("Play R7?")
        await player.click("NO")
        await player.see("Your turn")
        await player.mouse(1, -1, 1, -1, at=place)
        await player.see("You play R7")


async def test_a_wild_can_be_taken_back_and_one_declared_before_its_colour(table):
    async with table("B2 W") as player:
        await player.press("2")
        await player.matches("colour")
        await player.press("escape")
        await player.see("Your turn")
        await player.press("2", "o", "y")
        await player.see("You call ONE, play Wild, name yellow")


async def test_a_turned_up_wild_asks_for_a_colour(table):
    async with table(discard="", draw="W") as player:
        await player.click("GREEN")
        await player.see("Green  named")


async def test_input_during_a_computers_turn_plays_nothing_later(table):
    async with table() as player:
        await player.press("2", "2", "d")
        await player.see("Mabel's turn")
        await player.press("2", "d", "enter", "enter")
        await player.click("skip")
        await player.press(" ")
        await player.see("Your turn")
        assert saved_moves() == ["play R7", "play G7"]


async def test_pause_verify_and_beep_change_during_a_match(table, paths):
    async with table() as player:
        await player.press("-", "-", "+")
        await player.see("Pause: 8 seconds")
        await player.press(",", "down", "down", "y", "down", "n", "escape", "2")
        await player.see("Play R7?")
        wanted = {"pause": 8, "verify": True, "beep": False}
        await player.until(lambda: tomllib.loads(paths.settings.read_text()) == wanted)


async def test_the_end_of_a_hand_and_of_the_match(table):
    async with table("R7", "G6 GS W", "Y9") as player:
        await player.press("1")
        await player.matches("hand-over")
        await player.click("NEXT HAND")
        await player.see("hand 2")
        await player.press("t")
        await player.matches("scores")
    async with table("R7", target=10) as player:
        await player.press("1")
        await player.matches("match-over")
        await player.press("enter")
        await player.see("Parameters okay?")


async def test_a_hint_marks_its_card_and_enter_plays_it(table):
    async with table("B1 R7 G2") as player:
        await player.click("Hint")
        await player.see("Hint: play R7")
        assert "▲3" in player.text and "only card that fits" in player.text
        await player.press("enter")
        await player.see("You play R7")


async def test_a_finished_match_can_be_reviewed(table):
    async with table("R1 R2", "R9", target=1, settings={"pause": 0}) as player:
        await player.press("1")
        await player.click("REVIEW")
        await player.see("Better: declare")
        await player.press("escape")
        await player.see("Play another match?")


async def test_any_button_deals_the_next_hand(table):
    async with table("R7", settings={"pause": 0}) as player:
        await player.press("1")
        await player.see("is over")
        await player.mouse(3, -3)
        await player.see("hand 2")


async def test_enter_finishes_a_half_typed_number(table):
    async with table(EIGHTEEN, discard="B0") as player:
        await player.press("left", "0", "enter", "1", "enter")
        await player.see("You play B1")


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_eighteen_cards_and_nine_opponents_fit(table, size):
    async with table(EIGHTEEN, *(f"G{n} Y{n}" for n in range(1, 10)), draw="", discard="R4", size=size) as player:
        await player.matches(f"crowded-{size[0]}")


@pytest.mark.parametrize("key", ["q", "Q", "ctrl+c", "ctrl+q"])
async def test_quitting_asks_first(table, key):
    async with table() as player:
        await player.press(key, "2")
        await player.see("Quit Lastcard?")
        await player.press("n", "3")
        await player.see("You play red Skip")


async def test_help_and_scores_do_not_open_from_each_other(table):
    async with table() as player:
        await player.press("?", "f2")
        await player.matches("help")
        await player.press("escape", "f2", "f1")
        await player.see("Total")
        await player.press("escape")
        await player.see("Your turn")


@pytest.mark.parametrize("key", ["f1", "f2", "x", "q"])
async def test_the_game_holds_still_behind_another_screen(table, key):
    async with table(turn=1) as player:
        screen = player.app.screen
        await player.press(key)
        screen.seat.proceed(screen.update.revision)
        for _ in range(10):
            await player.settle()
        assert saved_moves() == []
        await player.press("n")
        await player.see("Your turn")


@pytest.mark.parametrize("gesture", ["x", "X", "f9", (2, -2), (1, 3, -1, -3), (3, 1, -1, -3)])
@pytest.mark.parametrize("before", ["2", "q", "?"])
async def test_the_boss_screen_hides_everything_and_gives_it_back(table, gesture, before):
    async with table(settings={"verify": True}) as player:
        await player.press(before)
        await player.see({"2": "Play R7?", "q": "Quit Lastcard?", "?": "Help:"}[before])
        shown = player.text
        for restore in (lambda: player.press("y"), lambda: player.mouse(1, -1, at=(43, 22))):
            await (player.press(gesture) if isinstance(gesture, str) else player.mouse(*gesture))
            await player.see("C:\\>")
            assert not any(word in player.text for word in ("ONE", "R7", "Mabel", "Lastcard"))
            await restore()
            await player.until(lambda: player.text == shown)
        assert saved_moves() == []
