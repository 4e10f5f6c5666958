"""The hand-painted pictures, as a terminal would show them."""

import string
from itertools import product

import pytest

from lastcard.games.eights import EightsRound
from lastcard.games.one import OneRound
from lastcard.ui.art.cards import (
    CardSize,
    Shade,
    back_picture,
    card_picture,
    discard_picture,
    flying_card_picture,
    row_picture,
)
from lastcard.ui.art.lettering import logo_picture, word_picture
from lastcard.ui.art.picture import Picture
from lastcard.ui.art.sprites import SHEETS, sheet
from lastcard.ui.art.table import table_picture
from lastcard.ui.themes import Depth, load_theme

ONE, EIGHTS = OneRound.deck, EightsRound.deck
TERMINALS = {
    "colour": load_theme("felt", Depth.TRUE_COLOUR, ascii_only=False).paints,
    "sixteen": load_theme("felt", Depth.COLOURS_16, ascii_only=False).paints,
    "no colour": load_theme("felt", Depth.NO_COLOUR, ascii_only=False).paints,
    "ascii": load_theme("felt", Depth.COLOURS_256, ascii_only=True).paints,
    "bare": load_theme("felt", Depth.NO_COLOUR, ascii_only=True).paints,
}
COLOUR = TERMINALS["colour"]
RED, BLUE = "#ff0000", "#0000ff"

in_every_terminal = pytest.mark.parametrize("paints", TERMINALS.values(), ids=TERMINALS)


def lines(picture):
    return [strip.text for strip in picture.strips]


def look(picture, first_row=0):
    return tuple(tuple(strip) for strip in picture.strips[first_row:])


def backgrounds(picture):
    return {segment.style.bgcolor.name for strip in picture.strips for segment in strip if segment.style.bgcolor}


def samples(paints):
    for size in CardSize:
        yield from (card_picture(ONE, card, size, paints) for card in ("R7", "GS", "YR", "BD", "W", "W4"))
        yield card_picture(EIGHTS, "QH", size, paints, Shade.DIM)
        yield discard_picture(EIGHTS, ("2C", "8S"), size, paints, "H")
        yield back_picture(size, paints, "61", lit=True)
    yield flying_card_picture(paints)
    yield table_picture(60, 15, paints, -1)
    yield word_picture("+4", paints, "alert")
    yield word_picture("YOU WIN", paints, "accent", large=True)
    yield logo_picture(paints, 120, 9)


def test_a_pasted_picture_lets_what_is_behind_it_show_and_is_cut_at_the_edge():
    behind, in_front = Picture(3, 1), Picture(4, 1)
    behind.fill(0, 0, 2, 2, RED)
    in_front.draw(["..#.", ".###"], 0, 0, {"#": BLUE})
    behind.paste(in_front, 0, 0)
    assert [(cell.upper, cell.lower) for cell in behind.cells[0]] == [(RED, RED), (RED, BLUE), (BLUE, BLUE)]


def test_transparent_cells_have_no_background():
    picture = Picture(3, 1)
    picture.set_pixel(1, 1, RED)
    assert lines(picture) == [" ▄ "]
    assert backgrounds(picture) == set()


def test_every_sprite_is_a_rectangle():
    for path in SHEETS.glob("*.txt"):
        assert [name for name, sprite in sheet(path.stem).items() if len(set(map(len, sprite))) != 1] == [], path.name


@in_every_terminal
@pytest.mark.parametrize("deck", [ONE, EIGHTS], ids=["one", "eights"])
def test_every_card_has_its_size_and_its_corner_in_the_first_four_columns(deck, paints):
    for card, size in product(deck.cards, CardSize):
        text = lines(card_picture(deck, card, size, paints))
        assert [len(line) for line in text] == [size.width] * size.height
        assert deck[card].corner in text[0][:4]


@in_every_terminal
@pytest.mark.parametrize("size", CardSize)
def test_each_shade_looks_different(size, paints):
    for deck, card in [(ONE, "R7"), (ONE, "W"), (EIGHTS, "KS")]:
        assert len({look(card_picture(deck, card, size, paints, shade)) for shade in Shade}) == len(Shade)


@pytest.mark.parametrize("size", [CardSize.MEDIUM, CardSize.LARGE, CardSize.HUGE])
def test_cards_can_be_told_apart_without_their_corners(size):
    assert len({look(card_picture(ONE, card, size, COLOUR), first_row=1) for card in ONE.cards}) == len(ONE.cards)
    cards = ["2C", "2D", "2S", "2H", "8S", "JS", "QS", "KS"]
    assert len({look(card_picture(EIGHTS, card, size, COLOUR), first_row=1) for card in cards}) == len(cards)


