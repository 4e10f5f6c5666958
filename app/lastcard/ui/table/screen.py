"""The table. It passes keys and clicks to a `TableSession`, and binds each widget to a part of the session's state."""

import asyncio
from collections.abc import Hashable
from functools import partial
from operator import attrgetter
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.geometry import Size
from textual.reactive import Initialize, var
from textual.widget import Widget
from textual.widgets import Static

from lastcard.engine.events import Played
from lastcard.engine.moves import PASS
from lastcard.play.actions import Action
from lastcard.play.seat import Notice, Update
from lastcard.play.table import actions
from lastcard.play.table.policy import Confirm, GoTo, Later, Request, ReviewOf, SitAgain
from lastcard.play.table.session import TableSession
from lastcard.play.table.state import Button, PromptState, TableState
from lastcard.sound.cues import cues
from lastcard.storage.values import printable
from lastcard.ui.asking import ask_room
from lastcard.ui.dialogs.question import YesNoDialog
from lastcard.ui.messages import Go, MatchChanged, PlayEffects, WhenInSight
from lastcard.ui.page import Page, size_classes
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.table.felt import Felt
from lastcard.ui.table.part import Do, as_content, target
from lastcard.ui.table.seat import OwnSeat, Teacher
from lastcard.ui.table.side import PlayLog, RacePanel
from lastcard.ui.terminal.pointer import RIGHT
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, MessageBox, Prompt
from lastcard.ui.widgets.top_bar import TopBar

LOG_BESIDE_WIDE_BOX = 92
"""A screen needs this many columns to show both."""


def _part(name: str) -> var[Any]:
    return var(Initialize(attrgetter(f"session.{name}")), init=False)


def _answer(button: Button) -> Answer:
    label = button.action.label if button.label is None else button.label
    key = button.action.key_cap if button.key is None else button.key
    return Answer(label, key, target(button.action, button.argument), button.look)


def _likely_felt(size: Size, state: TableState) -> Size:
    """Return the room that table.tcss leaves for the felt, so that the first layout is seldom followed by another."""
    rows = size.height - 1 - bool(state.clues) - bool(state.replay)
    classes = size_classes(size)
    if classes == ("-wide", "-tall"):
        return Size(size.width - 36, rows)
    return Size(size.width, rows - (6 if state.guidance or "-narrow" in classes else 5))


