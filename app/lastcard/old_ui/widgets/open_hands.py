"""Everyone's cards face up, for a replay."""

from lastcard.old_ui.canvas import Line, Span, flow, pad
from lastcard.old_ui.widgets.cards import chip
from lastcard.play.seat import Update


def open_hand_lines(update: Update, hands: tuple[tuple[str, ...], ...], seats: list[int], width: int) -> list[Line]:
    label = 12 if width >= 60 else 6
    lines: list[Line] = []
    for seat in seats:
        active = seat == update.view.turn
        name = Span(
            pad("▶" * active + " " * (not active) + update.names[seat], label),
            "bold felt_accent" if active else "felt_ink",
        )
        rows = flow((chip(update.view.game, card, padded=width >= 100) for card in hands[seat]), width - label - 1)
        lines += [[Span(" " * label) if number else name, Span(" "), *row] for number, row in enumerate(rows)]
    return lines
