"""One player at the table: a portrait, a name, a score, their cards and a badge."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from lastcard.bots.players import Player
from lastcard.engine.moves import Swap
from lastcard.engine.narration import plural
from lastcard.engine.scoring import leaders, same_side
from lastcard.engine.view import ONLOOKER
from lastcard.play.seat import Update
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.pointer import LEFT
from lastcard.ui.table.badges import badge
from lastcard.ui.table.follower import Follower, QuietFollower
from lastcard.ui.widgets.pictures import PictureView

LEAST_LABEL_WIDTH = 9


def seat_name(update: Update, seat: int) -> str:
    """Return the player's name, after a plus sign if they are the viewer's partner."""
    view = update.view
    if view.seat not in (seat, ONLOOKER) and same_side(view.rules, seat, view.seat):
        return f"+{update.names[seat]}"
    return update.names[seat]


def _first_that_fits(width: int, *choices: Content) -> Content:
    return next((choice for choice in choices if choice.cell_length <= width), choices[-1].truncate(width))


def _spaced(*parts: Content) -> Content:
    return Content(" ").join([part for part in parts if part])


class Portrait(PictureView):
    mood: reactive[str] = reactive("")
    portrait_size: reactive[PortraitSize] = reactive(PortraitSize.SMALL, layout=True)

    def __init__(self, player: Player, mood: str) -> None:
        super().__init__()
        self._player = player
        self.set_reactive(Portrait.mood, mood)

    def paint(self, paints: Paints, width: int) -> Picture:
        return portrait_picture(self._player, self.mood, self.portrait_size, paints)


class SeatLabel(Follower):
    """It says as much as its size allows, from four lines down to a few letters."""

    away: reactive[bool] = reactive(False)

    def __init__(self, first: Update, seat: int) -> None:
        super().__init__(first)
        self._seat = seat

    def render(self) -> Content:
        width, height = self.size
        view = self.latest.view
        count = view.counts[self._seat]
        name, flag = self._name_tag(), self._flag()
        points = Content.styled(f"{view.scores[self._seat]} pts", "$on-felt-dim")
        number = Content(str(count))
        cards = Content(plural(count, "card"))
        cards_and_flag = _first_that_fits(width, _spaced(cards, flag), _spaced(number, flag), number)
        if height >= 4:
            lines = [_first_that_fits(width, name), points, self._backs(count, width), cards_and_flag]
        elif height == 3 and name.cell_length + points.cell_length < width and width >= 15:
            lines = [_spaced(name, points), self._backs(count, width), cards_and_flag]
        elif height == 3:
            lines = [_first_that_fits(width, name), cards_and_flag, _first_that_fits(width, points, Content())]
        elif height == 2:
            lines = [_first_that_fits(width - 1, _spaced(name, points), name), cards_and_flag]
        else:
            lines = [self._one_line(name, points, cards, number, flag)]
        return Content("\n").join(lines)

    def _one_line(self, name: Content, points: Content, cards: Content, number: Content, flag: Content) -> Content:
        view = self.latest.view
        width = self.size.width
        is_leading = leaders(view.rules, view.scores) == (self._seat,)
        standing = Content.styled("· leading", "$good") if is_leading else Content()
        short_name = name.truncate(max(1, min(name.cell_length, width - number.cell_length - 2)))
        return _first_that_fits(
            width - 1,
            _spaced(name, points, standing, Content("·"), cards, flag),
            _spaced(name, points, Content("·"), cards, flag),
            _spaced(name, cards, flag),
            _spaced(name, number, flag),
            _spaced(name, number),
            _spaced(short_name, number) if short_name.cell_length > 2 else name.truncate(2) + number,
        )

    def _name_tag(self) -> Content:
        is_to_move = self.latest.view.turn == self._seat
        return Content.styled(seat_name(self.latest, self._seat), "bold reverse $felt-accent" if is_to_move else "bold")

    def _flag(self) -> Content:
        if self.away:
            return Content.styled("away", "italic $on-felt-dim")
        if news := badge(self.latest.view, self._seat):
            ink = "$on-alert on $alert" if news.is_bad_news else "$on-accent on $accent"
            return Content.styled(f" {news.text} ", f"bold {ink}")
        return Content()

    @staticmethod
    def _backs(count: int, width: int) -> Content:
        return Content.styled("▐" * min(count, width - 1), "$back on $back-edge")


class SeatView(QuietFollower):
    @dataclass
    class Clicked(Message):
        seat: int

    def __init__(self, first: Update, seat: int) -> None:
        super().__init__(first)
        self.seat = seat
        self._portrait = Portrait(first.players[seat], first.mood_of(seat))
        self.label = SeatLabel(first, seat)

    def compose(self) -> ComposeResult:
        yield self._portrait
        yield self.label.data_bind(Follower.latest)

    def on_mount(self) -> None:
        self.watch_latest()

    def watch_latest(self) -> None:
        self._portrait.mood = self.latest.mood_of(self.seat)
        self.set_class(self._can_be_swapped_with, "-choosable")

    @property
    def _can_be_swapped_with(self) -> bool:
        return Swap(self.seat) in self.latest.view.legal

    def fit_into(self, width: int, height: int) -> None:
        """Show the largest portrait that leaves room for the label."""
        fitting = [size for size in PortraitSize if size.height <= height and size.width + LEAST_LABEL_WIDTH < width]
        self._portrait.display = bool(fitting)
        if fitting:
            self._portrait.portrait_size = max(fitting, key=lambda size: size.height)

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and self._can_be_swapped_with:
            event.stop()
            self.post_message(self.Clicked(self.seat))