class TableScreen(Page):
    """The screen of every kind of table. What differs between them is in the session's policy."""

    CSS_PATH = STYLES / "table.tcss"
    SCOPED_CSS = False
    AUTO_FOCUS = ""  # The prompt says which button has the focus.
    BINDINGS = [
        *(
            Binding(key, target(action, key if action in actions.TAKE_THE_KEY else None))
            for action in actions.WITH_KEYS
            for key in action.keys
        ),
        Binding("pageup", "scroll_result(-1)"),
        Binding("pagedown", "scroll_result(1)"),
    ]

    focused: var[Widget | None] = var(None, init=False)
    """Textual's own would paint the whole table again whenever a button took or lost the focus."""
    state: var[TableState] = _part("state")
    seats = _part("state.seats")
    own_seat = _part("state.own_seat")
    deck = _part("state.deck")
    discard = _part("state.discard")
    caption = _part("state.caption")
    hand = _part("state.hand")
    plays = _part("state.log")
    prompt = _part("state.prompt")
    status = _part("state.status")
    replay = _part("state.replay")

    def __init__(self, session: TableSession) -> None:
        self.session = session
        state = session.state
        super().__init__(session.policy.profile, state.turn.view.game, state.update.mode)
        self.set_class(state.guidance is not None, "-lesson")
        self._actions = {action.name: action for action in session.policy.commands}
        self._felt = Felt(state, _likely_felt(self.app.size, state))
        self._is_uncovered = asyncio.Event()
        self._log = PlayLog(state)
        self._story = Vertical(id="story", classes="panel")
        self._box = MessageBox(self._box_prompt(state.prompt))
        answers = {button.action: _answer(button) for button in session.policy.buttons}
        self._buttons = {action: KeyButton(each.text, each.key, each.action) for action, each in answers.items()}
        self._top_bar = TopBar(*self._buttons.values(), status=state.status)

    @property
    def shown(self) -> Update:
        return self.state.update

    @property
    def quit_warning(self) -> str:
        return self.session.quit_warning

    @property
    def question(self) -> Hashable:
        return self.state.question

    def compose(self) -> ComposeResult:
        state, felt, view = self.state, self._felt, self.state.turn.view
        if state.clues:
            yield Static(as_content(state.clues, view.deck), id="clues")
        yield self._top_bar.data_bind(TableScreen.status)
        with Container(id="room"):
            with felt.data_bind(TableScreen.state):  # Each widget lies on top of those before it.
                yield from (seat.data_bind(TableScreen.seats) for seat in felt.seats)
                yield felt.draw_pile.data_bind(part=TableScreen.deck)
                yield felt.discard_pile.data_bind(part=TableScreen.discard)
                yield felt.caption.data_bind(part=TableScreen.caption)
                yield felt.banner
                yield felt.hand.data_bind(TableScreen.hand)
                if state.update.hot_seat:
                    yield felt.curtain
                yield felt.sheet
            with Container(id="side"):
                yield RacePanel(state).data_bind(TableScreen.state)
                with self._story as story:
                    story.border_title = "Play"
                    yield self._log.data_bind(part=TableScreen.plays)
                    yield OwnSeat(state).data_bind(TableScreen.own_seat)
                if state.guidance:
                    yield Teacher(state.seats, view.other_seats[0]).data_bind(TableScreen.seats)
                yield self._box
        if state.replay:
            from lastcard.ui.table.replay import OpenHands, Transport

            yield OpenHands(felt).data_bind(TableScreen.state)
            yield Transport(state.replay).data_bind(TableScreen.replay)

    # The state comes down.

    def on_mount(self) -> None:
        self.session.on_change = lambda state: setattr(self, "state", state)
        self.watch(self._felt, "unspoken", lambda remarks: setattr(self._log, "remarks", remarks))
        self._sound(self.state.update)
        self.run_worker(self._listen())

    def on_unmount(self) -> None:
        self.session.close()

    async def _listen(self) -> None:
        async for message in self.session.messages:
            request = self.session.receive(message)
            if isinstance(request, SitAgain):
                await self._is_uncovered.wait()  # A new table would take the place of a dialog, or the boss screen.
                await self._carry_out(request)
                return
            await self._carry_out(request)
        if closing := self.session.policy.after_closing():
            self.post_message(WhenInSight(partial(self._carry_out, await self.session.wait_for(closing)), self))

    def on_screen_suspend(self) -> None:
        self._is_uncovered.clear()
        self.session.policy.hold(True)

    def on_screen_resume(self) -> None:
        self._is_uncovered.set()
        self.session.policy.hold(False)
        self.session.refresh()  # The options may have been what covered the table.

    def watch_state(self, before: TableState, state: TableState) -> None:
        """A part that equals the last one goes no further, so most widgets hear nothing of most changes."""
        self.seats, self.deck, self.discard, self.caption = state.seats, state.deck, state.discard, state.caption
        self.hand, self.plays, self.prompt = state.hand, state.log, state.prompt
        self.own_seat, self.status, self.replay = state.own_seat, state.status, state.replay
        if state.clues != before.clues:
            self.query_one("#clues", Static).update(as_content(state.clues, state.turn.view.deck))
        if hint := self._buttons.get(actions.HINT):
            self._top_bar.set_key(hint, "i" if self.session.can(actions.NAME_SUIT, "h") else "h")
        if state.update is not before.update:
            self._sound(state.update)
            if not self.is_active:
                self.app.post_message(MatchChanged())
        if (note := state.turn.note) and note.is_alert and note is not before.turn.note:
            self.post_message(PlayEffects(["illegal"]))

    def watch_prompt(self, prompt: PromptState) -> None:
        self._box.prompt = self._box_prompt(prompt)
        self._story.set_class("-wide-box" in prompt.look and self.app.size.width < LOG_BESIDE_WIDE_BOX, "-squeezed")
        if prompt.focus is None:  # Without a focused button, Enter and the arrows are the table's.
            self.set_focus(None)

    def _box_prompt(self, prompt: PromptState) -> Prompt:
        text, answers = as_content(prompt.text, self.state.turn.view.deck), tuple(map(_answer, prompt.buttons))
        return Prompt(prompt.title, text, answers, prompt.focus, prompt.look, prompt.footnote, prompt.grouped_answers)

    def _sound(self, update: Update) -> None:
        if any(isinstance(event, Played) for event in update.events):
            self.app.bell()
        if effects := cues(update.view, update.events):
            self.post_message(PlayEffects(effects))

    # Commands go up.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action != "do":
            return True
        name, *arguments = parameters
        return name in self._actions and self.session.can(self._actions[str(name)], *arguments)

    async def action_do(self, name: str, *arguments: object) -> None:
        await self._do(self._actions[name], *arguments)

    @on(Do)
    async def _do_for_widget(self, message: Do) -> None:
        await self._do(message.action, *message.arguments)

    async def on_key(self, event: events.Key) -> None:
        """Any key that has no other use goes on from a cut, a curtain or a result."""
        self.session.policy.mark_present()
        update = self.state.update
        if (update.cut or update.behind_curtain or self.state.result) and not self.is_bound(event):
            event.stop()  # Otherwise the key's binding would be tried on whatever comes next.
            await self._do(actions.PROCEED)

    def get_focusable_widget_at(self, x: int, y: int) -> Widget | None:
        """A lit button looks the same with the focus, which the next prompt would only take away again."""
        widget = super().get_focusable_widget_at(x, y)
        return None if widget and widget.has_class("-primary") and not self.focused else widget

    def on_mouse_down(self) -> None:
        self.session.policy.mark_present()

    async def on_click(self, event: events.Click) -> None:
        passes = event.button == RIGHT and self.state.update.my_turn and PASS in self.state.turn.view.legal
        await self._do(actions.PASS if passes else actions.PROCEED)

    async def on_mouse_scroll_up(self) -> None:
        await self._do(actions.PREVIOUS_MOVE)

    async def on_mouse_scroll_down(self) -> None:
        await self._do(actions.NEXT_MOVE)

    def action_scroll_result(self, pages: int) -> None:
        """A crowded result may not fit a small screen."""
        self._felt.sheet.scroll_relative(y=pages * (self._felt.size.height - 1), animate=False)

    async def _do(self, action: Action, *arguments: object) -> None:
        await self._carry_out(self.session.do(action, *arguments))
        await self.session.answered()

    async def _carry_out(self, request: Request | None) -> None:
        match request:
            case Action():
                self.app.call_next(self.app.run_action, request.name)
            case Confirm():
                dialog = YesNoDialog(request.question, request.warning, default=False)
                await self.app.push_screen(dialog, lambda agreed: agreed and self._do(request.action, agreed))
            case Later():
                await ask_room(self, partial(self.session.wait_for, request), self._carry_out, self.warn)
            case GoTo():
                self.post_message(Go(request.place))
            case ReviewOf():
                self.post_message(Go(request))
            case Notice(is_warning=True):
                self.profile.notices.tell(printable(request.text))
            case Notice():
                self.notify(printable(request.text), markup=False)
