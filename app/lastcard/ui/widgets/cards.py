"""Painting one card, at any size."""

from lastcard.engine.games import SUITS, SYMBOLS, Game
from lastcard.ui.canvas import DOUBLE, ROUND, Area, Canvas, Span, line_width
from lastcard.ui.widgets.lettering import large

_WORDS = {"D": "draw", "R": "rev", "S": "skip"}


def suit_pen(suit: str) -> str:
    if suit in SUITS:
        return f"bold {'red' if suit in 'DH' else 'black'}_suit/paper"
    return f"bold on_{suit}/{suit}"


def card_pen(game: Game, card: str, dull: bool = False) -> str:
    pen = suit_pen(game.cards[card].suit or "W")
    return pen.replace("/paper", "/dull") if dull else pen


def chip(game: Game, card: str, padded: bool = True) -> Span:
    face = game.cards[card].face
    return Span(f" {face} " if padded else face, card_pen(game, card))


def paint_card(
    canvas: Canvas, area: Area, game: Game, card: str, pen: str = "", chosen: bool = False, covered: bool = False
) -> None:
    """A card that will be `covered` by its neighbour shows only its corner."""
    x, y, width, height = area
    facts, pen = game.cards[card], pen or card_pen(game, card)
    if height < 2 or width < 4:
        canvas.fill(area, pen)
        canvas.text(x + (width > 4), y, facts.face, pen)
        return
    canvas.box(area, pen, DOUBLE if chosen else ROUND)
    if height == 2:
        canvas.text(x, y + 1, "│".ljust(width - 1) + "│", pen)
    canvas.text(x + 1, y + 1, facts.face, pen)
    if height >= 5 and width >= 7 and not covered:
        if height != 6:  # There, the large sign takes the row.
            canvas.text(x + width - 1 - len(facts.face), y + height - 2, facts.face, pen)
        _paint_middle(canvas, area, game, card, pen)


def _paint_middle(canvas: Canvas, area: Area, game: Game, card: str, pen: str) -> None:
    facts, middle = game.cards[card], area.y + area.height // 2
    if facts.suit in SUITS:
        sign, caption = facts.rank, [Span(SYMBOLS[facts.suit], pen)]
    elif facts.wild:
        sign, caption = facts.face[1:] or "W", list(map(Span, "wild", map(suit_pen, game.suits)))
    else:
        sign, caption = facts.face[1:], [Span(_WORDS.get(facts.rank, "●"), pen)]
    if area.height < 6:
        canvas.centre(middle, caption, area.x, area.width)
        return
    for y, row in enumerate(large(sign), middle - 1):
        canvas.centre(y, [Span(row, pen)], area.x, area.width)
    if len(facts.face) + line_width(caption) < area.width - 2 and not facts.rank.isdigit():
        canvas.line(area.x + area.width - 1 - line_width(caption), area.y + 1, caption)


def paint_back(canvas: Canvas, area: Area, label: str = "") -> None:
    x, y, width, height = area
    canvas.box(area, "on_back/back")
    canvas.fill(Area(x + 1, y + 1, width - 2, height - 2), "on_back/back", "░")
    if label:
        canvas.centre(y + height // 2, [Span(f" {label} ", "bold on_W/back")], x, width)
