"""Painting one card, at any size."""

from lastcard.engine.game import Game
from lastcard.old_ui.canvas import DOUBLE, ROUND, Area, Canvas, Span, line_width
from lastcard.old_ui.widgets.lettering import large

_WORDS = {"D": "draw", "R": "rev", "S": "skip"}


def suit_pen(game: Game, key: str) -> str:
    suit = game.deck.suits.get(key)
    if suit and suit.symbol:
        return f"bold {suit.colour}_suit/paper"
    role = suit.colour[0].upper() if suit else "W"
    return f"bold on_{role}/{role}"


def card_pen(game: Game, card: str, dull: bool = False) -> str:
    pen = suit_pen(game, game.deck[card].suit)
    return pen.replace("/paper", "/dull") if dull else pen


def chip(game: Game, card: str, padded: bool = True) -> Span:
    face = game.deck[card].corner
    return Span(f" {face} " if padded else face, card_pen(game, card))


def paint_card(
    canvas: Canvas, area: Area, game: Game, card: str, pen: str = "", chosen: bool = False, covered: bool = False
) -> None:
    """A card that will be `covered` by its neighbour shows only its corner."""
    x, y, width, height = area
    facts, pen = game.deck[card], pen or card_pen(game, card)
    if height < 2 or width < 4:
        canvas.fill(area, pen)
        canvas.text(x + (width > 4), y, facts.corner, pen)
        return
    canvas.box(area, pen, DOUBLE if chosen else ROUND)
    if height == 2:
        canvas.text(x, y + 1, "│".ljust(width - 1) + "│", pen)
    canvas.text(x + 1, y + 1, facts.corner, pen)
    if height >= 5 and width >= 7 and not covered:
        if height != 6:  # There, the large sign takes the row.
            canvas.text(x + width - 1 - len(facts.corner), y + height - 2, facts.corner, pen)
        _paint_middle(canvas, area, game, card, pen)


def _paint_middle(canvas: Canvas, area: Area, game: Game, card: str, pen: str) -> None:
    facts, middle = game.deck[card], area.y + area.height // 2
    if facts.suit and (symbol := game.deck.suits[facts.suit].symbol):
        sign, caption = facts.rank, [Span(symbol, pen)]
    elif facts.wild:
        sign, caption = (
            facts.corner[1:] or "W",
            list(map(Span, "wild", (suit_pen(game, key) for key in game.deck.suits))),
        )
    else:
        sign, caption = facts.corner[1:], [Span(_WORDS.get(facts.rank, "●"), pen)]
    if area.height < 6:
        canvas.centre(middle, caption, area.x, area.width)
        return
    for y, row in enumerate(large(sign), middle - 1):
        canvas.centre(y, [Span(row, pen)], area.x, area.width)
    if len(facts.corner) + line_width(caption) < area.width - 2 and not facts.rank.isdigit():
        canvas.line(area.x + area.width - 1 - line_width(caption), area.y + 1, caption)


def paint_back(canvas: Canvas, area: Area, label: str = "") -> None:
    x, y, width, height = area
    canvas.box(area, "on_back/back")
    canvas.fill(Area(x + 1, y + 1, width - 2, height - 2), "on_back/back", "░")
    if label:
        canvas.centre(y + height // 2, [Span(f" {label} ", "bold on_W/back")], x, width)
