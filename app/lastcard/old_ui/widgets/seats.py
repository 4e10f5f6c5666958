"""The other players, along the top of the table in the order of play."""

from lastcard.engine.narration import plural
from lastcard.engine.scoring import same_side
from lastcard.engine.view import ONLOOKER
from lastcard.old_ui.canvas import DOUBLE, ROUND, Area, Canvas, Span, clip, line_width
from lastcard.play.seat import Update

WIDE, NARROW = 18, 8


def others(update: Update) -> list[int]:
    seats = len(update.players)
    if update.view.seat == ONLOOKER:
        return list(range(seats))
    return [(update.view.seat + step) % seats for step in range(1, seats)]


def seats_height(count: int, width: int, room: int) -> int:
    if room >= 3 and width // count >= WIDE:
        return 3
    if room >= 4 and width // count >= NARROW:
        return 4
    return 2 if room >= 2 else 1


def paint_seats(canvas: Canvas, top: int, height: int, update: Update) -> dict[int, Area]:
    seats = others(update)
    share = canvas.width // len(seats)
    gap = 3 if share >= WIDE + 6 else int(share > NARROW + 1 and height > 2)
    width = min(share - gap, 30 if height == 3 else 16)
    left = (canvas.width - len(seats) * (width + gap) + gap) // 2
    areas = {}
    for place, seat in enumerate(seats):
        area = areas[seat] = Area(left + place * (width + gap), top, width, height)
        (_paint_box if height > 2 else _paint_tag)(canvas, area, update, seat)
        if gap == 3 and place:
            canvas.text(area.x - 2, top + height // 2, "→" if update.view.direction == 1 else "←", "felt_dim")
    return areas


def _name(update: Update, seat: int) -> str:
    view = update.view
    return "+" * (view.seat != ONLOOKER and same_side(view.rules, seat, view.seat)) + update.names[seat]


def _count(update: Update, seat: int, room: int) -> Span:
    count = update.view.counts[seat]
    if count == 1 and update.view.game.words.declaration and room >= 4:
        return Span("ONE!", "bold felt_accent")
    words = plural(count, "card")
    return Span(
        words if room >= len(words) + 1 + min(count, 10) else str(count),
        "bold felt_accent" if count == 1 else "felt_ink",
    )


def _paint_box(canvas: Canvas, area: Area, update: Update, seat: int) -> None:
    x, y, width, height = area
    view, name = update.view, _name(update, seat)
    active = view.turn == seat
    canvas.box(area, "felt_accent" if active else "felt_dim", DOUBLE if active else ROUND)
    pen, score = "bold felt_accent" if active else "bold felt_ink", view.scores[seat]
    if height == 3:
        canvas.text(x + 1, y, f" {clip(name, width - 7 - len(str(score)))} · {score} ", pen)
    else:
        canvas.centre(y, [Span(clip(name, width - 2), pen)], x, width)
        canvas.centre(y + height - 1, [Span(str(score), "felt_ink")], x, width)
    margin = 1 + (width > NARROW + 1)
    start, end = x + margin, x + width - margin
    if face := update.faces[seat] if update.faces else "":
        after = canvas.text(start if height == 3 else x + (width - len(face)) // 2, y + 1, face, pen)
        start = after + 1 if height == 3 else start
    count = _count(update, seat, end - start)
    canvas.text(start, y + height - 2, "▌" * min(view.counts[seat], end - start - len(count.text) - 1), "pip")
    canvas.line(end - len(count.text), y + height - 2, [count])


def _paint_tag(canvas: Canvas, area: Area, update: Update, seat: int) -> None:
    x, y, width, height = area
    pen = "bold on_accent/accent" if update.view.turn == seat else "bold felt_ink"
    count = [_count(update, seat, width - 1 if height == 2 else 0)]
    room = width - 1 if height == 2 else width - line_width(count) - 1 - (width > 5)
    name = Span(clip(_name(update, seat), room) if room > 4 else _name(update, seat)[: max(room, 1)], pen)
    if height == 2:
        face = Span(f"{update.faces[seat]} ", "felt_ink") if update.faces else Span("")
        count = [face, *count] if line_width([face, *count]) < width else count
        canvas.centre(y, [name], x, width)
        canvas.centre(y + 1, count, x, width)
    else:
        canvas.centre(y, [name, Span(" " * (width > 5)), *count], x, width)
