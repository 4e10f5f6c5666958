"""The table top: it shares its height between seats, piles and hand, and moves cards between them."""

from dataclasses import dataclass

from textual.reactive import reactive
from textual.timer import Timer

from lastcard.engine.events import Dealt, Drew, Played
from lastcard.engine.view import ONLOOKER
from lastcard.old_ui.canvas import Area, Canvas
from lastcard.old_ui.widgets.cards import paint_back, paint_card
from lastcard.old_ui.widgets.hand import fan_out, paint_hand
from lastcard.old_ui.widgets.open_hands import open_hand_lines
from lastcard.old_ui.widgets.piles import paint_cut, paint_piles, paint_remark
from lastcard.old_ui.widgets.seats import others, paint_seats, seats_height
from lastcard.old_ui.widgets.sheet import FeltSheet
from lastcard.play.choice import HeldCard
from lastcard.play.seat import Update

FRAME_SECONDS = 0.03
KINDS: dict[type, str] = {Dealt: "deal", Drew: "draw", Played: "play"}
FRAMES = {"deal": 16, "play": 4, "draw": 3}


@dataclass(frozen=True)
class Motion:
    kind: str
    seat: int
    under: str
    """The top card until the one in flight lands."""
    frame: int = 0

    @property
    def progress(self) -> float:
        return (self.frame + 1) / (FRAMES[self.kind] + 1)


class Felt(FeltSheet):
    """At the end of a hand it shows its lines. Swapping in another widget would cost a layout, and 10 ms."""

    update: reactive[Update | None] = reactive(None)
    cards: reactive[tuple[HeldCard, ...]] = reactive(())
    cursor: reactive[int | None] = reactive(None)
    open_hands: reactive[tuple[tuple[str, ...], ...]] = reactive(())
    motion: reactive[Motion | None] = reactive(None)
    _frames: Timer | None = None

    def show(self, update: Update, moving: bool) -> None:
        under = self.update.view.top if self.update else update.view.top
        self.update = update
        self.settle()
        moves = [event for event in update.events if type(event) in KINDS]
        if moving and moves and not update.view.hand_over:
            self.motion = Motion(KINDS[type(moves[-1])], moves[-1].seat, under)
            self._frames = self.set_interval(FRAME_SECONDS, self._next_frame)

    def settle(self) -> None:
        self.motion = None
        if self._frames:
            self._frames.stop()

    def _next_frame(self) -> None:
        motion = self.motion
        if motion and motion.frame + 1 < FRAMES[motion.kind]:
            self.motion = Motion(motion.kind, motion.seat, motion.under, motion.frame + 1)
        else:
            self.settle()

    def paint(self, canvas: Canvas) -> None:
        update, motion = self.update, self.motion
        if not update or canvas.width < 20:
            return
        if update.view.hand_over:
            super().paint(canvas)
            return
        if update.cut:
            paint_cut(canvas, update)
            return
        view, width, height = update.view, canvas.width, canvas.height
        margin = int(height >= 22)
        size = (11, 9) if height >= 29 and width >= 100 else (9, 7) if height >= 22 else (7, 5)
        opponents = len(others(update))
        room = height - 7 if height >= 15 else height - 5 if len(self.cards) <= width // 4 else height - 4
        if len(self.cards) > width // 4 * (room // 2):
            room = height - 2
        fan = fan_out(len(self.cards), width, room - 2 * margin, *size)
        above = height - fan.height * (view.seat != ONLOOKER) - 2 * margin
        seats_rows = seats_height(opponents, width, above - 3 if above >= 5 else above - 1)

        if self.open_hands:
            lines = open_hand_lines(update, self.open_hands, others(update), width)
            if len(lines) >= above:  # The player's own cards join the list, to make room.
                lines, above = open_hand_lines(update, self.open_hands, [view.seat, *others(update)], width), height
            places, seats_rows = {}, min(len(lines), above - 1)
            for y, line in enumerate(lines[:seats_rows], margin):
                canvas.line(0, y, line)
        else:
            places = paint_seats(canvas, margin, seats_rows, update)
        middle = Area(0, margin + seats_rows, width, above - seats_rows)
        deck, pile = paint_piles(canvas, middle, view, motion.under if motion and motion.kind == "play" else view.top)
        if deck.width:
            paint_remark(canvas, middle._replace(x=1, width=deck.x - 2), update)
        dealing = motion.progress if motion and motion.kind == "deal" else 1
        shown = int(len(self.cards) * dealing)
        hand = paint_hand(canvas, margin + above, fan, view.game, self.cards, self.cursor, shown)
        places[view.seat] = hand[-1] if hand and dealing < 1 else Area(width // 2 - 3, margin + above, 7, 5)
        if motion and pile.width:
            self._paint_flight(canvas, motion, update, deck, pile, places)

    @staticmethod
    def _paint_flight(
        canvas: Canvas, motion: Motion, update: Update, deck: Area, pile: Area, places: dict[int, Area]
    ) -> None:
        if motion.kind == "play":
            paint_card(canvas, _between(places[motion.seat], pile, motion.progress), update.view.game, update.view.top)
        elif motion.kind == "draw":
            paint_back(canvas, _between(deck, places[motion.seat], motion.progress))
        else:
            for seat, place in places.items():
                paint_back(canvas, _between(deck, place, (motion.frame + seat) % 4 / 4))


def _between(start: Area, end: Area, progress: float) -> Area:
    def along(a: int, a_size: int, b: int, b_size: int) -> int:
        return round((a + a_size / 2) * (1 - progress) + (b + b_size / 2) * progress)

    x, y = along(start.x, start.width, end.x, end.width), along(start.y, start.height, end.y, end.height)
    return Area(x - 3, y - 2, 7, 4)
