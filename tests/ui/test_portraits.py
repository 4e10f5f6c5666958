from itertools import combinations

import pytest
from rich.color import Color

from lastcard.bots.characters.cast import character
from lastcard.bots.characters.likenesses import pixels_of
from lastcard.bots.characters.moods import MOODS
from lastcard.bots.players import CAST, Player
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.suit_colours import DARK_OF_SIXTEEN
from lastcard.ui.themes import Depth, load_theme

CHARACTERS = [Player(name, "normal") for name in CAST]
SCRIPT = Player("Greedy", "normal", script="greedy.py")
EVERYBODY = [*CHARACTERS, SCRIPT, Player("Ada")]
PAINTS = load_theme("felt", Depth.COLOURS_256, ascii_only=False).paints
XTERM_COLOURS = {Color.from_ansi(number).get_truecolor().hex for number in range(16, 256)}


def pixels(player, mood="calm", size=PortraitSize.LARGE, paints=PAINTS):
    picture = portrait_picture(player, mood, size, paints)
    return tuple(colour for row in picture.cells for cell in row for colour in (cell.upper, cell.lower))


@pytest.mark.parametrize("size", PortraitSize)
@pytest.mark.parametrize("player", EVERYBODY, ids=lambda player: player.name)
def test_everybody_has_five_different_looks_that_fill_the_frame_in_xterm_colours(player, size):
    assert len({pixels(player, mood, size) for mood in MOODS}) == 5
    for mood in MOODS:
        rows = pixels_of(player, mood, size.name.lower())
        assert [len(row) for row in rows] == [size.width] * size.height * 2
        assert set(pixels(player, mood, size)) - {None} <= XTERM_COLOURS


@pytest.mark.parametrize("size", PortraitSize)
def test_any_two_characters_differ_in_most_of_their_pixels(size):
    for one, other in combinations([*CHARACTERS, SCRIPT], 2):
        pairs = list(zip(pixels(one, size=size), pixels(other, size=size), strict=True))
        assert sum(mine != theirs for mine, theirs in pairs) > len(pairs) / 2, (one.name, other.name)


def test_people_differ_by_name_and_keep_their_look():
    names = ["Ada", "Max", "Zoë", "日本", "../otto", "", *(f"Guest {number}" for number in range(24))]
    assert len({pixels(Player(name)) for name in names}) >= 0.9 * len(names)
    assert pixels(Player("ADA")) == pixels(Player("Ada"))


def test_a_character_keeps_its_face_from_whoever_borrows_its_name():
    assert pixels(Player("Otto")) != pixels(Player("Otto", "normal"))
    assert pixels(Player("Otto", "normal", script="otto.py")) == pixels(SCRIPT)


@pytest.mark.parametrize("size", PortraitSize)
@pytest.mark.parametrize(("depth", "ascii_only"), [(Depth.NO_COLOUR, False), (Depth.COLOURS_256, True)])
def test_without_colour_or_blocks_there_is_a_text_face(depth, ascii_only, size):
    paints = load_theme("felt", depth, ascii_only).paints

    def shown(player, mood):
        return "".join(strip.text for strip in portrait_picture(player, mood, size, paints).strips).strip()

    for player in CHARACTERS:
        assert {mood: shown(player, mood) for mood in MOODS} == character(player.name).faces
    for player in EVERYBODY:
        faces = {shown(player, mood) for mood in MOODS}
        assert len(faces) == 5
        assert all(face.isascii() and len(face) == 5 for face in faces)


def test_in_sixteen_colours_a_portrait_has_only_those_and_keeps_its_moods():
    paints = load_theme("felt", Depth.COLOURS_16, ascii_only=False).paints
    sixteen = {None, "#000000", "#ffffff", *DARK_OF_SIXTEEN, *DARK_OF_SIXTEEN.values()}
    for player in EVERYBODY:
        looks = {pixels(player, mood, paints=paints) for mood in MOODS}
        assert len(looks) == 5, player.name
        assert set().union(*looks) <= sixteen
