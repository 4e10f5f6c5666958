"""A match against the computer, which is saved after every move."""

from dataclasses import replace

from textual.content import Content

from lastcard.engine.narration import plural
from lastcard.play.circuit import Circuit, question_after, rung_of
from lastcard.play.daily import lines_to_share
from lastcard.play.seat import Message, Update
from lastcard.play.starting import NewMatch, another_match
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.values import MAX_PAUSE
from lastcard.ui.dialogs.question import YesNoDialog
from lastcard.ui.messages import PlayMatch, ReviewMatch, SetUpMatch
from lastcard.ui.table.feed import SeatFeed
from lastcard.ui.table.seated import SeatedPage
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Prompt
from lastcard.ui.widgets.top_bar import help_button, options_button, scores_button


def _news_of_pause(before: int, after: int) -> str:
    """On a French keyboard the 6 key types a minus, so a player may have changed the pause by accident."""
    pause = f"Pause: {plural(after, 'second') if after else 'none'}"
    if after < before:
        return f"{pause}, down from {before}.\nPress + to put it back."
    if after > before:
        return f"{pause}, up from {before}.\nPress - to put it back."
    return f"{pause}, which is the {'longest' if after else 'shortest'}."


class TableScreen(SeatedPage):
    def __init__(self, profile: Profile, feed: SeatFeed, saved: SavedMatch, hosted: bool) -> None:
        self._hint_button = KeyButton("Hint", "h", "screen.hint")
        buttons = [help_button(), scores_button(), options_button(), self._hint_button]
        buttons.append(KeyButton("Undo", "u", "screen.undo"))
        if not hosted:
            buttons.append(KeyButton("♪", "", "app.jukebox"))
        if feed.first.view.game.has_window_buttons:
            buttons += [KeyButton("Hide", "", "app.hide"), KeyButton("Exit", "", "app.quit")]
        super().__init__(profile, feed, *buttons)
        self._saved = saved
        self._accepts_hints = False
        self._pause = self.settings.pause
        """A match with a mode keeps its pause here, and stores none."""

    @property
    def quit_warning(self) -> str:
        return "" if self.latest.view.winners else self.profile.quit_warning

    def receive(self, message: Message) -> None:
        if isinstance(message, Update) and message.view.winners:
            self.felt.results.postscript = tuple(lines_to_share(self.profile, message.daily))
            self.show_rating(self._saved.record)
        super().receive(message)

    def show_turn(self) -> None:
        super().show_turn()
        names_a_suit = self.check_action("name_suit", ("H",))
        self.top_bar.set_key(self._hint_button, "i" if names_a_suit else "h")

    def status_parts(self) -> list[str]:
        rung = rung_of(self._saved.record)
        return [rung.place, *super().status_parts()] if rung else super().status_parts()

    def build_prompt(self) -> Prompt:
        prompt = super().build_prompt()
        if self.turn.update.view.winners and self.listening:
            return replace(prompt, text=Content(question_after(self._saved.record)))
        return prompt

    def action_change_pause(self, step: int) -> None:
        before = self._pause if self.mode else self.settings.pause
        self._pause = pause = max(0, min(MAX_PAUSE, before + step))
        if not self.mode:
            self.change_settings({"pause": pause})
        self.seat.set_pause(pause)
        self.turn = self.turn.saying(_news_of_pause(before, pause))

    async def action_hint(self) -> None:
        def answered(sure: bool | None) -> None:
            if sure:
                self._accepts_hints = True
                self.seat.hint(self.latest.revision)

        if self.latest.hint_warning and not self._accepts_hints:
            await self.app.push_screen(YesNoDialog("Take a hint?", self.latest.hint_warning, default=False), answered)
        else:
            await super().action_hint()

    async def action_undo(self) -> None:
        def answered(sure: bool | None) -> None:
            if sure:
                self.seat.undo()

        if warning := self.latest.undo_warning:
            await self.app.push_screen(YesNoDialog("Undo your move?", warning, default=False), answered)
        else:
            self.seat.undo()

    def action_review(self) -> None:
        self.post_message(ReviewMatch(self._saved.record))

    async def action_another_match(self) -> None:
        if not self.listening:
            return
        start = another_match(self.profile, self._saved.record)
        if isinstance(start, Circuit):
            await self.run_action(f"app.circuit({start.just_won})")
        else:
            self.post_message(SetUpMatch(start) if isinstance(start, NewMatch) else PlayMatch(start))

    async def action_leave(self) -> None:
        if self.listening:
            await self.run_action("app.home")
