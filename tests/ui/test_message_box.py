"""A message box, alone on a screen with the game's styles."""

import gc

from textual._styles_cache import StylesCache
from textual.content import Content
from textual.screen import Screen

from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from tests.support.pilot import playing

COLOURS = tuple(Answer(name, name[0].lower(), "app.bell") for name in ("BLUE", "GREEN", "RED", "YELLOW", "CANCEL"))
TURN = Prompt("Your turn", Content("Pick a card."), (Answer("DRAW", "d", "app.bell"),))


class BoxScreen(Screen):
    CSS = "MessageBox { width: 20; } MessageBox.-broad { width: 60; }"

    def compose(self):
        yield MessageBox(TURN)


async def open_box(player):
    await player.app.push_screen(BoxScreen())
    await player.see("Your turn")
    return player.app.screen.query_one(MessageBox)


async def test_every_frame_of_a_wider_prompt_with_more_answers_is_whole():
    async with playing() as player:
        box, frames = await open_box(player), []
        player.app.post_display_hook = lambda: frames.append(player.text)
        box.prompt = Prompt("Name a colour", Content("Which?"), COLOURS, focus=4, look="-broad")
        await player.until(lambda: any("CANCEL" in frame for frame in frames))
        await player.settle()
        assert {frame for frame in frames if "Name a" in frame} == {player.text}
        assert player.shows("BLUE GREEN RED YELLOW CANCEL")
        assert player.app.focused.text == "CANCEL"


async def test_the_box_grows_for_a_long_text_and_shrinks_again():
    async with playing() as player:
        box = await open_box(player)
        before = player.text
        box.prompt = Prompt(TURN.title, Content("word " * 12 + "end"), TURN.answers)
        await player.see("end", "DRAW")
        box.prompt = TURN
        await player.until(lambda: player.text == before)


async def test_the_lines_of_removed_widgets_are_not_kept():
    async with playing() as player:
        counts = []
        for _ in range(4):
            await open_box(player)
            await player.app.pop_screen()
            await player.settle()
            gc.collect()
            counts.append(sum(type(each) is StylesCache for each in gc.get_objects()))
        assert counts[-1] <= counts[1]
