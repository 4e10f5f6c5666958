"""A patch of felt that shows a game off: large lettering, some of its cards, and who will sit at the table."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup, Vertical, VerticalGroup
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Label

from lastcard.bots.characters.moods import CALM
from lastcard.bots.players import Player
from lastcard.engine.cards import Deck
from lastcard.ui.art.cards import CardSize
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import CardRow, Lettering, PictureView

CARD_SIZES = (CardSize.HUGE, CardSize.LARGE, CardSize.MEDIUM)
FEWEST_CARDS = 3
MOST_CARDS = 5
LETTERING_ROWS = 3
ROWS_FOR_GAPS = 3
INK = "felt-accent"


@dataclass(frozen=True)
class Chair:
    player: Player | None = None
    """There is nobody in an empty chair."""
    look: str = ""
    """This is a CSS class: -own for the player's chair, or -kept for somebody who has not come yet."""


@dataclass(frozen=True)
class Display:
    title: str = ""
    deck: Deck | None = None
    chairs: tuple[Chair, ...] = ()
    caption: str = ""


class Portrait(PictureView):
    def __init__(self, player: Player, size: PortraitSize) -> None:
        super().__init__()
        self._player = player
        self._portrait_size = size

    def paint(self, paints: Paints, width: int) -> Picture:
        return portrait_picture(self._player, CALM, self._portrait_size, paints)


class Showcase(Vertical):
    """It gives the chairs their room first, then the title, and shows the largest cards that fit in the rest."""

    showing: reactive[Display] = reactive(Display, recompose=True)

    def __init__(self, showing: Display | None = None) -> None:
        super().__init__()
        self.set_reactive(Showcase.showing, showing or Display())

    def on_mount(self) -> None:
        """Lettering is wider in some themes than in others."""
        self.app.theme_changed_signal.subscribe(self, lambda _: self.refresh(recompose=True))

    def on_resize(self) -> None:
        self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        if not self.size:
            return
        showing = self.showing
        portrait = self._portrait_size()
        rows = self._rows_of_chairs(portrait)
        room = self.size.height - len(rows) * ((portrait.height if portrait else 0) + 1) - bool(showing.caption)

        lines, large = self._title_lines(room)
        for line in lines:
            yield Center(Lettering(line, INK, large))
            room -= word_picture(line, paints_of(self.app), INK, large).height
        if not lines:
            yield Label(showing.title, classes="title", markup=False)
            room -= 1

        sizes = [size for size in CARD_SIZES if size.height < room and self._cards_across(size) >= FEWEST_CARDS]
        if showing.deck and sizes:
            cards = _sample(showing.deck, self._cards_across(sizes[0]))
            yield Center(CardRow(showing.deck, cards, sizes[0]), classes="cards")
            room -= sizes[0].height + 1
        self.set_class(room >= ROWS_FOR_GAPS, "-roomy")
        if showing.caption:
            yield Label(showing.caption, classes="caption", markup=False)
        for row in rows:
            yield HorizontalGroup(*(_chair(chair, portrait) for chair in row), classes="chairs")

    def _cards_across(self, size: CardSize) -> int:
        return min(MOST_CARDS, (self.size.width + 1) // (size.width + 1))

    def _rows_of_chairs(self, portrait: PortraitSize | None) -> list[tuple[Chair, ...]]:
        chairs = self.showing.chairs
        across = max(1, self.size.width // _chair_width(portrait, chairs))
        return [chairs[first : first + across] for first in range(0, len(chairs), across)]

    def _portrait_size(self) -> PortraitSize | None:
        """Return None if there is room only for names. Large portraits must leave room for the title and cards."""
        lines, _ = self._title_lines(room=2 * LETTERING_ROWS)
        the_rest = len(lines) * LETTERING_ROWS + CardSize.MEDIUM.height + 2 + bool(self.showing.caption)
        for size, rows_left in ((PortraitSize.LARGE, the_rest), (PortraitSize.SMALL, LETTERING_ROWS)):
            if len(self._rows_of_chairs(size)) * (size.height + 1) + rows_left <= self.size.height:
                return size
        return None

    def _title_lines(self, room: int) -> tuple[list[str], bool]:
        """Return the title's lines and whether their lettering is large. There are none if it does not fit."""
        title = self.showing.title
        for lines, large in (([title], True), ([title], False), (title.split(), False)):
            pictures = [word_picture(line, paints_of(self.app), INK, large) for line in lines]
            height = sum(picture.height for picture in pictures)
            crowds_out_cards = large and room - height <= CardSize.MEDIUM.height
            if height <= room and not crowds_out_cards and all(p.width <= self.size.width for p in pictures):
                return lines, large
        return [], False


def _sample(deck: Deck, count: int) -> list[str]:
    """Return cards from all through the deck, so that they differ."""
    cards = list(deck.cards)
    return [cards[(len(cards) - 1) * (n + 1) // MOST_CARDS] for n in range(MOST_CARDS - count, MOST_CARDS)]


def _name(chair: Chair) -> str:
    if chair.player is None:
        return "empty"
    return f"{chair.player.name}?" if chair.look == "-kept" else chair.player.name


def _chair_width(portrait: PortraitSize | None, chairs: tuple[Chair, ...]) -> int:
    widths = [cell_len(_name(chair)) for chair in chairs]
    return max([portrait.width if portrait else 0, *widths]) + 2


def _chair(chair: Chair, portrait: PortraitSize | None) -> VerticalGroup:
    name = Label(_name(chair), classes="name", markup=False)
    classes = f"chair {chair.look}" if chair.player else "chair -empty"
    parts: list[Widget] = [name]
    if portrait:
        face = Portrait(chair.player, portrait) if chair.player else Label(classes="vacancy")
        face.styles.width, face.styles.height = portrait.width, portrait.height
        parts.insert(0, Center(face))
    group = VerticalGroup(*parts, classes=classes)
    group.styles.width = _chair_width(portrait, (chair,))
    return group
