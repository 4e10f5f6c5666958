"""The table. It shows what its seat sends, and sends back what the player chooses."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic

from lastcard.engine.events import Played
from lastcard.engine.game import Game
from lastcard.engine.moves import PASS, Move
from lastcard.engine.narration import plural
from lastcard.engine.notation import parse_move
from lastcard.old_ui import screens
from lastcard.old_ui.canvas import Span
from lastcard.old_ui.pointer import RIGHT
from lastcard.old_ui.prompt import Button, Prompt, yes_or_no
from lastcard.old_ui.screens.page import EVERYWHERE, HELP, JUKEBOX, SCORES, SCROLLING
from lastcard.old_ui.screens.tabletop import Tabletop
from lastcard.old_ui.session import Session
from lastcard.old_ui.turn import Turn
from lastcard.play.choice import Choice
from lastcard.play.seat import Hint, Message, Notice, Refusal, Seat, Update
from lastcard.play.starting import NewMatch
from lastcard.profile.match_files import SavedMatch
from lastcard.sound.cues import cues
from lastcard.storage.record import Record
from lastcard.storage.values import MAX_PAUSE, printable

ANY_TIME = {"u": "undo", "f3": "options", ",": "options", "+": "pause 1", "=": "pause 1", "-": "pause -1"}
IN_PLAY = {
    "d": "move draw", "p": "move pass", "h": "hint", " ": "proceed", "enter": "pick", "escape": "take_back",
    "backspace": "take_back", "left": "step -1", "right": "step 1", "up": "jump -1", "down": "jump 1",
    **{digit: f"digit {digit}" for digit in "0123456789"},
}  # fmt: skip
OPTIONS = Button("Options", "options", "f3")
BUTTONS = (HELP, SCORES, OPTIONS, Button("Hint", "hint"), Button("Undo", "undo"))
WINDOW_BUTTONS = (Button("Hide", "hide"), Button("Exit", "quit"))
RESULTS_GUARD = 0.7
"""Seconds in which a late Space or a double click cannot dismiss the results. None with the pause off."""


class TableScreen(Tabletop):
    def __init__(
        self, session: Session, seat: Seat, game: Game, saved: SavedMatch | None, buttons: Sequence[Button] = BUTTONS
    ) -> None:
        super().__init__(
            session,
            game,
            (*buttons, *[JUKEBOX] * (not session.hosted), *(WINDOW_BUTTONS if game.has_window_buttons else ())),
        )
        self.seat = seat
        self._saved = saved
        session.daily = (saved.record.daily if saved else "") or session.daily
        """Read only once the match is over. None if a server holds it."""
        self.turn: Turn | None = None
        self._free = asyncio.Event()
        self._typed_ahead: list[Callable[[], None]] | None = None
        """Input that came while a move was on its way to the table."""
        self._guarded_until = 0.0
        self._news: list[tuple[int, str]] = []

    @property
    def _record(self) -> Record | None:
        return self._saved.record if self._saved else None

    def on_mount(self) -> None:
        self.run_worker(self._listen())

    def leave(self) -> None:
        self.seat.leave()

    def on_unmount(self) -> None:
        self.seat.leave()

    async def _listen(self) -> None:
        async for message in self.seat.messages():
            await self._free.wait()
            self._receive(message)
            self.redraw()
            if self._typed_ahead is not None and isinstance(message, Update | Refusal):
                inputs, self._typed_ahead = self._typed_ahead, None
                for replay in inputs if self.update and self.update.my_turn else ():
                    if not self.covered:
                        replay()

    def _receive(self, message: Message) -> None:
        if isinstance(message, Update):
            self.update = message if self.session.profile.settings.chatter else replace(message, remark=None)
        elif isinstance(message, Refusal) and self.turn:
            self.turn.say(message.reason, alert=True)
            self.lastcard.audio.jukebox.effect("illegal")
        elif isinstance(message, Notice):
            self.notices.append(printable(message.text))
        elif isinstance(message, Hint) and self.turn and message.revision == self.turn.update.revision:
            self.turn.show_hint(message)

    def watch_update(self, update: Update) -> None:
        view = update.view
        self.turn = self.turn.after(update) if self.turn else Turn(update, Choice(view))
        self.lay_out(update, self.session.to_share if view.winners and self._record and self._record.daily else ())
        if view.hand_over:
            self._guarded_until = monotonic() + RESULTS_GUARD * bool(
                self.session.profile.settings.pause and update.events
            )
        if any(isinstance(event, Played) for event in update.events):
            self.lastcard.ring()
        self.lastcard.audio.jukebox.effect(*cues(view, update.events))

    def redraw(self) -> None:
        self.seat.hold(self.held)
        self.seat.set_pause(self.session.profile.settings.pause)
        if self.held:
            self._free.clear()
            self.felt.settle()
        else:
            self._free.set()
        if turn := self.turn:
            self._write_log(turn)
            self.felt.cards = turn.cards
            self.felt.cursor = turn.cursor if turn.chosen is None else turn.chosen
            self.box.prompt = self.prompt(turn)

    def prompt(self, turn: Turn) -> Prompt:
        return turn.prompt(self.session.profile.in_force(self.game).mouse)

    @property
    def parting_words(self) -> str:
        return self.session.profile.parting_words if self.update and not self.update.view.winners else ""

    def _write_log(self, turn: Turn) -> None:
        update = turn.update
        while self.notices:
            self._news.append((update.revision, self.notices.pop(0)))
            if self.has_class("compact"):
                turn.say(self._news[-1][1], alert=True)
        self._news = [(revision, text) for revision, text in self._news if update.revision - revision < 6]
        lines = list(self.story)
        if update.remark and self.size.width < 68 and not update.my_turn:  # The felt has no room for it.
            lines.append(Span(f'{update.names[update.remark.seat]}: "{update.remark.text}"', "accent"))
        self.plays.lines = (*lines, *(Span(text, "alert") for _, text in self._news))

    def press(self, key: str) -> None:
        if self._typed_ahead is None or key.lower() in EVERYWHERE or self.question:
            super().press(key)
        else:
            self._typed_ahead.append(partial(self.press, key))

    def act(self, action: str) -> None:
        if self._typed_ahead is not None and action.startswith("move"):
            self._typed_ahead.append(partial(self.act, action))
        elif self._typed_ahead is None or not action.startswith("card"):
            super().act(action)

    def key_action(self, key: str) -> str:
        if not self.update or key in ANY_TIME:
            return ANY_TIME.get(key, "")
        if self.update.view.hand_over:
            return SCROLLING.get(key, "") if self.sheet.overflows else ""
        if self.update.cut:
            return ""
        return IN_PLAY.get(key) or ({"s": "sort"} if self.game.has_sort_button else {"o": "move one"}).get(key, "")

    def other_key(self, key: str) -> None:
        if self.update and (self.update.cut or self.update.view.hand_over) and monotonic() >= self._guarded_until:
            self.action_proceed()

    def other_click(self, button: int) -> None:
        if self.update and button == RIGHT and PASS in self.update.view.legal and self.update.my_turn:
            self.act("move pass")
        elif monotonic() >= self._guarded_until:
            self.action_proceed()

    def _submit(self, move: Move) -> None:
        if self.turn and (self.turn.update.my_turn or move == self.turn.update.jump):
            self._typed_ahead = []
            self.seat.submit(move, self.turn.update.revision)

    def action_move(self, text: str) -> None:
        self._submit(parse_move(self.game, text))

    def action_card(self, index: str) -> None:
        if not self.turn or int(index) >= len(self.turn.cards):
            return
        if (jump := self.turn.update.jump) and jump.card == self.turn.cards[int(index)].card:
            self._submit(jump)
        elif self.turn.update.my_turn:
            verify = self.session.profile.in_force(self.game).verify
            if move := self.turn.choose(int(index), verify):
                self._submit(move)

    def action_digit(self, digit: str) -> None:
        if self.turn and self.turn.update.view.legal and (index := self.turn.type_digit(digit)) is not None:
            self.action_card(str(index))

    def action_pick(self) -> None:
        if self.turn and (index := self.turn.pick()) is not None:
            self.action_card(str(index))

    def action_step(self, step: str) -> None:
        if self.turn:
            self.turn.step(int(step))

    def action_jump(self, step: str) -> None:
        if self.turn:
            self.turn.step(int(step), playable_only=True)

    def action_sort(self) -> None:
        if self.turn:
            self.turn.sort()

    def action_music(self) -> None:
        super().action_music()
        if self.turn and not self.session.hosted:
            state = "on" if self.session.profile.settings.music else "off"
            self.turn.say(
                f"Music {state}" + ", but there is no sound. Press J for why." * bool(self.lastcard.audio.trouble)
            )

    def action_take_back(self) -> None:
        if self.turn:
            self.turn.take_back()

    def action_proceed(self) -> None:
        if self.update and not self.update.my_turn:
            self.seat.proceed(self.update.revision)

    def action_pause(self, step: str) -> None:
        pause = max(0, min(MAX_PAUSE, self.session.profile.settings.pause + int(step)))
        self.lastcard.change_settings({"pause": pause})
        if self.turn:
            self.turn.say(f"Pause: {plural(pause, 'second') if pause else 'none'}")

    def action_options(self) -> None:
        self.lastcard.open(screens.OptionsScreen(self.session, self.game))

    def action_hint(self) -> None:
        if self.turn:
            self.turn.say("Thinking…")
            self.seat.hint(self.turn.update.revision)

    def action_undo(self, sure: str = "") -> None:
        if not sure and self._saved and self.update and self.update.undo_warning:
            text = self.update.undo_warning
            self.question = yes_or_no("Undo your move?", text, "undo sure", "nothing", default=False)
        else:
            self.seat.undo()

    def action_review(self) -> None:
        if self._record:
            self.lastcard.open(screens.ReviewScreen(self.session, self._record))

    def action_another(self) -> None:
        self.lastcard.go(NewMatch(self.game, script=self._record.script if self._record else None))
