"""The table top. It puts the seats, the piles and the hand where the plan says, and paints the cloth under them."""

from functools import lru_cache
from operator import attrgetter

from rich.style import Style
from textual import on
from textual.geometry import Size
from textual.reactive import Initialize, reactive, var
from textual.strip import Strip
from textual.widgets import Static

from lastcard.bots.characters.banter import Remark
from lastcard.play.table.state import TableState
from lastcard.ui.art.picture import Paints
from lastcard.ui.table.cloth import Cloth, Speech, cloth_picture, fit_speech, with_speech
from lastcard.ui.table.fan import suit_groups
from lastcard.ui.table.hand import Hand
from lastcard.ui.table.motion import Banner, FlyingCard, flights_for
from lastcard.ui.table.part import put
from lastcard.ui.table.piles import Caption, DiscardPile, DrawPile
from lastcard.ui.table.plan import Plan, plan_table
from lastcard.ui.table.seat import SeatView
from lastcard.ui.table.sheet import Sheet
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView, lines_of


@lru_cache(maxsize=2)
def _felt_lines(cloth: Cloth, speech: Speech | None, size: Size, paints: Paints, under: Style) -> list[Strip]:
    lines = lines_of(cloth_picture(cloth, paints), size.width, range(size.height), under)
    return with_speech(lines, speech, paints, under) if speech else lines


class Felt(PictureView):
    """The cloth, and the place of everything on it. It lays its widgets out before they are mounted."""

    state: var[TableState] = var(Initialize(attrgetter("first_state")), init=False)
    cloth: reactive[Cloth] = reactive(Cloth)
    speech: var[Speech | None] = var(None, init=False)
    unspoken: var[tuple[Remark, ...]] = var(())
    """These remarks have no room in the bubble."""

    def __init__(self, state: TableState, room: Size) -> None:
        self.first_state = state
        super().__init__()
        deck = state.turn.view.deck
        self.room = room
        self.seats = [SeatView(state.seats, seat) for seat in range(len(state.seats))]
        self.draw_pile = DrawPile(state.deck)
        self.discard_pile = DiscardPile(state.discard, deck)
        self.caption = Caption(state.caption, deck)
        self.banner = Banner()
        self.hand = Hand(state.hand, deck)
        self.curtain = Static(id="curtain", markup=False)
        self.sheet = Sheet()
        self._plan: Plan | None = None
        self._arrange()

    def lines(self, width: int, height: int, under: Style) -> list[Strip]:
        return _felt_lines(self.cloth, self.speech, Size(width, height), paints_of(self.app), under)

    def watch_speech(self, before: Speech | None, now: Speech | None) -> None:
        self.refresh(*(speech.region for speech in (before, now) if speech))

    def on_mount(self) -> None:
        self._start_motion()

    def on_resize(self) -> None:
        if self.size != self.room:
            self.room = self.size
            self._arrange()

    def watch_state(self, before: TableState, state: TableState) -> None:
        self._arrange()
        if state.update is not before.update:
            self._start_motion()

    def _arrange(self) -> None:
        state, view = self.state, self.state.turn.view
        groups = suit_groups(view.deck, [held.card for held in state.hand.cards])
        plan = plan_table(self.room, len(view.counts), view.seat, len(view.hand), groups)
        if plan is not self._plan:
            self._plan = plan
            self._follow_plan(plan)
        direction = view.direction if len(view.counts) > 2 else 0
        middle = plan.deck.union(plan.caption)
        self.cloth = Cloth(self.room, plan.oval, plan.strip_height, plan.arrows, direction, middle)
        if state.update.hot_seat:
            put(self.curtain, plan.hand if state.curtain else None)
            words = f"  {state.curtain}  ".replace(" ", "\N{NO-BREAK SPACE}")  # The folds would show through a space.
            self.curtain.update(words, layout=False)
        self.sheet.show(state, self.room)
        spot = plan.bubbles.get(state.remarks[-1].seat) if state.remarks and not self.sheet.display else None
        self.speech = fit_speech(state.remarks[-1].text, spot, self.cloth) if spot else None
        self.unspoken = state.remarks[:-1] if self.speech else state.remarks

    def _follow_plan(self, plan: Plan) -> None:
        self.set_class(plan.oval is not None, "-oval")
        for seat in self.seats:
            seat.move_to(plan.seats.get(seat.number))
        self.draw_pile.card_size = self.discard_pile.card_size = plan.pile_size
        put(self.draw_pile, plan.deck)
        put(self.discard_pile, plan.discard)
        put(self.caption, plan.caption)
        put(self.banner, plan.caption)
        self.banner.room = plan.caption.size
        put(self.hand, plan.hand)
        self.hand.fan = plan.fan

    def _start_motion(self) -> None:
        self.banner.announce(self.state.update)
        for seat in self.seats:
            seat.count_in_draws(self.state.update)
        if self._plan and self.app.animation_level != "none":
            flights = flights_for(self.state.update, self._plan, paints_of(self.app))
            self.discard_pile.awaiting = any(flight.is_played for flight in flights)
            if flights:
                self.mount_all(FlyingCard(flight) for flight in flights)

    @on(FlyingCard.Landed)
    def _show_played_card(self, message: FlyingCard.Landed) -> None:
        message.stop()
        if message.flight.is_played:
            self.discard_pile.awaiting = False
