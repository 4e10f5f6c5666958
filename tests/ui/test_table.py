import tomllib

import pytest

from lastcard.bots.learnt.evaluator import Evaluator, Valued
from lastcard.engine.moves import DRAW, Play
from tests.games.test_one import EIGHTEEN
from tools.setups import saved, saved_moves


@pytest.mark.parametrize("keys", ["2", ("right", "left", "down", "up", "enter")])
async def test_a_card_is_played_by_its_number_or_by_arrows(table, keys):
    async with table() as player:
        await player.press(*keys)
        await player.see("You play R7")


async def test_a_number_that_could_go_on_waits_and_a_wrong_one_says_so(table):
    async with table(EIGHTEEN, discard="B0") as player:
        await player.press("1")
        await player.see("Card 1_")
        await player.press("9")
        await player.see("There is no card 19")
        assert saved_moves() == []


async def test_an_illegal_move_says_why(table):
    async with table("W4 R7 B2") as player:
        await player.click("W+4")
        await player.see("You hold a red card, so Wild Draw")
        await player.press("p")
        await player.see("Draw a card before you pass")


async def test_only_possible_moves_have_buttons_and_none_changes_its_place(table):
    async with table() as player:
        places = player.find("DRAW"), player.find("QUIT")
        assert not any(word in player.lines[places[0][1]] for word in ("TO FIT", "PASS", "ONE"))
        await player.click("DRAW")
        await player.see("PASS")
        assert (player.find("DRAW"), player.find("QUIT")) == places


async def test_beside_a_wide_box_the_players_own_seat_is_whole(table):
    async with table() as player:
        await player.press("4")
        await player.see("Name a colour", "Player 1", "0 pts", "4 cards")


async def test_the_deck_draws_and_the_right_button_only_ever_passes(table):
    async with table() as player:
        await player.click("R7", button=3)
        await player.click_widget("DrawPile")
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
        await player.see("Play R7?")
        await player.mouse(1, -1, at=place)
        await player.see("You play R7")


async def test_a_wild_can_be_taken_back_and_one_declared_before_its_colour(table):
    async with table("B2 W") as player:
        await player.press("2")
        await player.see("Name a colour")
        await player.press("escape")
        await player.see("Your turn")
        await player.press("2", "o", "y")
        await player.see("You call ONE, play W, name")
        await player.see("Yellow was named")


async def test_a_turned_up_wild_asks_for_a_colour(table):
    async with table(discard="", draw="W") as player:
        await player.click("GREEN")
        await player.see("Green was named")


async def test_input_during_a_computers_turn_plays_nothing_later(table):
    async with table() as player:
        await player.press("2", "2", "d")
        await player.see("Mabel's turn")
        await player.press("2", "d", "enter", "enter")
        await player.click("R⊘")
        await player.press("space")
        await player.see("Your turn")
        assert saved_moves() == ["play R7", "play G7"]


async def test_the_pause_changes_during_a_match(table, paths):
    async with table() as player:
        await player.press("minus", "minus", "plus")
        await player.see("Pause: 8 seconds")
        await player.until(lambda: tomllib.loads(paths.settings.read_text())["pause"] == 8)


async def test_the_end_of_a_hand_and_of_the_match(table):
    async with table("R7", "G6 GS W", "Y9") as player:
        await player.press("1")
        await player.see("The lowest score wins")
        await player.see("+76 76")
        await player.see("Press any key")
        await player.click("NEXT HAND")
        await player.see("hand 2")
    async with table("R7", target=10) as player:
        await player.press("1")
        await player.see("Play another match?")
        await player.press("enter")
        await player.see("Parameters okay?")


@pytest.mark.parametrize(("verify", "keys"), [(False, ["enter"] * 3), (True, ["1", "y", "y", "n"])])
async def test_keys_meant_for_the_last_card_do_not_skip_the_result(table, monkeypatch, verify, keys):
    monkeypatch.setattr("lastcard.ui.app.RESULT_SECONDS", 60)  # A slow machine presses keys slowly.
    async with table("R7", target=10, settings={"pause": 0, "verify": verify}) as player:
        await player.press(*keys)
        await player.see("You win the match", "went out")
        assert "REVIEW" not in player.text


async def test_a_second_enter_does_not_play_the_next_turn(table):
    async with table("R1 R2 R3 R4", "RS R8 R9", discard="R5", settings={"pause": 0}) as player:
        await player.press("enter", "enter")
        await player.see("Mabel plays")
        await player.see("Your turn")
        assert "play R2" not in saved_moves()


async def test_a_press_on_the_felt_and_a_release_on_a_card_is_no_click(table):
    async with table() as player:
        await player.mouse(1, at=(2, 8))
        await player.mouse(-1, at=player.find("R7"))
        await player.press("d")
        await player.see("You draw")
        assert saved_moves() == ["draw"]


