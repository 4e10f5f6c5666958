import pytest

from tools.setups import saved_moves


@pytest.mark.parametrize(("answer", "line"), [("ACCEPT", "You take 4 cards"), ("CHALLENGE", "CAUGHT +4")])
async def test_accepting_and_challenging(table, answer, line):
    async with table("B1 B2", "W4 R1 G2", rules="challenge", turn=1, moves=["play W4 G"]) as player:
        await player.see("4 cards are coming your way")
        assert player.app.screen.query_one("Banner").visible
        await player.click(answer)
        await player.see(line)


@pytest.mark.parametrize("how", ["number", "seat"])
async def test_a_seven_asks_whose_hand_to_take(table, how):
    async with table("R7 B1 B2", "G1 G2", "Y9", rules="party") as player:
        await player.press("3")
        await player.see("Swap hands with whom?")
        if how == "number":
            await player.press("2")
        else:
            await player.mouse(1, -1, at=(player.lines[1].index("Otto"), 2))
        await player.see("You play R7, swap hands with Otto")


async def test_a_person_gets_a_moment_to_jump_in_even_with_no_pause(table):
    async with table("R7 B1 B2", "R7 G1 G2", "R1 Y8", rules="jump-in", turn=1, settings={"pause": 0}) as player:
        await player.see("Jump in with R7?")
        await player.press("3")
        await player.until(lambda: saved_moves()[:2] == ["play R7", "jump 0 R7"])


async def test_a_computer_jumps_in(table):
    async with table("R7 B1 B2", "G1", "R7 Y8 Y9", rules="jump-in") as player:
        await player.press("3")
        await player.see("Otto jumps in, plays R7")


async def test_the_table_says_which_score_wins_and_names_its_rules_whole(table):
    async with table(rules="winner-scores") as player:
        await player.see("highest score wins")
    async with table(rules="party", size=(60, 16)) as player:
        await player.see("Party rules")
        assert "clockwise" not in player.text and "goes next" not in player.text
    async with table("2H 3C", "4C 5C", game="eights", discard="5H", draw="", rules="action-cards") as player:
        await player.see("Action cards")
        assert player.text.upper().count("EXIT") == 1


@pytest.mark.parametrize(("kept", "size"), [("R1", (80, 24)), ("Y9", (40, 16))], ids=["bluff", "honest"])
async def test_the_challenger_is_shown_the_hand(table, kept, size):
    async with table("B1 B2", f"W4 {kept} B3", rules="challenge", turn=1, moves=["play W4 G"], size=size) as player:
        await player.click("CHALLENGE")
        await player.see(f"Mabel showed you B3 {kept}")


async def test_a_run_is_offered_and_can_be_ended(table):
    async with table("R7 B7 G7 Y1", rules="multiples", moves=["play R7"]) as player:
        await player.see("Play another 7, or pass to keep it.")
        await player.press("1", "p")
        await player.see("You play R7, play B7, stop there")


async def test_the_cards_that_answer_a_draw_two_are_named(table):
    async with table("W4 GD R1", "RD G1 G2", rules="stacking stack-four", turn=1, moves=["play RD"]) as player:
        await player.see("Pass them on with G+2 W+4")
