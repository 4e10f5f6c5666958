"""Widgets that show a hand-painted picture."""

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from lastcard.engine.cards import Deck
from lastcard.ui.art.cards import CardSize, Shade, row_picture
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.themes import paints_of

NOTHING = Picture(0, 0)


class PictureView(Widget, inherit_css=False):
    """A widget that shows whatever `paint` returns. It needs none of Widget's styles, for links and scroll bars."""

    DEFAULT_CSS = "PictureView { width: auto; height: auto; }"

    def paint(self, paints: Paints, width: int) -> Picture:
        """Return the picture. A widget that only holds others has none."""
        return NOTHING

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.paint(paints_of(self.app), container.width).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.paint(paints_of(self.app), width).height

    def lines(self, width: int, height: int, under: Style) -> list[Strip]:
        return lines_of(self.paint(paints_of(self.app), width), width, range(height), under)

    def render_line(self, y: int) -> Strip:
        return self.lines(*self.size, self.visual_style.rich_style)[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        """A picture's lines are finished already, unless Textual has a frame to add or colours to take away."""
        if self.app.no_color or any(self.styles.gutter):
            return super().render_lines(crop)
        lines = self.lines(*self.size, self.visual_style.rich_style)
        return [line.crop(crop.x, crop.right) for line in lines[crop.y : crop.bottom]]


def lines_of(picture: Picture, width: int, rows: range, under: Style) -> list[Strip]:
    """Return some lines of a picture on a background. Those outside the picture are blank."""
    blank = Strip.blank(width, under)
    return [picture.strip(row, width, under) if 0 <= row < picture.height else blank for row in rows]


class CardRow(PictureView):
    """Some cards side by side, which overlap if they must."""

    def __init__(self, deck: Deck, cards: Sequence[str], size: CardSize, shades: Sequence[Shade] = ()) -> None:
        super().__init__()
        self._deck = deck
        self._cards = tuple(cards)
        self._card_size = size
        self._shades = tuple(shades)

    def paint(self, paints: Paints, width: int) -> Picture:
        return row_picture(self._deck, self._cards, self._card_size, paints, width, self._shades)


class Lettering(PictureView):
    """A word in large letters."""

    def __init__(self, text: str, ink: str, large: bool = False) -> None:
        super().__init__()
        self._text = text
        self._ink = ink
        self._large = large

    def paint(self, paints: Paints, width: int) -> Picture:
        return word_picture(self._text, paints, self._ink, self._large)
