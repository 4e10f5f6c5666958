"""An important figure is shown in large letters."""

from textual.containers import Center, Vertical
from textual.widgets import Label

from lastcard.ui.widgets.pictures import Lettering


class Figure(Vertical):
    """It falls back on ordinary letters where the stylesheet finds no room."""

    def __init__(self, number: str, caption: str, ink: str = "text") -> None:
        large = Center(Lettering(number.upper(), ink))
        super().__init__(large, Label(number, classes="number"), Label(caption, classes="dim"))
