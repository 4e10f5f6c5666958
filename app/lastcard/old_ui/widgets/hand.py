"""The player's cards. They overlap, then wrap, and never scroll out of reach."""

from dataclasses import dataclass
from math import ceil

from lastcard.engine.game import Game
from lastcard.old_ui.canvas import Area, Canvas
from lastcard.old_ui.widgets.cards import card_pen, paint_card
from lastcard.play.choice import HeldCard


@dataclass(frozen=True)
class Fan:
    """How a number of cards is spread out."""

    per_row: int
    rows: int
    step: int
    card_width: int
    card_height: int
    lift: bool = False
    """There is a spare row, into which playable cards rise."""
    numbered: bool = True

    @property
    def height(self) -> int:
        return self.lift + self.rows * (self.card_height + self.numbered)


def fan_out(count: int, width: int, room: int, card_width: int, card_height: int) -> Fan:
    count = max(count, 1)
    for least_step in (4, 3):
        rows = ceil(count / (width // least_step))
        if 2 * rows <= room:
            break
    per_row = ceil(count / rows) if rows == 1 or least_step == 3 else min(width // 4, 10 * ceil(count / rows / 10))
    if least_step == 3:
        return Fan(per_row, rows, 3, 3, 1, numbered=2 * rows <= room)
    step = max(4, min(card_width + 1, (width - card_width) // max(1, per_row - 1)))
    lift = rows == 1 and room >= 5
    return Fan(per_row, rows, step, card_width, min(card_height, (room - lift) // rows - 1), lift)


def key_number(index: int, count: int) -> str:
    return str(index + 1).zfill(len(str(count)))


def paint_hand(
    canvas: Canvas, top: int, fan: Fan, game: Game, cards: tuple[HeldCard, ...], cursor: int | None, shown: int
) -> list[Area]:
    """Paints the first `shown` cards, and returns where each one is."""
    left = max(0, (canvas.width - (fan.per_row - 1) * fan.step - fan.card_width) // 2)
    areas = []
    choosing = any(held.playable for held in cards)
    for index, held in enumerate(cards[:shown]):
        row, column = divmod(index, fan.per_row)
        x, y = left + column * fan.step, top + fan.lift + row * (fan.card_height + fan.numbered)
        width = min(fan.card_width, canvas.width - x)
        last = column == fan.per_row - 1 or index == len(cards) - 1
        visible = width if last else min(width, fan.step)
        raised = fan.lift and held.playable
        area = Area(x, y - raised, width if fan.card_height > 1 else max(3, visible - 1), fan.card_height)
        pen = card_pen(game, held.card, dull=choosing and not held.playable)
        paint_card(canvas, area, game, held.card, pen, chosen=index == cursor, covered=visible < width - 1)
        canvas.target(area._replace(height=area.height + raised + fan.numbered), f"card {index}")
        if held.fresh and fan.card_height > 1:
            canvas.text(x + 1, area.y, "NEW", pen)
        if fan.numbered:
            mark = "▲" if index == cursor else "*" if held.fresh and fan.card_height == 1 else ""
            number = key_number(index, len(cards))
            at = x + (min(visible, area.width) - len(number) + (fan.card_height > 1)) // 2
            lit = "bold felt_accent" if fan.lift else "bold on_accent/accent"
            canvas.text(at, y + fan.card_height, number, lit if held.playable else "felt_dim")
            canvas.text(at - 1, y + fan.card_height, mark, "bold felt_ink")
        areas.append(area)
    return areas
