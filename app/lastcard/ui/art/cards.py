"""Pictures of cards, alone and together. They are cached, so a caller must not paint on them."""

from functools import lru_cache

from lastcard.engine.cards import Deck
from lastcard.ui.art.face import CardSize, Face, Shade, face_of
from lastcard.ui.art.line_cards import draw_back, draw_card
from lastcard.ui.art.painted_cards import fill_rounded, paint_back, paint_card, rule_edge
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.prizes import draw_on_back, has_drawing

__all__ = [
    "CardSize",
    "Shade",
    "back_picture",
    "card_picture",
    "discard_picture",
    "flying_card_picture",
    "index_picture",
    "row_picture",
]

PILE_STEP = 2
"""Each card under the top of the discard pile shows this many columns."""
PILE_DEPTH = 2


@lru_cache(maxsize=512)
def card_picture(
    deck: Deck,
    card: str,
    size: CardSize,
    paints: Paints,
    shade: Shade = Shade.NORMAL,
    named_suit: str = "",
    is_covered: bool = False,
) -> Picture:
    """Return a card's face. A wild card takes the suit that was named for it."""
    face = face_of(deck, card, named_suit)
    if is_covered:  # The next card would cut its caption in half.
        face = face._replace(caption="")
    return _picture_of(deck, face, size, paints, shade)


@lru_cache(maxsize=256)
def index_picture(
    deck: Deck, card: str, size: CardSize, paints: Paints, shade: Shade, is_tight: bool = True
) -> Picture:
    """Return a card as it looks in a crowd. A tight one leaves its pip out of its corner, to fit three columns."""
    face = face_of(deck, card, "")
    face = face._replace(corner=face.sign if is_tight and face.pip else face.corner, caption="", is_index=True)
    return _picture_of(deck, face, size, paints, shade)


def _picture_of(deck: Deck, face: Face, size: CardSize, paints: Paints, shade: Shade) -> Picture:
    if paints.has_pixels:
        return paint_card(deck, face, size, shade, paints)
    return draw_card(face, size, shade, paints)


@lru_cache(maxsize=16)
def back_picture(size: CardSize, paints: Paints, label: str = "", lit: bool = False) -> Picture:
    picture = paint_back(size, paints, lit) if paints.has_pixels else draw_back(size, paints, lit)
    if has_drawing(size, paints):
        draw_on_back(picture, size, paints, margin=paints["card-lit" if lit else "back-edge"])
        picture.write_centred(label, size.height - 1, paints["pip-black"], bold=True)
    elif label:
        # A card's width is odd, so a plate of odd width sits in its middle.
        plate = min(len(label) + 2 | 1, size.width - 2)
        picture.write_centred(label.center(plate), size.height // 2, paints["on-back"], paints["back"], bold=True)
    return picture


@lru_cache(maxsize=4)
def flying_card_picture(paints: Paints) -> Picture:
    """Return the little card that crosses the table to whoever draws."""
    if not paints.has_pixels:
        return back_picture(CardSize.SMALL, paints)
    picture = Picture(CardSize.SMALL.width, CardSize.SMALL.height)
    fill_rounded(picture, paints["back-edge"])
    picture.draw(("...", ".#.", ".#.", "..."), 1, 1, {".": paints["back"], "#": paints["back-pattern"]})
    return picture


@lru_cache(maxsize=16)
def discard_picture(
    deck: Deck, cards: tuple[str, ...], size: CardSize, paints: Paints, named_suit: str = ""
) -> Picture:
    """Return the last of the cards, with the ones before it showing at its right."""
    shown = cards[-1:] if size is CardSize.CHIP else cards[-1 - PILE_DEPTH :]
    beneath = shown[:-1]
    picture = Picture(size.width + PILE_STEP * len(beneath), size.height)
    for place, card in enumerate(beneath):
        picture.paste(
            _picture_of(deck, face_of(deck, card, "").blank(), size, paints, Shade.DIM),
            PILE_STEP * (len(beneath) - place),
            0,
        )
    if shown:
        picture.paste(card_picture(deck, shown[-1], size, paints, Shade.NORMAL, named_suit), 0, 0)
    if paints.has_pixels:
        for x in range(size.width, picture.width, PILE_STEP):
            rule_edge(picture, x, paints["card-edge"])
    return picture


@lru_cache(maxsize=64)
def row_picture(
    deck: Deck, cards: tuple[str, ...], size: CardSize, paints: Paints, max_width: int, shades: tuple[Shade, ...] = ()
) -> Picture:
    """Return cards side by side, overlapping as much as they must to fit."""
    if not cards:
        return Picture(0, size.height)
    gaps = len(cards) - 1
    step = max(1, min(size.width + 1, (max_width - size.width) // max(gaps, 1)))
    picture = Picture(size.width + step * gaps, size.height)
    for place, card in enumerate(cards):
        shade = shades[place] if place < len(shades) else Shade.NORMAL
        is_covered = step < size.width and place < gaps
        if is_covered and step < size.width - 1 and size is not CardSize.CHIP and face_of(deck, card, "").pip:
            face = index_picture(deck, card, size, paints, shade, is_tight=step <= len(deck[card].corner))
        else:
            face = card_picture(deck, card, size, paints, shade, is_covered=is_covered)
        picture.paste(face, place * step, 0)
    return picture
