"""The end of a hand: everyone's leftover cards and points."""

from collections.abc import Sequence

from lastcard.engine.narration import Narrator
from lastcard.engine.scoring import standings
from lastcard.old_ui.canvas import Line, Span, flow, pad, wrap
from lastcard.old_ui.widgets.cards import chip
from lastcard.old_ui.widgets.lettering import large
from lastcard.old_ui.widgets.sheet import centred
from lastcard.play.seat import Update

NAME, FIGURES = 11, 13


def _rows(update: Update, width: int, padded: bool) -> list[Line]:
    view, result = update.view, update.view.results[-1]
    room = width - NAME - FIGURES
    lines: list[Line] = [[Span(f"{'':{NAME}}{'Cards left':{room}}{'Hand':>6}{'Total':>7}", "felt_dim")]]
    for seat in sorted(range(len(update.players)), key=standings(view.rules, result.totals).__getitem__):
        pen = "bold felt_accent" if seat in view.winners or (seat == view.seat and not view.winners) else "felt_ink"
        cards = flow((chip(view.game, card, padded) for card in result.leftovers[seat]), room)
        first, *rest = cards or [[Span("went out", "felt_dim")]]
        gap = Span(" " * (room - sum(len(span.text) for span in first)))
        figures = Span(f"{result.points[seat]:+6}{result.totals[seat]:7}", pen)
        lines.append([Span(pad(update.names[seat], NAME), pen), *first, gap, figures])
        lines += [[Span(" " * NAME), *line] for line in rest]
    return lines


def result_lines(update: Update, postscript: Sequence[str], width: int, height: int) -> list[Line]:
    view, out = update.view, update.view.results[-1].went_out
    narrator = Narrator(view.game, update.names, view.seat)
    heading = [Span("Nobody can move", "bold felt_ink")]
    if out is not None:
        heading = [Span(f"{narrator.says(out, 'go')} out with ", "bold felt_ink"), chip(view.game, view.top)]
    head = [centred(heading, width)]
    if view.winners:
        head.append(centred([Span(f"★ {narrator.verdict(view.winners)} ★", "bold felt_accent")], width))
    head += [centred([Span(line, "felt_ink")], width) for line in ([""] * bool(postscript) + list(postscript))]
    rows = _rows(update, width, padded=True)
    if len(head) + len(rows) + 1 > height:
        rows = _rows(update, width, padded=False)
    spare = height - len(head) - len(rows)
    if spare > len(rows) + 5 * (view.seat in view.winners) + 2 * bool(update.remark):
        rows = [line for row in rows for line in ([(), row] if row[0].text.strip() and row is not rows[0] else [row])]
    if view.seat in view.winners and height - len(head) - len(rows) >= 6:
        head = [*(centred([Span(row, "felt_accent")], width) for row in large("YOU WIN!")), *head]
    said = wrap(f'{update.names[update.remark.seat]}: "{update.remark.text}"', width) if update.remark else []
    tail = [(), *(centred([Span(line, "felt_ink")], width) for line in said)]
    fits = said and len(head) + len(rows) + len(tail) < height
    return [*head, *[()] * (spare > 0), *rows, *(tail if fits else ())]
