"""A patch of felt that shows a game off: large lettering, some of its cards, and who will sit at the table."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from lastcard.bots.characters.moods import CALM
from lastcard.bots.players import Player
from lastcard.engine.cards import Deck
from lastcard.ui.art.cards import CardSize, row_picture
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView

CARD_SIZES = (CardSize.HUGE, CardSize.LARGE, CardSize.MEDIUM)
FEWEST_CARDS = 3
MOST_CARDS = 5
LETTERING_ROWS = 3
ROWS_FOR_GAPS = 3
INK = "felt-accent"
LOOKS = {"": "", "-own": "showcase--bright", "-kept": "showcase--dim"}
GAP = Strip.blank(0)


@dataclass(frozen=True)
class Chair:
    """A place at the table that is shown."""

    player: Player | None = None
    """There is nobody in an empty chair."""
    look: str = ""
    """This is -own for the player's chair, or -kept for somebody who has not come yet."""


@dataclass(frozen=True)
class Display:
    """The contents of a showcase."""

    title: str = ""
    deck: Deck | None = None
    chairs: tuple[Chair, ...] = ()
    caption: str = ""


class Portrait(PictureView):
    """A player's face, at rest."""

    def __init__(self, player: Player, size: PortraitSize) -> None:
        super().__init__()
        self._player = player
        self._portrait_size = size

    def paint(self, paints: Paints, width: int) -> Picture:
        return portrait_picture(self._player, CALM, self._portrait_size, paints)


class Showcase(Widget):
    """A picture of a table. The chairs get their room first, then the title, and then the largest cards that fit."""

    COMPONENT_CLASSES = {"showcase--bright", "showcase--dim"}

    showing: reactive[Display] = reactive(Display)

    def __init__(self, showing: Display | None = None) -> None:
        super().__init__()
        self.set_reactive(Showcase.showing, showing or Display())
        self._painted_for: object = None
        self._lines: list[Strip] = []

    def render_line(self, y: int) -> Strip:
        if self._painted_for != (wanted := (self.showing, self.size, paints_of(self.app))):
            self._painted_for, self._lines = wanted, self._paint(paints_of(self.app))
        y -= max(0, self.size.height - len(self._lines)) // 2
        line = self._lines[y] if 0 <= y < len(self._lines) else GAP
        return _centred(line, self.size.width).apply_style(self.visual_style.rich_style)

    def _paint(self, paints: Paints) -> list[Strip]:
        showing, portrait = self.showing, self._portrait_size()
        chairs: list[Strip] = []
        for row in self._rows_of_chairs(portrait):
            chairs += map(Strip.join, zip(*(self._chair(chair, portrait) for chair in row), strict=True))
        room = self.size.height - len(chairs) - bool(showing.caption)
        title = self._lettering(room) or [self._words(showing.title, "showcase--bright")]
        room -= len(title)
        cards = []
        sizes = [size for size in CARD_SIZES if size.height < room and self._cards_across(size) >= FEWEST_CARDS]
        if showing.deck and sizes:
            sample = _sample(showing.deck, self._cards_across(sizes[0]))
            cards = [*row_picture(showing.deck, sample, sizes[0], paints, self.size.width, ()).strips, GAP]
        gap = [GAP] if room - len(cards) >= ROWS_FOR_GAPS else []
        caption = [self._words(showing.caption, "showcase--dim"), *gap] if showing.caption else []
        return [*title, *(gap if cards or caption else []), *cards, *caption, *chairs]

    def _words(self, text: str, look: str = "") -> Strip:
        return Strip([Segment(text, self.get_component_rich_style(look) if look else None)])

    def _chair(self, chair: Chair, portrait: PortraitSize | None) -> list[Strip]:
        lines = []
        if portrait and chair.player:
            lines = portrait_picture(chair.player, CALM, portrait, paints_of(self.app)).strips
        elif portrait:
            edge, inside = "─" * (portrait.width - 2), " " * (portrait.width - 2)
            frame = [f"╭{edge}╮", *[f"│{inside}│"] * (portrait.height - 2), f"╰{edge}╯"]
            lines = [self._words(line, "showcase--dim") for line in frame]
        name = self._words(_name(chair), LOOKS[chair.look] if chair.player else "showcase--dim")
        return [_centred(line, _chair_width(portrait, (chair,))) for line in (*lines, name)]

    def _cards_across(self, size: CardSize) -> int:
        return min(MOST_CARDS, (self.size.width + 1) // (size.width + 1))

    def _rows_of_chairs(self, portrait: PortraitSize | None) -> list[tuple[Chair, ...]]:
        chairs = self.showing.chairs
        across = max(1, self.size.width // _chair_width(portrait, chairs))
        return [chairs[first : first + across] for first in range(0, len(chairs), across)]

    def _portrait_size(self) -> PortraitSize | None:
        """Return None if there is room only for names. Large portraits must leave room for the title and cards."""
        the_rest = (
            len(self._lettering(room=2 * LETTERING_ROWS)) + CardSize.MEDIUM.height + 2 + bool(self.showing.caption)
        )
        for size, rows_left in ((PortraitSize.LARGE, the_rest), (PortraitSize.SMALL, LETTERING_ROWS)):
            if len(self._rows_of_chairs(size)) * (size.height + 1) + rows_left <= self.size.height:
                return size
        return None

    def _lettering(self, room: int) -> list[Strip]:
        """Return the title in the largest letters that fit, if any do."""
        title = self.showing.title
        for lines, large in (([title], True), ([title], False), (title.split(), False)):
            pictures = [word_picture(line, paints_of(self.app), INK, large) for line in lines]
            height = sum(picture.height for picture in pictures)
            crowds_out_cards = large and room - height <= CardSize.MEDIUM.height
            if height <= room and not crowds_out_cards and all(p.width <= self.size.width for p in pictures):
                return [strip for picture in pictures for strip in picture.strips]
        return []


def _centred(line: Strip, width: int) -> Strip:
    return Strip.join([Strip.blank(max(0, width - line.cell_length) // 2), line]).adjust_cell_length(width)


def _sample(deck: Deck, count: int) -> tuple[str, ...]:
    """Return cards from all through the deck, so that they differ."""
    cards = list(deck.cards)
    return tuple(cards[(len(cards) - 1) * (n + 1) // MOST_CARDS] for n in range(MOST_CARDS - count, MOST_CARDS))


def _name(chair: Chair) -> str:
    if chair.player is None:
        return "empty"
    return f"{chair.player.name}?" if chair.look == "-kept" else chair.player.name


def _chair_width(portrait: PortraitSize | None, chairs: tuple[Chair, ...]) -> int:
    widths = [cell_len(_name(chair)) for chair in chairs]
    return max([portrait.width if portrait else 0, *widths]) + 2
