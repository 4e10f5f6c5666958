"""A position is set on the real table, where the player chooses a move and is told how good it is."""

from dataclasses import replace

from textual.binding import Binding
from textual.content import Content

from lastcard.engine.moves import Jump, Play
from lastcard.play.choice import ChoiceStage
from lastcard.play.exercise_seat import ExerciseSeat
from lastcard.play.seat import Message, Update
from lastcard.profile.profile import Profile
from lastcard.ui.table.feed import SeatFeed
from lastcard.ui.table.live import LONG_HINT
from lastcard.ui.table.seated import SeatedPage
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.top_bar import back_button, help_button, scores_button

ONCE_MORE = Answer("ONCE MORE", "u", "screen.undo")
LET_IT_GO = Answer("LET IT GO", "", "screen.proceed")


class ExercisePage(SeatedPage):
    BINDINGS = [Binding("escape", "escape", "Back")]
    WHEN_RIGHT: tuple[Answer, ...]
    """These buttons come with the explanation of a right move."""

    def __init__(self, profile: Profile, seat: ExerciseSeat, feed: SeatFeed, *buttons: KeyButton) -> None:
        self._exercise_seat = seat
        show_me = KeyButton("Show me", "i", "screen.hint")
        super().__init__(profile, feed, back_button(), help_button(), scores_button(), show_me, *buttons)

    def receive(self, message: Message) -> None:
        super().receive(message)
        verdict = self._exercise_seat.verdict
        if isinstance(message, Update) and verdict and isinstance(verdict.answer, Play | Jump):
            cards = [held.card for held in self.turn.cards]
            self.turn = self.turn.pointing_at(cards.index(verdict.answer.card))

    def show_turn(self) -> None:
        super().show_turn()
        verdict = self._exercise_seat.verdict
        self.box.set_class(verdict is not None and len(verdict.text) > LONG_HINT, "-wordy")

    def status_parts(self) -> list[str]:
        return [*super().status_parts(), self._exercise_seat.exercise.title]

    def build_prompt(self) -> Prompt:
        prompt, verdict = super().build_prompt(), self._exercise_seat.verdict
        if self.turn.choice.picked is not None or self.turn.digits:
            return prompt
        if verdict and verdict.is_right:
            return Prompt(verdict.title, Content.styled(verdict.text, "$good"), self.WHEN_RIGHT, focus=0)
        if self.latest.jump:
            prompt = replace(prompt, text=Content("Space lets it go."), answers=(*prompt.answers, LET_IT_GO))
        if verdict:
            return replace(prompt, title=verdict.title, text=Content(verdict.text), look="")
        if self.latest.my_turn and self.turn.stage is ChoiceStage.CARD and not self.latest.view.owed:
            return replace(prompt, title="What is the best move?")
        return prompt

    def action_undo(self) -> None:
        self.seat.undo()

    async def action_escape(self) -> None:
        if self.turn.choice.picked is None:
            await self.run_action("app.back")
        else:
            self.action_take_back()
