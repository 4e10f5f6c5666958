"""What a replay adds to the table: its buttons, a line that stands for the whole match, and the others' cards."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from lastcard.play.table import actions
from lastcard.play.table.state import ReplayState, TableState
from lastcard.ui.art.cards import CardSize
from lastcard.ui.table.felt import Felt
from lastcard.ui.table.part import Do, PartView, target
from lastcard.ui.table.results import cards_face_up
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.widgets.key_button import KeyButton

NAME_WIDTH = 14


class Timeline(PartView[ReplayState]):
    """A line with a mark for each deal. A click or a drag goes to that move."""

    def render(self) -> Content:
        columns_a_move = (self.size.width - 1) / max(1, self.part.last)
        now = round(self.part.index * columns_a_move)
        cells = ["━" if column < now else "─" for column in range(self.size.width)]
        for deal in self.part.deals:
            cells[round(deal * columns_a_move)] = "┃"
        return Content.assemble(("".join(cells[:now]), "$accent"), ("●", "bold $text"), "".join(cells[now + 1 :]))

    @on(events.MouseDown)
    @on(events.MouseMove)
    def _choose(self, event: events.MouseEvent) -> None:
        if event.button == LEFT:
            share = event.get_content_offset_capture(self).x / max(1, self.size.width - 1)
            self.post_message(Do(actions.GO_TO_MOVE, round(share * self.part.last)))


class Transport(HorizontalGroup):
    """The replay's buttons and its timeline."""

    replay: var[ReplayState | None] = var(None, init=False)

    def __init__(self, replay: ReplayState) -> None:
        super().__init__()
        self._timeline = Timeline(replay)
        self._go = KeyButton("GO", "g", target(actions.AUTOPLAY), id="go", classes="-primary")

    def compose(self) -> ComposeResult:
        for action in actions.PREVIOUS_HAND, actions.PREVIOUS_MOVE, None, actions.NEXT_MOVE, actions.NEXT_HAND:
            yield KeyButton(action.label, "", target(action)) if action else self._go
        yield self._timeline

    def watch_replay(self, replay: ReplayState) -> None:
        self._timeline.part = replay
        self._go.relabel("STOP" if replay.is_playing else actions.AUTOPLAY.label, actions.AUTOPLAY.key_cap)


class OpenHands(VerticalScroll, can_focus=False):
    """The other players' cards, face up over their seats."""

    state: var[TableState | None] = var(None, init=False)

    def __init__(self, felt: Felt) -> None:
        super().__init__()
        self._felt = felt
        self.display = False

    def watch_state(self, state: TableState) -> None:
        self.display = bool(state.replay and state.replay.open_hands)
        if self.display:
            self.styles.width, self.styles.max_height = self._felt.room
            self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        if not (self.state and self.state.replay and self.state.replay.open_hands):
            return
        view, (width, height) = self.state.turn.view, self._felt.room
        size = CardSize.SMALL if len(view.other_seats) * CardSize.SMALL.height <= height // 4 else CardSize.CHIP
        for seat in view.other_seats:
            style = "bold reverse $felt-accent" if seat == view.turn else "bold"
            name = Static(Content.styled(self.state.update.names[seat], style), classes="name")
            yield HorizontalGroup(
                name, cards_face_up(view.deck, self.state.replay.open_hands[seat], size, width - NAME_WIDTH)
            )
