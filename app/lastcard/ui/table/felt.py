"""The table top. It puts the seats, the piles and the hand where the plan says, and paints the cloth under them."""

from textual import on
from textual.app import ComposeResult
from textual.reactive import reactive, var

from lastcard.play.seat import Update
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.table.banner import Banner
from lastcard.ui.table.bubble import Bubble, Speech, fit_speech
from lastcard.ui.table.cloth import Cloth, cloth_picture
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


class Felt(QuietFollower, PictureView):
    holding: var[Holding] = var(Holding, init=False)
    away: var[tuple[int, ...]] = var((), init=False)
    cloth: reactive[Cloth] = reactive(Cloth)

    def __init__(self, first: Update) -> None:
        super().__init__(first)
        view = first.view
        self._plan: Plan | None = None
        self._seats = [SeatView(first, seat) for seat in view.seats]
        self.draw_pile = DrawPile(first)
        self._discard = DiscardPile(first)
        self._caption = Caption(first)
        self._banner = Banner(first)
        self._hand = Hand(view.deck, len(view.hand))
        self._bubble = Bubble()
        self._cut = CutSheet()
        self.results = ResultSheet()

    def compose(self) -> ComposeResult:
        """Each widget lies on top of those before it, so a bubble's long tail passes behind the piles."""
        yield self._bubble
        for follower in (*self._seats, self.draw_pile, self._discard, self._caption, self._banner):
            yield follower.data_bind(Follower.latest)
        yield self._hand.data_bind(Felt.holding)
        yield self._cut
        yield self.results

    def paint(self, paints: Paints, width: int) -> Picture:
        return cloth_picture(self.cloth, paints)

    def speech_in(self, update: Update) -> Speech | None:
        """Return the bubble for an update's remark, if there is room for one."""
        if not update.remark or update.cut or update.view.hand_over or not self.size:
            return None
        plan = self._plan_for(update)
        spot = plan.bubbles.get(update.remark.seat)
        return fit_speech(update.remark.text, spot, self._cloth_for(update, plan)) if spot else None

    def _plan_for(self, update: Update) -> Plan:
        view = update.view
        return plan_table(self.size, len(view.counts), view.seat, len(view.hand))

    def _cloth_for(self, update: Update, plan: Plan) -> Cloth:
        direction = update.view.direction if len(update.view.counts) > 2 else 0
        return Cloth(self.size, plan.oval, plan.strip_height, plan.arrows, direction)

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
        update = self.latest
        plan = self._plan_for(update)
        if plan is not self._plan:
            self._plan = plan
            self._follow_plan(plan)
        self.cloth = self._cloth_for(update, plan)
        self._bubble.speech = self.speech_in(update)
        self._cut.shown = update if update.cut else None
        self.results.shown = update if update.view.hand_over else None

    def _follow_plan(self, plan: Plan) -> None:
        self.set_class(plan.oval is not None, "-oval")
        for seat in self._seats:
            region = plan.seats.get(seat.seat)
            put(seat, region)
            if region:
                seat.fit_into(region.width, region.height)
        self.draw_pile.card_size = self._discard.card_size = plan.pile_size
        put(self.draw_pile, plan.deck)
        put(self._discard, plan.discard)
        put(self._caption, plan.caption)
        put(self._banner, plan.caption)
        self._banner.room = plan.caption.size
        put(self._hand, plan.hand)
        self._hand.fan = plan.fan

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
