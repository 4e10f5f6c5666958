"""The table top. It puts the seats, the piles and the hand where the plan says, and paints the cloth under them."""

from functools import lru_cache

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive, var
from textual.widgets import Static

from lastcard.play.seat import Update
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.table import table_picture
from lastcard.ui.table.banner import Banner
from lastcard.ui.table.cut import CutSheet
from lastcard.ui.table.flights import FlyingCard, flights_for
from lastcard.ui.table.follower import Follower, QuietFollower, put
from lastcard.ui.table.hand import Hand, Holding
from lastcard.ui.table.piles import Caption, DiscardPile, DrawPile
from lastcard.ui.table.plan import Plan, plan_table
from lastcard.ui.table.results import ResultSheet
from lastcard.ui.table.seat import SeatView
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView


@lru_cache(maxsize=4)
def _cloth(size: Size, oval: Region | None, strip_height: int, direction: int, paints: Paints) -> Picture:
    picture = Picture(*size)
    if oval:
        picture.paste(table_picture(oval.width, oval.height, paints, direction), oval.x, oval.y)
    elif paints.coloured:
        picture.fill(0, 0, size.width, 2 * strip_height, paints["felt-dark"])
    return picture


class Felt(QuietFollower, PictureView):
    holding: var[Holding] = var(Holding, init=False)
    away: var[tuple[int, ...]] = var((), init=False)
    _direction: reactive[int] = reactive(0)

    def __init__(self, first: Update) -> None:
        super().__init__(first)
        view = first.view
        self._plan: Plan | None = None
        self._seats = [SeatView(first, seat) for seat in view.seats]
        self._deck = DrawPile(first)
        self._discard = DiscardPile(first)
        self._caption = Caption(first)
        self._banner = Banner(first)
        self._hand = Hand(view.deck, len(view.hand))
        self._bubble = Static(id="bubble")
        self._cut = CutSheet()
        self.results = ResultSheet()

    def compose(self) -> ComposeResult:
        for follower in (*self._seats, self._deck, self._discard, self._caption, self._banner):
            yield follower.data_bind(Follower.latest)
        yield self._hand.data_bind(Felt.holding)
        yield self._bubble
        yield self._cut
        yield self.results

    @property
    def has_room_to_talk(self) -> bool:
        return bool(self._plan and self._plan.bubbles)

    def paint(self, paints: Paints, width: int) -> Picture:
        if not self._plan:
            return Picture(0, 0)
        return _cloth(self.size, self._plan.oval, self._plan.strip_height, self._direction, paints)

    def on_resize(self) -> None:
        is_first_showing = self._plan is None
        self._arrange()
        if is_first_showing:
            self._start_flights()

    def watch_latest(self, before: Update, latest: Update) -> None:
        if self._plan:
            self._arrange()
            if latest.revision != before.revision:
                self._start_flights()

    def watch_away(self) -> None:
        for seat in self._seats:
            seat.label.away = seat.seat in self.away

    def _arrange(self) -> None:
        update, view = self.latest, self.latest.view
        plan = plan_table(self.size, len(view.counts), view.seat, len(view.hand))
        if plan is not self._plan:
            if not self._plan or (plan.oval, plan.strip_height) != (self._plan.oval, self._plan.strip_height):
                self.refresh()
            self._plan = plan
            self._follow_plan(plan)
        self._direction = view.direction if plan.oval and len(view.counts) > 2 else 0
        self._show_remark(plan)
        self._cut.shown = update if update.cut else None
        self.results.shown = update if view.hand_over else None

    def _follow_plan(self, plan: Plan) -> None:
        self.set_class(plan.oval is not None, "-oval")
        for seat in self._seats:
            region = plan.seats.get(seat.seat)
            put(seat, region)
            if region:
                seat.fit_into(region.width, region.height)
        self._deck.card_size = self._discard.card_size = plan.pile_size
        put(self._deck, plan.deck)
        put(self._discard, plan.discard)
        put(self._caption, plan.caption)
        put(self._banner, plan.caption)
        self._banner.room = plan.caption.size
        put(self._hand, plan.hand)
        self._hand.fan = plan.fan

    def _show_remark(self, plan: Plan) -> None:
        remark = self.latest.remark
        region = plan.bubbles.get(remark.seat) if remark else None
        self._bubble.display = region is not None
        if remark and region and self._bubble.content != Content(remark.text):
            self._bubble.border_title = Content(self.latest.names[remark.seat])
            self._bubble.update(Content(remark.text))
        if region:
            self._bubble.styles.offset = region.offset
            self._bubble.styles.max_width = region.width

    def _start_flights(self) -> None:
        if self._plan and self.app.animation_level != "none":
            flights = flights_for(self.latest, self._plan, paints_of(self.app))
            self._discard.awaiting = any(flight.is_played for flight in flights)
            if flights:
                self.mount_all(FlyingCard(flight) for flight in flights)

    @on(FlyingCard.Landed)
    def _show_played_card(self, message: FlyingCard.Landed) -> None:
        message.stop()
        if message.flight.is_played:
            self._discard.awaiting = False