@pytest.mark.parametrize("size", CardSize)
def test_a_played_wild_takes_the_named_colour_and_no_other_card_does(size):
    assert COLOUR["card-blue"] in backgrounds(card_picture(ONE, "W4", size, COLOUR, named_suit="B"))
    assert COLOUR["card-wild"] not in backgrounds(card_picture(ONE, "W4", size, COLOUR, named_suit="B"))
    assert look(card_picture(ONE, "R7", size, COLOUR, named_suit="B")) == look(card_picture(ONE, "R7", size, COLOUR))


@in_every_terminal
@pytest.mark.parametrize("size", [CardSize.SMALL, CardSize.MEDIUM, CardSize.LARGE, CardSize.HUGE])
def test_a_played_eight_shows_the_named_suit(size, paints):
    assert "♥" in "".join(lines(card_picture(EIGHTS, "8S", size, paints, named_suit="H")))


@in_every_terminal
def test_a_fanned_row_fits_and_shows_every_corner_with_an_edge_before_it(paints):
    cards = ("R1", "R2", "RD", "W4")
    row = row_picture(ONE, cards, CardSize.MEDIUM, paints, 19)
    top = lines(row)[0]
    assert row.width == 19
    for place, card in enumerate(cards):
        assert top[place * 4] != " "
        assert top[place * 4 + 1 :].startswith(ONE[card].corner)


@in_every_terminal
@pytest.mark.parametrize("size", CardSize)
def test_the_discard_pile_names_only_its_top_card(size, paints):
    pile = discard_picture(ONE, ("Y1", "G2", "B3", "R5"), size, paints, "")
    assert pile.height == size.height
    assert pile.width <= size.width + 4
    assert [character for character in lines(pile)[0] if character.isalnum()] == ["R", "5"]


@in_every_terminal
@pytest.mark.parametrize("size", CardSize)
def test_the_back_shows_its_label(size, paints):
    assert "108" in lines(back_picture(size, paints, "108"))[size.height // 2]


@pytest.mark.parametrize("terminal", ["ascii", "bare"])
def test_an_ascii_terminal_gets_only_signs_that_have_a_stand_in(terminal):
    text = "".join(line for picture in samples(TERMINALS[terminal]) for line in lines(picture))
    assert {character for character in text if not character.isascii()} <= set("♣♦♥♠⇄⊘→★")


def test_without_colour_nothing_has_a_colour():
    segments = [segment for picture in samples(TERMINALS["no colour"]) for strip in picture.strips for segment in strip]
    assert {(segment.style.color, segment.style.bgcolor) for segment in segments} == {(None, None)}


@pytest.mark.parametrize(("theme", "large"), list(product(["felt", "dos", "amiga"], [False, True])))
def test_every_letter_has_a_shape_of_its_own(theme, large):
    paints = load_theme(theme, Depth.TRUE_COLOUR, ascii_only=False).paints
    characters = string.ascii_uppercase + "123456789+!- "
    pictures = [word_picture(character, paints, "accent", large) for character in characters]
    assert len({look(picture) for picture in pictures}) == len(characters)
    assert {picture.height for picture in pictures} == {4 if large else 3}


@pytest.mark.parametrize("theme", ["felt", "dos", "amiga"])
@pytest.mark.parametrize(("width", "height"), [(24, 1), (38, 3), (60, 4), (78, 5), (87, 7), (136, 9)])
def test_the_logo_fits_its_room(theme, width, height):
    for depth, ascii_only in product([Depth.TRUE_COLOUR, Depth.NO_COLOUR], [False, True]):
        logo = logo_picture(load_theme(theme, depth, ascii_only).paints, width, height)
        assert 0 < logo.width <= width
        assert 0 < logo.height <= height


def test_the_table_is_felt_in_the_middle_and_transparent_in_the_corners():
    table = table_picture(100, 24, COLOUR, 0)
    assert table.cells[12][50].upper == COLOUR["felt-light"]
    assert table.cells[0][0].upper is None


@pytest.mark.parametrize(("direction", "arrows"), [(1, "▶◀"), (-1, "▼▲"), (0, "")])
def test_the_table_shows_the_direction_of_play(direction, arrows):
    text = "".join(lines(table_picture(100, 24, COLOUR, direction)))
    assert "".join(character for character in text if character in "▶◀▼▲") == arrows
