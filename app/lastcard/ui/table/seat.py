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
from lastcard.ui.table.badges import badge
from lastcard.ui.table.follower import Follower, QuietFollower
from lastcard.ui.terminal.pointer import LEFT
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
    player: reactive[Player] = reactive(Player(""))

    def __init__(self, player: Player, mood: str, size: PortraitSize = PortraitSize.SMALL) -> None:
        super().__init__()
        self.set_reactive(Portrait.player, player)
        self.set_reactive(Portrait.mood, mood)
        self.set_reactive(Portrait.portrait_size, size)

    def paint(self, paints: Paints, width: int) -> Picture:
        return portrait_picture(self.player, self.mood, self.portrait_size, paints)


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
        name = self._name_tag()
        points = Content.styled(f"{view.scores[self._seat]} pts", "$on-felt-dim")
        cards_and_flag = _first_that_fits(width - 1, *self._cards_and_flag(count))
        if height >= 4:
            lines = [_first_that_fits(width, name), points, self._backs(count, width), cards_and_flag]
        elif height == 3 and name.cell_length + points.cell_length < width and width >= 15:
            lines = [_spaced(name, points), self._backs(count, width), cards_and_flag]
        elif height == 3:
            lines = [_first_that_fits(width, name), cards_and_flag, _first_that_fits(width, points, Content())]
        elif height == 2:
            lines = [_first_that_fits(width - 1, _spaced(name, points), name), cards_and_flag]
        else:
            lines = [self._one_line(name, points, count)]
        return Content("\n").join(lines)

    def _one_line(self, name: Content, points: Content, count: int) -> Content:
        view = self.latest.view
        width = self.size.width
        is_leading = leaders(view.rules, view.scores) == (self._seat,)
        standing = Content.styled("· leading", "$good") if is_leading else Content()
        tellings = self._cards_and_flag(count)
        number = tellings[-1]
        short_name = name.truncate(max(1, min(name.cell_length, width - number.cell_length - 2)))
        return _first_that_fits(
            width - 1,
            _spaced(name, points, standing, Content("·"), tellings[0]),
            _spaced(name, points, Content("·"), tellings[0]),
            *(_spaced(name, telling) for telling in tellings),
            _spaced(short_name, number) if short_name.cell_length > 2 else name.truncate(2) + number,
        )

    def _name_tag(self) -> Content:
        is_to_move = self.latest.view.turn == self._seat
        return Content.styled(seat_name(self.latest, self._seat), "bold reverse $felt-accent" if is_to_move else "bold")

    def _cards_and_flag(self, count: int) -> list[Content]:
        """Return the ways to tell the count of cards and any badge, longest first. The last only tints the count."""
        cards, number = Content(plural(count, "card")), Content(str(count))
        if self.away:
            away = Content.styled("away", "italic $on-felt-dim")
            return [_spaced(cards, away), _spaced(number, away), number]
        news = badge(self.latest.view, self._seat)
        if news is None:
            return [cards, number]
        style = "bold $on-alert on $alert" if news.is_bad_news else "bold $on-accent on $accent"
        whole, brief = Content.styled(f" {news.text} ", style), Content.styled(news.brief, style)
        return [
            _spaced(cards, whole),
            _spaced(number, whole),
            _spaced(cards, brief),
            _spaced(number, brief),
            number.stylize(style),
        ]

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
        self._portrait.player = self.latest.players[self.seat]  # A seat at a shared table can change hands.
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
