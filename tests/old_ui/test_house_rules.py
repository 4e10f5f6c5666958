import tomllib

from lastcard.games.one import ONE
from lastcard.play.starting import NewMatch
from tests.support.screen import playing, saved, saved_moves
from tests.support.setups import position_file, prepare_home


def table(folder, rules, *hands, pause=9, **keys):
    prepare_home(pause=pause)
    return playing(position_file(folder, *hands, discard="R5", rules=rules, **keys))


async def test_rules_are_chosen_by_preset_or_one_by_one_and_saved(paths):
    prepare_home(opponents=1)
    async with playing(NewMatch(ONE, 1)) as player:
        await player.press("up", "right")
        await player.see("modern")
        await player.click("HOUSE RULES")
        await player.matches("house-rules")
        await player.click("draw-to-match")
        await player.see("draw-one contradicts draw-to-match")
        await player.click("teams")
        await player.click("DONE")
        await player.click("YES")
        await player.see("Cut for dealer")
        await player.press("?")
        await player.see("share a score")
    assert tomllib.loads(paths.settings.read_text())["rules"] == "challenge, draw-one, no-limit, winner-scores, teams"
    assert saved().match.setup.seats == 4


async def test_accepting_and_challenging(tmp_path):
    for answer, line in (("ACCEPT", "You take 4 cards"), ("CHALLENGE", "Mabel gets caught bluffing")):
        async with table(tmp_path, "challenge", "B1 B2", "W4 R1 G2", turn=1, moves=["play W4 G"]) as player:
            await player.matches("challenge")
            await player.click(answer)
            await player.see(line)


async def test_a_seven_asks_whose_hand_to_take(tmp_path):
    async with table(tmp_path, "party", "R7 B1 B2", "G1 G2", "Y9") as player:
        await player.press("3")
        await player.matches("swap")
        await player.press("2")
        await player.see("You swap hands with Otto")


async def test_a_person_gets_a_moment_to_jump_in_even_with_no_pause(tmp_path):
    async with table(tmp_path, "jump-in", "R7 B1 B2", "R7 G1 G2", "R1 Y8", turn=1, pause=0) as player:
        await player.see("Jump in with R7?")
        await player.press("3")
        await player.until(lambda: saved_moves()[:2] == ["play R7", "jump 0 R7"])


async def test_a_computer_jumps_in(tmp_path):
    async with table(tmp_path, "jump-in", "R7 B1 B2", "G1", "R7 Y8 Y9") as player:
        await player.press("3")
        await player.see("Otto jumps in, plays R7")
