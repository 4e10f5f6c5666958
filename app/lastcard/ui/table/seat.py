"""One player at the table: a portrait, a name, a score, their cards and a badge."""

from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.reactive import reactive, var
from textual.timer import Timer

from lastcard.bots.players import Player
from lastcard.engine.events import Drew, Played
from lastcard.engine.narration import plural
from lastcard.play.seat import Update
from lastcard.play.table import actions
from lastcard.play.table.state import Badge, SeatState, TableState
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.table.part import Do, PartView, put
from lastcard.ui.table.plan import STACKED_SEAT
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.widgets.pictures import PictureView

LEAST_LABEL_WIDTH = 8
SECONDS_FOR_A_DRAW = 0.15
LONGEST_RUN_SECONDS = 0.8


def _first_that_fits(width: int, *choices: Content) -> Content:
    return next((choice for choice in choices if choice.cell_length <= width), None) or choices[-1].truncate(width)


def _spaced(*parts: Content) -> Content:
    return Content(" ").join([part for part in parts if part])


class Portrait(PictureView, PartView[tuple[Player, str]]):
    """A player's face, in a mood."""

    portrait_size: reactive[PortraitSize] = reactive(PortraitSize.SMALL, layout=True)

    def __init__(self, player: Player, mood: str, size: PortraitSize = PortraitSize.SMALL) -> None:
        super().__init__((player, mood))
        self.set_reactive(Portrait.portrait_size, size)

    def paint(self, paints: Paints, width: int) -> Picture:
        return portrait_picture(*self.part, self.portrait_size, paints)


class SeatLabel(PartView[SeatState]):
    """A seat in words. It says as much as its size allows, from four lines down to a few letters."""

    def render(self) -> Content:
        (width, height), seat = self.size, self.part
        name = Content.styled(seat.name, "bold reverse $felt-accent" if seat.is_to_move else "bold")
        points = Content.styled(f"{seat.score} pts", "$on-felt-dim")
        if height <= 1:
            return self._one_line(name, points)
        backs = Content.styled("▐" * min(seat.cards, width - 1), "$back on $back-edge")
        cards_and_badge = _first_that_fits(max(width - 1, min(width, STACKED_SEAT.width)), *self._cards_and_badge())
        if height >= 4:
            lines = [_first_that_fits(width, name), points, backs, cards_and_badge]
        elif height == 2:
            lines = [_first_that_fits(width - 1, _spaced(name, points), name), cards_and_badge]
        elif name.cell_length + points.cell_length < width and width >= 15:
            lines = [_spaced(name, points), backs, cards_and_badge]
        else:
            lines = [_first_that_fits(width, name), cards_and_badge, _first_that_fits(width, points, Content())]
        return Content("\n").join(lines)

    def _one_line(self, name: Content, points: Content) -> Content:
        width = self.size.width
        standing = Content.styled("· leading", "$good") if self.part.is_leading else Content()
        tellings = self._cards_and_badge()
        number = tellings[-1]
        ways = (
            _spaced(name, points, standing, Content("·"), tellings[0]),
            _spaced(name, points, Content("·"), tellings[0]),
            *(_spaced(name, telling) for telling in tellings[:-1]),
        )
        if fitting := next((way for way in ways if way.cell_length < width), None):
            return fitting
        short_name = name.truncate(max(1, width - number.cell_length - 1), ellipsis=True)
        return _spaced(short_name, number.stylize_before("bold $felt-accent"))

    def _cards_and_badge(self) -> list[Content]:
        """Return the ways to tell the count of cards and any badge, longest first. The last only tints the count."""
        seat, badge = self.part, self.part.badge
        cards, number = Content(plural(seat.cards, "card")), Content(str(seat.cards))
        if seat.is_away:
            away = Content.styled("away", "italic $on-felt-dim")
            return [_spaced(cards, away), _spaced(number, away), number]
        if badge is None:
            return [cards, number]
        style = "bold $on-alert on $alert" if badge.is_bad_news else "bold $on-accent on $accent"
        badges = Content.styled(f" {badge.text} ", style), Content.styled(badge.brief, style)
        return [*(_spaced(count, each) for each in badges for count in (cards, number)), number.stylize(style)]


