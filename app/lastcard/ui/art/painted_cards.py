"""Cards in half-block pixels, for a terminal that has colour."""

from collections.abc import Mapping
from itertools import cycle

from lastcard.engine.cards import Deck
from lastcard.ui.art.face import REVERSE, REVERSE_IN_TEXT, WILD, CardSize, Face, Inks, Shade, inks_of
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.sprites import Sprite, sheet

SIGN_SHEETS = {CardSize.MEDIUM: "signs-medium", CardSize.LARGE: "signs-large", CardSize.HUGE: "signs-huge"}
COURT_WIDTHS = {CardSize.MEDIUM: 5, CardSize.LARGE: 9, CardSize.HUGE: 13}
HEADING = 2
"""The corner's text takes this many pixels from the top of a card."""


def paint_card(deck: Deck, face: Face, size: CardSize, shade: Shade, paints: Paints) -> Picture:
    inks = inks_of(face, shade, paints)
    picture = _blank_card(size, inks, shade)
    if face.is_index:
        _paint_index(picture, face, inks, _suit_colours(deck, shade, paints))
    elif face.sign and size is not CardSize.CHIP:
        suit_colours = _suit_colours(deck, shade, paints)
        if size is CardSize.SMALL:
            _paint_small_middle(picture, face, inks, suit_colours)
        elif face.pip:
            _paint_pip_middle(picture, face, size, inks, _court_inks(inks, paints))
        else:
            _paint_sign(picture, face, size, inks, suit_colours)
    _write_heading(picture, face, size, inks, shade)
    rule_edge(picture, 0, paints["card-edge"] if size.is_framed else inks.edge)
    if size in (CardSize.SMALL, CardSize.MEDIUM) and not (face.is_index and face.pip):
        _rule_sides(picture, inks, shade)
    return picture


def _rule_sides(picture: Picture, inks: Inks, shade: Shade) -> None:
    """Frame a card that has no margin: boldly under the cursor, and finely where it might sink into the felt."""
    if shade is Shade.NORMAL or inks.margin == inks.body:
        return
    left, right = "▌▐" if shade is Shade.LIT else "▏▕"
    for row, cells in enumerate(picture.cells):
        for x, line in ((0, left), (picture.width - 1, right)):
            if cells[x].upper == cells[x].lower == inks.body and cells[x].character in ("", "▏"):
                picture.write(line, x, row, inks.margin)


