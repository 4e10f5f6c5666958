"""The base of our widgets. When a reactive attribute changes, only the rows that differ are refreshed."""

from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar, Self, cast

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from lastcard.old_ui.canvas import Canvas
from lastcard.old_ui.palette import Palette

if TYPE_CHECKING:
    from lastcard.old_ui.app import LastcardApp


class Painted(Widget):
    PAPER: ClassVar[str] = "panel"
    ALLOW_SELECT = False

    _shown: Canvas | None = None
    _stale = False
    _palette: Palette | None = None
    _strips: dict[int, Strip]

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        old, size = self._shown, self.outer_size
        if old and (old.width, old.height) != size:
            old = None
        if old and not self._stale:
            return old
        self._stale = False
        new = self._shown = Canvas(size.width, size.height, self.PAPER)
        self.paint(new)
        if not old:
            self._strips = {}
        elif rows := [y for y in range(new.height) if (old.chars[y], old.pens[y]) != (new.chars[y], new.pens[y])]:
            self._strips = {y: strip for y, strip in self._strips.items() if y not in rows}
            super().refresh(*(Region(0, y, new.width, 1) for y in rows))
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
        if palette is not self._palette:
            self._palette, self._strips = palette, {}
        for y in range(crop.y, crop.bottom):
            if y not in self._strips:
                row = (tuple(canvas.chars[y]), tuple(canvas.pens[y])) if y < canvas.height else ((), ())
                self._strips[y] = _strip(*row, palette)
        return [self._strips[y].crop(crop.x, crop.right) for y in range(crop.y, crop.bottom)]


@lru_cache(128)
def _strip(chars: tuple[str, ...], pens: tuple[str, ...], palette: Palette) -> Strip:
    """Rows come back, as the turn goes round, and a strip remembers how it was cut and spelt."""
    segments, x = [], 0
    for pen, run in groupby(pens):
        end = x + len(list(run))
        segments.append(Segment("".join(chars[x:end]), palette[pen]))
        x = end
    return Strip(segments, x)
