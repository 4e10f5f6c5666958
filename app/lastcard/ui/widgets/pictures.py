"""Widgets that show a hand-painted picture."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from lastcard.engine.cards import Deck
from lastcard.ui.art.cards import CardSize, Shade, row_picture
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.themes import paints_of


class PictureView(Widget, inherit_css=False):
    """A widget that shows whatever `paint` returns. It needs none of Widget's styles, for links and scroll bars."""

    DEFAULT_CSS = "PictureView { width: auto; height: auto; }"

    def paint(self, paints: Paints, width: int) -> Picture:
        raise NotImplementedError

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.paint(paints_of(self.app), container.width).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.paint(paints_of(self.app), width).height

    def render_line(self, y: int) -> Strip:
        return self.line_of(self.paint(paints_of(self.app), self.size.width), y)

    def line_of(self, picture: Picture, y: int) -> Strip:
        """Return one line of a picture on this widget's background, or a blank line outside the picture."""
        width, style = self.size.width, self.visual_style.rich_style
        return picture.strip(y, width, style) if 0 <= y < picture.height else Strip.blank(width, style)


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