async def test_a_double_click_plays_one_card(table):
    async with table("B1 B2 RS RS YS", settings={"pause": 0}) as player:
        x, y = player.find("[3]")
        await player.mouse(1, -1, 1, -1, at=(x, y))
        await player.see("Your turn")
        await player.press("d")
        await player.see("You draw")
        assert len([move for move in saved_moves() if move.startswith("play")]) == 1


async def test_the_card_under_the_pointer_rises_and_is_explained(table):
    async with table("R7 RS B2") as player:
        x, y = player.find("R⊘")
        await player.hover((x, y + 2))
        await player.see("Red Skip: Mabel misses a turn.")
        assert player.find("R⊘") == (x, y - 1)
        await player.hover(player.find("B2"))
        await player.see("Blue 2 does not fit now.")


async def test_without_motion_a_badge_tells_the_moment(table):
    async with table("RS Y8 Y9", "G6 G7", "B6 B7") as player:
        await player.press("1")
        await player.see("SKIPPED")


async def test_with_motion_cards_fly_and_keys_do_not_wait_for_them(table):
    async with table("RD RD Y8 Y9", settings={"motion": "on"}) as player:
        await player.press("1", "1")
        await player.until(lambda: player.app.screen.query("FlyingCard"))
        await player.until(lambda: saved_moves() == ["play RD", "play RD"])
        await player.until(lambda: not player.app.screen.query("FlyingCard"))


async def test_undo_takes_back_a_move_and_its_replies(table):
    async with table("R1 B1 B2", "R7 G8 G9", settings={"pause": 0}) as player:
        await player.press("u")
        await player.see("no move to take back")
        await player.press("3")
        await player.see("Mabel plays R7")
        await player.click("Undo")
        await player.until(lambda: "R7" not in player.text)
        assert (saved_moves(), saved().practice) == ([], True)


async def test_a_hint_marks_each_card_in_a_word_and_enter_plays_it(table, monkeypatch):
    points = {Play("R7"): 9, Play("R6"): 8.9, Play("R1"): 3, DRAW: -3}
    monkeypatch.setattr(Evaluator, "ranked", lambda _: [Valued(move, worth, 0.5) for move, worth in points.items()])
    async with table("B1 R7 R6 R1 G2") as player:
        await player.click("Hint")
        await player.see("Hint: play R7")
        marks = [next(line.index(word) for line in player.lines if word in line) for word in ("weak", "good", "BEST")]
        assert [abs(x - player.find(f"[{number}]")[0]) <= 1 for number, x in enumerate(marks, 3)] == [True] * 3
        await player.see("as good to play R6", "draw: bad")
        await player.press("enter")
        await player.see("You play R7")


async def test_a_finished_match_can_be_reviewed(table):
    async with table("R1 R2", "R9", target=1, settings={"pause": 0}) as player:
        await player.press("1")
        await player.click("REVIEW")
        await player.see("Review")
        await player.press("escape")
        await player.see("Play another match?")


async def test_any_button_deals_the_next_hand(table):
    async with table("R7", settings={"pause": 0}) as player:
        await player.press("1")
        await player.see("Press any key")
        await player.mouse(3, -3)
        await player.see("hand 2")


@pytest.mark.parametrize("key", ["q", "Q", "ctrl+c", "ctrl+q"])
async def test_quitting_asks_first(table, key):
    async with table() as player:
        await player.press(key, "2")
        await player.see("Quit Lastcard?")
        await player.press("n", "3")
        await player.see("You play R⊘")


@pytest.mark.parametrize("key", ["f1", "f2", "x", "q"])
async def test_the_game_holds_still_behind_another_screen(table, key):
    async with table(turn=1) as player:
        screen = player.app.screen
        await player.press(key)
        screen.session.policy.seat.proceed(screen.shown.revision)
        for _ in range(10):
            await player.settle()
        assert saved_moves() == []
        await player.press("escape")
        await player.see("Your turn")


async def test_the_boss_screen_keeps_an_open_question_and_its_key_answers_nothing(table):
    async with table(settings={"verify": True}) as player:
        await player.press("2")
        await player.see("Play R7?")
        await player.press("x")
        await player.see("C:\\>")
        await player.press("y")
        await player.see("Play R7?")
        assert saved_moves() == []


@pytest.mark.parametrize("game", [{}, {"game": "eights", "discard": "5H", "draw": ""}])
async def test_every_button_along_the_top_can_be_pressed(table, game):
    async with table(*["7H", "2C"] * bool(game), **game) as player:
        session = player.app.screen.session
        assert all(session.can(button.action) for button in session.policy.buttons)


async def test_the_log_keeps_each_chip_whole_and_sets_no_comma_adrift(table):
    async with table("W R7 B2") as player:
        await player.press("3", "b")
        await player.see("You play W, name Blue")
        log = player.app.screen.query_one("PlayLog")
        for width in range(10, 30):
            rows = [row.plain for row in log._plays(1, width)]
            assert all(len(row) <= width for row in rows)
            assert all(any(chip in row for row in rows) for chip in (" W,", " Blue "))
