"""What a screen shows while it has nothing to list."""

from textual.containers import Center, Vertical
from textual.widgets import Label

from lastcard.ui.art.cards import CardSize, back_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.widgets.pictures import PictureView


class FaceDownCard(PictureView):
    """The back of a card."""

    def paint(self, paints: Paints, width: int) -> Picture:
        return back_picture(CardSize.MEDIUM, paints)


class EmptyState(Vertical):
    """A face-down card, above a heading and a line of explanation."""

    def __init__(self, heading: str, text: str) -> None:
        super().__init__(Center(FaceDownCard()), Label(heading, classes="heading"), Label(text, classes="dim"))