class OwnSeat(SeatLabel):
    """The player's own line, under the log."""

    own_seat: var[SeatState | None] = var(None, init=False)

    def __init__(self, state: TableState) -> None:
        super().__init__(state.own_seat or state.seats[0])
        self.display = state.own_seat is not None

    def watch_own_seat(self, seat: SeatState | None) -> None:
        self.display, self.part = seat is not None, seat or self.part


class Teacher(Portrait):
    """The portrait beside a lesson's message box."""

    seats: var[tuple[SeatState, ...]] = var((), init=False)

    def __init__(self, seats: tuple[SeatState, ...], number: int) -> None:
        super().__init__(seats[number].player, seats[number].mood)
        self._number = number

    def watch_seats(self) -> None:
        self.part = self.seats[self._number].player, self.seats[self._number].mood

    def paint(self, paints: Paints, width: int) -> Picture:
        size = PortraitSize.LARGE if self.screen.has_class("-wide", "-tall") else PortraitSize.SMALL
        return portrait_picture(*self.part, size, paints)


class SeatView(PictureView):
    """A seat on the felt: its portrait and its label. A click on it swaps hands, when that is being asked."""

    seats: var[tuple[SeatState, ...]] = var((), init=False)

    def __init__(self, seats: tuple[SeatState, ...], number: int) -> None:
        super().__init__()
        self.number = number
        self._portrait = Portrait(seats[number].player, seats[number].mood)
        self._label = SeatLabel(seats[number])
        self._arriving: list[tuple[int, Badge]] = []
        """Each step of a run of draws has a count of cards and a badge. The first is showing."""
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._portrait
        yield self._label

    def watch_seats(self) -> None:
        seat = self.seats[self.number]
        self._show_label()
        self._portrait.part = seat.player, seat.mood
        self.set_class(seat.can_be_swapped_with, "-choosable")

    def count_in_draws(self, update: Update) -> None:
        """Show another player's run of draws card by card. Only the label changes, so this suits a slow link too."""
        own_events = [event for event in update.events if event.seat == self.number]
        if update.events and not own_events and not update.view.hand_over:
            return
        if self._timer:
            self._timer.stop()
        self._arriving = []
        draws = sum(isinstance(event, Drew) for event in own_events)
        if draws > 1 and self.number != update.view.seat and not update.view.hand_over:
            before = update.view.counts[self.number] - draws + sum(isinstance(event, Played) for event in own_events)
            self._arriving = [(before + drawn, Badge.for_draws(drawn)) for drawn in range(1, draws + 1)]
            seconds = min(SECONDS_FOR_A_DRAW, LONGEST_RUN_SECONDS / draws)
            self._timer = self.set_interval(seconds, self._show_next_draw)
        self._show_label()

    def _show_next_draw(self) -> None:
        del self._arriving[:1]
        if self._timer and not self._arriving:
            self._timer.stop()
        self._show_label()

    def _show_label(self) -> None:
        if not self.seats:
            return  # They have yet to be bound.
        seat = self.seats[self.number]
        if self._arriving:
            cards, badge = self._arriving[0]
            seat = replace(seat, cards=cards, badge=badge)
        self._label.part = seat

    def move_to(self, region: Region | None) -> None:
        """Show the largest portrait that leaves room for the label, beside it or else below it."""
        put(self, region)
        width, height = region.size if region else (0, 0)
        fitting = [size for size in PortraitSize if size.height <= height and size.width + LEAST_LABEL_WIDTH < width]
        is_stacked = not fitting and height == STACKED_SEAT.height and width >= STACKED_SEAT.width
        if is_stacked:
            fitting = [PortraitSize.SMALL]
        self.set_class(is_stacked, "-stacked")
        self.set_class(is_stacked or not fitting, "-tile")
        self._portrait.display = bool(fitting)
        self._portrait.styles.offset = ((width - PortraitSize.SMALL.width) // 2 if is_stacked else 0, 0)
        if fitting:
            self._portrait.portrait_size = max(fitting, key=lambda size: size.height)

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT and self._label.part.can_be_swapped_with:
            event.stop()
            self.post_message(Do(actions.SWAP, self.number))
