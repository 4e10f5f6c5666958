from datetime import date

from lastcard.coach.puzzles.collection import puzzle_of, shipped
from lastcard.engine.moves import DECLARE, DRAW
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.profile import counting
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.ui.table.hand import HandCard
from tests.support.pilot import playing
from tests.support.puzzles import line_of, puzzles_in, save_a_match_with_a_blunder, turns_of
from tools.setups import prepare_home


def title_of(puzzle):
    return f"Puzzle {puzzle.number}, {puzzle.grade}"


def place_of(player, card):
    return [held.card for held in player.app.screen.state.hand.cards].index(card)


async def click_the_answer(player, puzzle):
    await player.see("What is the best move?")
    for view, move in turns_of(puzzle):
        await player.until(lambda view=view: player.app.screen.state.turn.view == view)
        if move == DRAW:
            await player.click("DRAW")
            continue
        if DECLARE in view.legal:
            await player.click("ONE")
            await player.see("ONE declared")
        card = next(card for card in player.app.screen.query(HandCard) if card.place == place_of(player, move.card))
        await player.mouse(1, -1, at=(card.region.x + 1, card.region.y + 3))
        if move.named_suit:
            await player.click(view.deck.suits[move.named_suit].name.upper())
    await player.see("The best line!" if line_of(puzzle)[1:] else "The best move!")


async def test_a_newcomer_solves_a_puzzle_by_mouse_and_goes_on_after_quitting():
    first, second, *_ = puzzles_in("chain")
    async with playing(PuzzleSet.read("chain")) as player:
        await player.see(title_of(first))
        await click_the_answer(player, first)
        await player.see("Idea:")
        await player.click("NEXT")
        await player.see(title_of(second))
        await player.until(user_paths().puzzles.exists)
    async with playing(PuzzleSet.read("chain")) as player:
        await player.see(title_of(second))
        await player.click("Back")
        await player.see(f"1 of {len(shipped())}")


async def test_the_puzzle_of_the_day_is_first_on_the_list(monkeypatch):
    monkeypatch.setattr(counting, "today", lambda: date(2027, 1, 1))
    prepare_home()
    async with playing() as player:
        await player.click("Today: new")
        await player.click("SOLVE")
        await player.see("Show me")
        await click_the_answer(player, puzzle_of(counting.today()))
        await player.click("DONE")
        await player.see("Puzzle of the day solved")


async def test_the_preview_is_not_rebuilt_for_the_same_puzzle():
    prepare_home()
    async with playing() as player:
        await player.click("Today: new")
        await player.see("SOLVE")
        solve = player.app.screen.query_one("Preview KeyButton")
        await player.press("f1")
        await player.press("escape")
        await player.see("SOLVE")
        assert solve.is_attached


async def test_a_missed_puzzle_waits_for_a_second_chance():
    puzzle = puzzles_in("draws")[0]
    async with playing(PuzzleSet.read("draws")) as player:
        await player.see("drew on")
        await player.press("d")
        await player.see("Not that one")
        await player.press("i")
        await player.see("Best: play")
        await player.press("escape")
        await player.see("Second chances 1 waiting")
        await player.click("Second chances")
        await player.see("Show me")
        await click_the_answer(player, puzzle)
        await player.press("n")
        await player.see("That was the last one")
        assert player.app.profile.puzzles.results == {puzzle.key: "solved"}


async def test_a_mistake_of_a_finished_match_is_put_right_by_keys():
    prepare_home()
    profile = Profile(user_paths())
    save_a_match_with_a_blunder(profile)
    async with playing(profile=profile) as player:
        await player.press("p")
        await player.see("From your own play 1 waiting")
        await player.press("down", "enter")
        await player.see("Show me")
        await player.press("o", str(place_of(player, "RS") + 1))
        await player.see("That mistake is put right")
        await player.press("escape")
        await player.see("From your own play none waiting")
