"""The middle of the table: the deck, the top card, and what must be played on it."""

from lastcard.engine.view import View
from lastcard.old_ui.canvas import Area, Canvas, Line, Span, clip, flow, wrap
from lastcard.old_ui.widgets.cards import chip, paint_back, paint_card, suit_pen
from lastcard.play.seat import Update


def _wanted(view: View, short: bool) -> Line:
    if not view.suit:
        return [Span("No colour yet", "bold felt_ink")]
    top = view.game.deck[view.top]
    name = f"{view.deck.suits[view.suit].symbol} {view.game.deck.suits[view.suit].name.capitalize()}".strip()
    suit = Span(f" {name} ", suit_pen(view.game, view.suit))
    rank = top.corner[1:] if not view.deck.suits[view.suit].symbol else top.rank
    return [suit] if short else [suit, Span(" named" if top.wild else f" or {rank}", "bold felt_ink")]


def _direction(view: View, short: bool) -> Line:
    arrow, words = ("→", "clockwise") if view.direction == 1 else ("←", "anticlockwise")
    return [Span(arrow if short else f"{arrow} {words}", "felt_dim")]


def paint_piles(canvas: Canvas, area: Area, view: View, top: str) -> tuple[Area, Area]:
    """`top` is the card to show, which lags while another is on its way. Returns both piles' places."""
    narrow = canvas.width < 60
    if area.height < 3:
        y = area.y + area.height // 2
        deck = Span(f" Deck {view.draw_count} ", "bold on_W/back", "move draw")
        gap = Span(" ")
        canvas.centre(y, [deck, gap, chip(view.game, top), gap, *_wanted(view, narrow), gap, *_direction(view, narrow)])
        return (Area(canvas.width // 2, y, 0, 0),) * 2
    height = min(area.height, 9 if area.height > 10 else 7 if area.height > 7 else 6)
    width = {9: 13, 7: 11, 6: 11}.get(height, 9) if not narrow else 9
    y = area.y + (area.height - height) // 2
    deck_at = Area(1 if narrow else canvas.width // 2 - width - 1, y, width, height)
    top_at = deck_at._replace(x=deck_at.x + width + (1 if narrow else 2))
    if view.draw_count:
        paint_back(canvas, deck_at, str(view.draw_count))
    else:
        canvas.box(deck_at, "felt_dim")
        canvas.centre(y + height // 2, [Span("empty", "felt_dim")], deck_at.x, width)
    canvas.target(deck_at, "move draw")
    paint_card(canvas, top_at, view.game, top)
    x = top_at.x + width + (1 if narrow else 2)
    house = wrap(", ".join(rule.name for rule in view.game.rules_in_force(view.rules)), canvas.width - x - 1)
    if len(house) > height - 2:
        name = view.game.rules_name(view.rules)
        count = f"{len(view.rules) if ',' in name or name in view.rules else name} rules"
        house = [count if narrow else f"{count}: see Help"]
    notes = [_wanted(view, False), *[()] * (height - len(house) > 3), _direction(view, False)]
    notes += [[Span(line, "felt_dim", "help")] for line in house]
    for row, line in enumerate(notes, y + (height - len(notes)) // 2):
        canvas.line(x, row, line)
    return deck_at, top_at


def paint_remark(canvas: Canvas, area: Area, update: Update) -> None:
    """A speech bubble, in the space beside the deck."""
    if not update.remark or area.width < 20:
        return
    name, width = update.names[update.remark.seat], min(area.width, 34)
    lines = wrap(update.remark.text, width - 4)
    x = area.x + area.width - width
    if len(lines) + 2 > area.height:
        for y, line in enumerate(wrap(f'{name}: "{update.remark.text}"', area.width)[: area.height], area.y):
            canvas.text(area.x, y, line, "felt_ink")
        return
    top = area.y + (area.height - len(lines) - 2) // 2
    canvas.box(Area(x, top, width, len(lines) + 2), "felt_dim")
    canvas.text(x + 1, top, f" {name} ", "bold felt_accent")
    for y, line in enumerate(lines, top + 1):
        canvas.text(x + 2, y, line, "felt_ink")


def paint_cut(canvas: Canvas, update: Update) -> None:
    game, view = update.view.game, update.view
    cut = [(shown.seat, shown.card) for shown in update.cut]
    names = {seat: "You" if seat == view.seat else update.names[seat] for seat, _ in cut}
    share = min(14, canvas.width // len(update.cut))
    top = max(0, (canvas.height - 11) // 2)
    canvas.centre(
        top, [Span("Cut for dealer: the highest number deals"[: 14 if canvas.width < 44 else None], "bold felt_ink")]
    )
    if share < 8 or canvas.height < 10:
        chips = (Span(f" {names[seat]} {game.deck[card].corner} ", chip(game, card).pen) for seat, card in cut)
        for y, line in enumerate(flow(chips, canvas.width - 2), top + 2):
            canvas.centre(y, line)
        return
    width, height = (11, 7) if share >= 12 and canvas.height > 12 else (7, 5)
    left = (canvas.width - share * len(update.cut)) // 2
    for place, (seat, card) in enumerate(cut):
        x, deals = left + place * share, seat == view.dealer and not update.cut_again
        paint_card(canvas, Area(x + (share - width) // 2, top + 2, width, height), game, card, chosen=deals)
        pen = "bold felt_accent" if deals else "felt_ink"
        canvas.centre(top + 2 + height, [Span(clip(names[seat], share - 1), pen)], x, share)
        canvas.centre(top + 3 + height, [Span("dealer" * deals, pen)], x, share)
