"""The base of our widgets. When a reactive attribute changes, only the cells that differ are sent."""

from itertools import groupby
from typing import TYPE_CHECKING, ClassVar, Self, cast

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from lastcard.ui.canvas import Canvas

if TYPE_CHECKING:
    from lastcard.ui.app import LastcardApp


class Painted(Widget):
    PAPER: ClassVar[str] = "panel"
    ALLOW_SELECT = False

    _shown: Canvas | None = None
    _stale = False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        old, size = self._shown, self.outer_size
        if old and (old.width, old.height) == size and not self._stale:
            return old
        self._stale = False
        new = self._shown = Canvas(size.width, size.height, self.PAPER)
        self.paint(new)
        if old and (old.width, old.height) == size and (regions := _differences(old, new)):
            super().refresh(*regions)
        return new

    def refresh(self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False) -> Self:
        was_stale, self._stale = self._stale, True
        if regions or layout or recompose or not self._shown:
            return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)
        if not was_stale:
            self.call_later(lambda: self.canvas)
        return self

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas, palette = self.canvas, cast("LastcardApp", self.app).palette
        strips = []
        for y in range(crop.y, crop.bottom):
            segments, x = [], 0
            for pen, run in groupby(canvas.pens[y] if y < canvas.height else ()):
                end = x + len(list(run))
                segments.append(Segment("".join(canvas.chars[y][x:end]), palette[pen]))
                x = end
            strips.append(Strip(segments, x).crop(crop.x, crop.right))
        return strips


def _differences(old: Canvas, new: Canvas) -> list[Region]:
    return [
        Region(0, y, new.width, 1)
        for y in range(new.height)
        if old.chars[y] != new.chars[y] or old.pens[y] != new.pens[y]
    ]