def paint_back(size: CardSize, paints: Paints, lit: bool) -> Picture:
    picture = Picture(size.width, size.height)
    width, height = size.width, size.height * 2
    if size is CardSize.CHIP:
        picture.fill(0, 0, width, height, paints["back"])
        rule_edge(picture, 0, paints["card-lit" if lit else "back-edge"])
        return picture
    fill_rounded(picture, paints["card-lit" if lit else "back-edge"])
    spacing = 3 if size.is_framed else 2
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            # Steps from the middle, across plus down, make diamonds that lie inside one another.
            steps = abs(x - width // 2) + int(abs(y - (height - 1) / 2))
            picture.set_pixel(x, y, paints["back-pattern" if steps % spacing == 0 else "back"])
    return picture


def fill_rounded(picture: Picture, colour: str) -> None:
    """Fill all of the picture but the pixel in each corner."""
    picture.fill(1, 0, picture.width - 2, picture.height * 2, colour)
    picture.fill(0, 1, picture.width, picture.height * 2 - 2, colour)


def _is_bare(size: CardSize, shade: Shade) -> bool:
    """Return whether the corner is written on the card's own colour, and not on a margin."""
    return shade is not Shade.LIT if size is CardSize.CHIP else shade is Shade.NORMAL and not size.is_framed


def _blank_card(size: CardSize, inks: Inks, shade: Shade) -> Picture:
    picture = Picture(size.width, size.height)
    width, height = size.width, size.height * 2
    if size.is_framed:
        fill_rounded(picture, inks.margin)
        picture.fill(1, HEADING, width - 2, height - HEADING - 1, inks.body)
        return picture
    picture.fill(0, 0, width, height, inks.body)
    foot = 2 if shade is Shade.LIT else 1
    picture.fill(0, height - foot, width, foot, inks.shadow if shade is Shade.NORMAL else inks.margin)
    picture.fill(0, 0, width, HEADING, inks.body if _is_bare(size, shade) else inks.margin)
    return picture


def _write_heading(picture: Picture, face: Face, size: CardSize, inks: Inks, shade: Shade) -> None:
    ink = inks.ink if _is_bare(size, shade) else inks.on_margin
    picture.write(face.corner, 1, 0, ink, bold=True)
    caption_x = size.width - len(face.caption) - (1 if size.is_framed else 0)
    if caption_x > 1 + len(face.corner):
        picture.write(face.caption, caption_x, 0, ink)


def rule_edge(picture: Picture, x: int, colour: str) -> None:
    """Draw a thin line down the left of a column."""
    for row, cells in enumerate(picture.cells):
        if cells[x].upper == cells[x].lower:
            picture.write("▏", x, row, colour)


def _suit_colours(deck: Deck, shade: Shade, paints: Paints) -> dict[str, str]:
    """Return the inks of the wild sign, which shows every colour of the deck."""
    suffix = "-dark" if shade is Shade.DIM else ""
    suits = cycle(deck.suits.values())
    return {letter: paints[f"card-{next(suits).colour}{suffix}"] for letter in "abcd"}


def _paint_index(picture: Picture, face: Face, inks: Inks, suit_colours: Mapping[str, str]) -> None:
    if face.pip:
        picture.write(face.pip, 1, 1, inks.ink)
    elif face.wild:
        picture.draw(("ab", "ab", "dc", "dc"), 1, HEADING + 1, suit_colours)
    else:
        picture.write(face.sign, 1, picture.height // 2, inks.ink, bold=True)


def _paint_small_middle(picture: Picture, face: Face, inks: Inks, suit_colours: Mapping[str, str]) -> None:
    if face.sign == WILD:
        picture.draw(("a.b", "d.c"), 1, HEADING, suit_colours)
    else:
        picture.write_centred(face.symbol, 1, inks.ink, bold=True)


def _draw_in_middle(picture: Picture, sprite: Sprite, inks: Mapping[str, str], drop: int = 0) -> None:
    room = picture.height * 2 - HEADING - 1
    x = (picture.width - len(sprite[0])) // 2
    picture.draw(sprite, x, HEADING + (room - len(sprite)) // 2 + drop, inks)


def _paint_sign(picture: Picture, face: Face, size: CardSize, inks: Inks, suit_colours: Mapping[str, str]) -> None:
    sprite = sheet(SIGN_SHEETS[size]).get(face.sign)
    if sprite is None and face.sign == REVERSE:
        for row, line in zip((1, 3), REVERSE_IN_TEXT, strict=True):
            picture.write(line, 1, row, inks.ink, bold=True)
        return
    if sprite is None:
        picture.write_centred(face.sign, size.height // 2, inks.ink, bold=True)
        return
    if size.is_framed:
        _draw_in_middle(picture, sprite, {"#": inks.shadow}, drop=1)
    _draw_in_middle(picture, sprite, {"#": inks.ink, **suit_colours})
    if face.wild and not face.named and face.sign != WILD:
        _paint_colour_band(picture, size, suit_colours)


def _paint_colour_band(picture: Picture, size: CardSize, suit_colours: Mapping[str, str]) -> None:
    """Show along the foot of a card that it can be any colour."""
    margin = 1 if size.is_framed else 0
    colours = list(suit_colours.values())
    width = size.width - 2 * margin
    for x in range(width):
        picture.set_pixel(margin + x, size.height * 2 - 1 - margin, colours[x * len(colours) // width])


def _paint_pip_middle(picture: Picture, face: Face, size: CardSize, inks: Inks, court_inks: Mapping[str, str]) -> None:
    """The rank is the large thing, except on a court card, a large ace, and a card that has named a suit."""
    court = sheet("courts").get(f"{face.sign}{COURT_WIDTHS[size]}")
    rank = sheet("ranks").get(f"{face.sign}/{size.width}") or sheet(SIGN_SHEETS[size]).get(face.sign)
    large_pip = sheet(SIGN_SHEETS[CardSize.HUGE]).get(face.pip)
    pips = " ".join(face.pip * 3)
    if court and not face.named:
        _draw_in_middle(picture, court, court_inks)
    elif rank and not face.named:
        top = HEADING if size is CardSize.LARGE else HEADING + 1
        picture.draw(rank, (size.width - len(rank[0]) + 1) // 2, top, {"#": inks.ink})
        picture.write_centred(pips, size.height - (2 if size.is_framed else 1), inks.ink)
    elif large_pip and size.is_framed:
        _draw_in_middle(picture, large_pip, {"#": inks.ink})
    else:
        for row, line in enumerate((face.pip, pips, face.pip), size.height // 2 - 1):
            picture.write_centred(line, row, inks.ink)


def _court_inks(inks: Inks, paints: Paints) -> dict[str, str]:
    return {
        "#": inks.ink,
        "g": paints["court-gold"],
        "f": paints["court-face"],
        "k": paints["pip-black"],
        "r": paints["court-lips"],
        "h": paints["court-hair"],
        "w": paints["court-beard"],
    }
