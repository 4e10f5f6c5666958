import pytest
from rich.cells import cell_len

from lastcard.games import GAMES
from tests.games.test_eights import all_but
from tests.games.test_one import EIGHTEEN
from tests.support.screen import playing
from tests.support.setups import position_file, prepare_home

CROWDED = {
    "one": ((EIGHTEEN, *(f"G{n} Y{n}" for n in range(1, 10))), "R4"),
    "eights": ((all_but("5H", "KS", "QS", "JS", "AS"), "KS", "QS", "JS", "AS"), "5H"),
}


@pytest.mark.parametrize("game", GAMES)
async def test_every_card_and_seat_shows_at_every_size(tmp_path, game):
    prepare_home()
    hands, top = CROWDED[game]
    async with playing(position_file(tmp_path, *hands, game=game, discard=top)) as player:
        for size in ((40, 16), (41, 30), (59, 17), (64, 20), (72, 21), (79, 23), (100, 30), (200, 16), (200, 60)):
            await player.resize(*size)
            await player.see("Your turn")
            for number, card in enumerate(hands[0].split(), 1):
                await player.see(GAMES[game].deck[card].corner)
                await player.see(f"{number:02}")
            assert GAMES[game].deck[top].corner in player.text and "Ma" in player.text, player.text
            if size == (40, 16):
                await player.matches(f"compact-{game}")


async def test_resizing_keeps_an_open_question_even_through_the_polite_note(tmp_path):
    prepare_home(verify=True)
    async with playing(position_file(tmp_path, "R1 B2 B3", "G1", discard="R5")) as player:
        await player.press("3")
        await player.resize(30, 10)
        await player.see("A little more room")
        await player.press("y")
        await player.resize(40, 16)
        await player.see("Play R1?")


@pytest.mark.parametrize(
    ("name", "shown"),
    [("[red]x[/]", "[red]x[/]"), ("\x1b[31mx\a", "?[31mx?"), ("王" * 10, "王" * 10), ("e\u0301x", "éx")],
)
async def test_a_name_is_only_ever_text(tmp_path, name, shown):
    prepare_home(name=name)
    async with playing(position_file(tmp_path, "R1", "G1", discard="R5")) as player:
        await player.see(f"Your turn, {shown}")
        for key, wanted in (("?", "Help"), ("escape", "Your turn"), ("1", "is over"), ("t", "Hand ")):
            await player.press(key)
            await player.see(wanted)
            assert {cell_len(line) for line in player.lines} == {80}
