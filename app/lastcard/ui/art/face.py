"""What a card shows and in which colours, before any question of how it is painted."""

from enum import Enum, auto
from typing import NamedTuple

from lastcard.engine.cards import Deck, Suit
from lastcard.ui.art.picture import Paints

WILD = "wild"
NAMED = "named"
REVERSE = "⇄"
REVERSE_IN_TEXT = ("━━━━▶", "◀━━━━")
"""Five pixels are too few for an arrow, so a card of that size has these."""
CAPTIONS = {"⊘": "skip", REVERSE: "reverse", "+2": "draw", "+4": WILD}


class CardSize(Enum):
    """A card's width and height in cells."""

    CHIP = (4, 1)
    SMALL = (5, 3)
    MEDIUM = (7, 5)
    LARGE = (11, 8)
    HUGE = (15, 11)

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    @property
    def is_framed(self) -> bool:
        """Only the larger cards have room for a margin and round corners."""
        return self in (CardSize.LARGE, CardSize.HUGE)


class Shade(Enum):
    """The brightness of a card."""

    NORMAL = auto()
    DIM = auto()
    """The card does not fit."""
    LIT = auto()
    """The card is under the pointer."""


class Face(NamedTuple):
    """The signs and words on a card."""

    corner: str
    sign: str
    """This is the rank as the middle of the card shows it, such as "7", "+2" or "wild"."""
    caption: str
    suit: Suit | None
    """This is the card's own suit, or the one that was named when it was played."""
    wild: bool
    named: bool
    is_index: bool = False
    """The card has only its corner and any pip below that, and no picture for the next card to cut in half."""

    @property
    def pip(self) -> str:
        return self.suit.symbol if self.suit else ""

    @property
    def symbol(self) -> str:
        """Return what stands in the middle of a card that is too small for a picture."""
        return self.pip or ("★" if self.sign in (WILD, NAMED) else self.sign)

    def blank(self) -> "Face":
        """Return a face with only this one's colour, for a card of which no more than a sliver shows."""
        return Face("", "", "", self.suit, wild=False, named=False)


class Inks(NamedTuple):
    """The colours of one card in one shade."""

    body: str
    ink: str
    shadow: str
    margin: str
    on_margin: str
    edge: str
    """A thin line in this colour parts the card from the one that it overlaps."""


def face_of(deck: Deck, card: str, named_suit: str) -> Face:
    facts = deck[card]
    named = facts.wild and named_suit in deck.suits
    suit = deck.suits.get(named_suit if named else facts.suit)
    if not facts.suit:
        sign = facts.corner[1:] or WILD
    elif deck.suits[facts.suit].symbol:
        sign = facts.rank
    else:
        sign = facts.corner.removeprefix(facts.suit)
    caption = WILD if facts.wild else CAPTIONS.get(sign, "")
    if named and suit:
        caption = f"→{suit.symbol}" if suit.symbol else suit.name
        sign = NAMED if sign == WILD else sign
    return Face(facts.corner, sign, caption, suit, facts.wild, named)


def inks_of(face: Face, shade: Shade, paints: Paints) -> Inks:
    if face.suit and face.pip:
        return _paper_inks(face, face.suit, shade, paints)
    card = f"card-{face.suit.colour if face.suit else WILD}"
    dark = paints[f"{card}-dark"]
    if shade is Shade.DIM:
        margin = paints["card-margin-dim"]
        return Inks(dark, paints[f"on-{card}-dark"], dark, margin, paints["on-card-margin-dim"], margin)
    if shade is Shade.LIT:
        lit = paints["card-yellow-lit" if card == "card-yellow" else "card-lit"]
        return Inks(paints[card], paints[f"on-{card}"], dark, lit, paints["on-card-lit"], lit)
    paper = paints["card-paper"]
    return Inks(paints[card], paints[f"on-{card}"], dark, paper, paints["pip-black"], paper)


def _paper_inks(face: Face, suit: Suit, shade: Shade, paints: Paints) -> Inks:
    pip = f"pip-{suit.colour}"
    edge = paints["card-edge"]
    if shade is Shade.DIM:
        paper, ink = paints["card-paper-dim"], paints[f"{pip}-dim"]
        return Inks(paper, ink, paper, paper, ink, edge)
    paper, ink = paints["card-gilt" if face.wild else "card-paper"], paints[pip]
    if shade is Shade.LIT:
        lit = paints["card-lit"]
        return Inks(lit if face.is_index else paper, ink, lit, lit, ink, edge if face.is_index else lit)
    return Inks(paper, ink, paper, paper, ink, edge)
