"""Flying cards and large words. They only decorate an update that is already showing, so they hold up no input."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import reactive, var
from textual.timer import Timer

from lastcard.engine import events
from lastcard.engine.view import View
from lastcard.play.seat import Update
from lastcard.ui.art.cards import CardSize, card_picture, flying_card_picture
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.table.plan import Plan
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView

BANNER_SECONDS = 0.8
MOST_DRAWN_IN_FLIGHT = 6
SECONDS_BETWEEN_CARDS = 0.07
DEALT_IN_FLIGHT = 8
CARDS_THROWN = 10


class Flight(NamedTuple):
    """A card's way across the felt."""

    picture: Picture
    start: Offset
    end: Offset
    delay: float = 0
    seconds: float = 0.22
    is_played: bool = False


def _centre(region: Region) -> Offset:
    return Offset(region.x + region.width // 2, region.y + region.height // 2)


def _place_of(seat: int, view: View, plan: Plan) -> Offset:
    return _centre(plan.hand if seat == view.seat else plan.seats[seat])


def _from_deck_to(seats: list[int], view: View, plan: Plan, paints: Paints) -> list[Flight]:
    back = flying_card_picture(paints)
    return [
        Flight(back, _centre(plan.deck), _place_of(seat, view, plan), delay=SECONDS_BETWEEN_CARDS * order)
        for order, seat in enumerate(seats)
    ]


def _thrown_in_the_air(view: View, plan: Plan, paints: Paints) -> list[Flight]:
    """A winner throws the pack in the air."""
    cards = list(view.deck.cards)
    flights = []
    for order in range(CARDS_THROWN):
        picture = card_picture(view.deck, cards[order * len(cards) // CARDS_THROWN], CardSize.SMALL, paints)
        end = Offset(plan.hand.width * (order * 3 % CARDS_THROWN) // (CARDS_THROWN - 1), -2)
        flights.append(Flight(picture, _centre(plan.hand), end, delay=0.04 * order, seconds=0.55))
    return flights


def flights_for(update: Update, plan: Plan, paints: Paints) -> list[Flight]:
    view = update.view
    if view.hand_over:
        has_just_won = update.events and view.seat in view.winners
        return _thrown_in_the_air(view, plan, paints) if has_just_won else []
    flights = []
    drawers: list[int] = []
    for event in update.events:
        match event:
            case events.Dealt():
                dealt_to = [(view.dealer + 1 + order) % len(view.counts) for order in range(DEALT_IN_FLIGHT)]
                return _from_deck_to(dealt_to, view, plan, paints)
            case events.Played():
                face = card_picture(view.deck, event.card, plan.pile_size, paints)
                start = _place_of(event.seat, view, plan)
                after_its_draws = SECONDS_BETWEEN_CARDS * min(drawers.count(event.seat), MOST_DRAWN_IN_FLIGHT)
                flights.append(Flight(face, start, _centre(plan.discard), after_its_draws, 0.16, is_played=True))
            case events.Drew():
                drawers.append(event.seat)
            case events.TookCards():
                drawers += [event.seat] * event.count
    return flights + _from_deck_to(drawers[:MOST_DRAWN_IN_FLIGHT], view, plan, paints)


class FlyingCard(PictureView):
    """A card in the air. It lasts for one flight, and then removes itself."""

    @dataclass
    class Landed(Message):
        """The end of a flight."""

        flight: Flight

    progress: var[float] = var(0.0, init=False)

    def __init__(self, flight: Flight) -> None:
        super().__init__()
        self._flight = flight
        self.visible = False
        self.styles.offset = self._corner_at(0)

    def paint(self, paints: Paints, width: int) -> Picture:
        return self._flight.picture

    def on_mount(self) -> None:
        flight = self._flight
        self.animate("progress", 1, duration=flight.seconds, delay=flight.delay, on_complete=self._land)

    def watch_progress(self, progress: float) -> None:
        self.visible = True
        self.styles.offset = self._corner_at(progress)

    def _corner_at(self, progress: float) -> Offset:
        flight = self._flight
        return flight.start.blend(flight.end, progress) - (flight.picture.width // 2, flight.picture.height // 2)

    def _land(self) -> None:
        self.post_message(self.Landed(self._flight))
        self.remove()


def _headline(update: Update) -> str:
    """Return a word for the most striking thing that has just happened, or an empty string."""
    for event in reversed(update.events):
        match event:
            case events.ForgotToDeclare():
                return "FORGOT"
            case events.CaughtBluffing():
                return "CAUGHT"
            case events.Forced():
                return f"+{event.count}"
            case events.Skipped():
                return "SKIP"
            case events.Reversed():
                return "REVERSE"
            case events.Swapped() | events.Rotated():
                return "SWAP"
            case events.JumpedIn():
                return "JUMP"
            case events.Played(cards_left=1):
                return f"{update.view.game.words.declaration or 'LAST'}!"
    return ""


class Banner(PictureView):
    """A large word that covers the caption for a moment. A stack of owed cards stays up, even without motion."""

    word: reactive[str] = reactive("", init=False)
    room: var[Size] = var(Size, init=False)
    _timer: Timer | None = None

    def announce(self, update: Update) -> None:
        if self._timer:
            self._timer.stop()
        self.word = f"+{update.view.owed}" if update.view.owed else ""
        if not self.word and self.app.animation_level != "none" and (word := _headline(update)):
            self.word = word
            self._timer = self.set_timer(BANNER_SECONDS, lambda: setattr(self, "word", ""))

    def watch_word(self) -> None:
        self._show_if_it_fits()

    def watch_room(self) -> None:
        self._show_if_it_fits()

    def _show_if_it_fits(self) -> None:
        letters = self._letters(paints_of(self.app))
        self.visible = bool(self.word) and letters.width <= self.room.width and letters.height <= self.room.height

    def _letters(self, paints: Paints) -> Picture:
        """A word that is too long for large letters goes on a ribbon. Owed cards stay up, so they do without."""
        if self.word.startswith("+"):
            return word_picture(self.word, paints, "alert")
        letters = word_picture(self.word, paints, "felt-accent")
        if letters.width <= self.room.width:
            return letters
        ribbon = Picture(2 * len(self.word) + 3, 3)
        if paints.has_pixels:
            ribbon.fill(0, 1, ribbon.width, 4, paints["accent"])
        ribbon.write_centred(" ".join(self.word), 1, paints["on-accent" if paints.has_pixels else "on-felt"], bold=True)
        return ribbon

    def paint(self, paints: Paints, width: int) -> Picture:
        letters = self._letters(paints)
        picture = Picture(width, self.size.height)
        picture.paste(letters, (width - letters.width) // 2, (self.size.height - letters.height + 1) // 2)
        return picture
