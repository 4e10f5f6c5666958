"""From the seat to the screen: a table that shows each message of a match in play."""

import asyncio
from dataclasses import replace
from time import monotonic

from textual.content import Content
from textual.reactive import Initialize, var

from lastcard.engine.events import Played
from lastcard.play.choice import ChoiceStage
from lastcard.play.seat import Hint, Message, Notice, Refusal, Update
from lastcard.profile.profile import Profile
from lastcard.profile.settings import GameSettings
from lastcard.sound.cues import cues
from lastcard.storage.values import printable
from lastcard.ui.messages import PlayEffects
from lastcard.ui.table import prompts
from lastcard.ui.table.feed import SeatFeed
from lastcard.ui.table.gaps import card_gaps, gaps_footnote
from lastcard.ui.table.hand import Holding
from lastcard.ui.table.page import TablePage
from lastcard.ui.table.turn import Turn
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Prompt

LONG_HINT = 68
"""A hint of more letters than this widens the message box, so as not to push the cards up."""
RESULT_SECONDS = 0.6
"""A result cannot be dismissed by a key this soon, because that key was meant for the last card."""


class LivePage(TablePage):
    """It keeps the player's `turn`, and works out from that everything that the table shows."""

    def _first_turn(self) -> Turn:
        return Turn.first(self._first)

    turn: var[Turn] = var(Initialize(_first_turn), init=False)
    listening: var[bool] = var(True, init=False)

    def __init__(self, profile: Profile, feed: SeatFeed, *buttons: KeyButton) -> None:
        super().__init__(profile, feed.first, *buttons)
        self.seat = feed.seat
        self._feed = feed
        self._uncovered = asyncio.Event()
        self._answered = asyncio.Event()
        self._turn_came_at = 0.0

    @property
    def settings(self) -> GameSettings:
        return self.profile.in_force(self._first.view.game, self.mode)

    @property
    def question(self) -> tuple[object, ...]:
        update = self.turn.update
        return update.my_turn and update.revision, self.turn.stage, update.view.hand_over, self.listening

    @property
    def plays_on_while_covered(self) -> bool:
        return False

    def on_mount(self) -> None:
        self.show_turn()
        self.watch(self.felt, "cloth", self.show_turn, init=False)  # A new size may have room for a bubble.
        self._sound(self._first)
        self.run_worker(self._listen())

    def on_unmount(self) -> None:
        self.seat.leave()

    def on_screen_suspend(self) -> None:
        if not self.plays_on_while_covered:
            self.seat.hold(True)
            self._uncovered.clear()

    def on_screen_resume(self) -> None:
        if not self.mode:
            self.seat.set_pause(self.settings.pause)
        self.seat.hold(False)
        self._uncovered.set()
        self.show_turn()

    async def _listen(self) -> None:
        async for message in self._feed.rest():
            await self._uncovered.wait()
            self.receive(message)

    def receive(self, message: Message) -> None:
        match message:
            case Update():
                self._follow(message)
                self._answered.set()
            case Refusal():
                self.turn = self.turn.saying(message.reason, alert=True)
                self.post_message(PlayEffects(["illegal"]))
                self._answered.set()
            case Notice():
                self.warn(printable(message.text))
            case Hint() if message.revision == self.latest.revision:
                self.turn = self.turn.with_hint(message)

    def _follow(self, update: Update) -> None:
        if update.my_turn and any(isinstance(event, Played) for event in update.events):
            self._turn_came_at = monotonic()
        if update.view.hand_over and update.events:
            self.set_reactive(LivePage.listening, False)
            self.set_timer(RESULT_SECONDS, self._listen_again)
        self.turn = self.turn.after(update)
        self._sound(update)

    def _listen_again(self) -> None:
        self.listening = True

    def _sound(self, update: Update) -> None:
        if any(isinstance(event, Played) for event in update.events):
            self.app.bell()
        self.post_message(PlayEffects(cues(update.view, update.events)))

    def watch_turn(self) -> None:
        self.show_turn()

    def watch_listening(self) -> None:
        self.show_turn()

    def show_turn(self) -> None:
        """Work out everything that the widgets are bound to."""
        turn = self.turn
        self.latest = self.dressed(turn.update)
        is_stuck = turn.stage is ChoiceStage.CARD and not turn.update.view.playable
        self.holding = Holding(turn.cards, turn.cursor, turn.hinted, is_stuck, card_gaps(turn))
        self.status = tuple(self.status_parts())
        prompt = replace(self.build_prompt(), footnote=gaps_footnote(turn) or self.footnote())
        self.prompt = prompt = self.with_note(prompt) if turn.note else prompt
        self.box.set_class(turn.stage in (ChoiceStage.SUIT, ChoiceStage.SWAP), "-choosing")
        self.box.set_class(turn.hint is not None and len(prompt.text) > LONG_HINT, "-wordy")
        self.news = self.news_lines()

    def news_lines(self) -> tuple[Content, ...]:
        """Return what goes under the plays in the log, which is a remark that has no room for a bubble."""
        remark = self.latest.remark
        if remark and not self.felt.speech_in(self.latest):
            return (Content.styled(f'{self.latest.names[remark.seat]}: "{remark.text}"', "$accent"),)
        return ()

    def with_note(self, prompt: Prompt) -> Prompt:
        return replace(prompt, text=Content(self.turn.note), look="-alert" if self.turn.alert else prompt.look)

    def dressed(self, update: Update) -> Update:
        """Return the update as this player wants to see it."""
        return update if self.profile.settings.chatter else replace(update, remark=None)

    def build_prompt(self) -> Prompt:
        update = self.turn.update
        mouse = self.settings.mouse
        if update.cut:
            return prompts.cut_prompt(update)
        if update.view.hand_over:
            return prompts.result_prompt(update, mouse, self.listening)
        return prompts.turn_prompt(self.turn, mouse)
