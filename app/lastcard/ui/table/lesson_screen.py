"""A lesson is played on the real table. The teacher speaks in the message box, and the move to make is marked."""

from dataclasses import replace

from textual.binding import Binding
from textual.content import Content

from lastcard.coach.tutor import Guidance, guide, guide_to_suit, the_card
from lastcard.engine.moves import DECLARE, DRAW, PASS, Play
from lastcard.engine.narration import plural
from lastcard.play.choice import ChoiceStage
from lastcard.play.seat import Hint, Update
from lastcard.profile.profile import Profile
from lastcard.ui.art.portraits import PortraitSize
from lastcard.ui.page import size_classes
from lastcard.ui.table.feed import SeatFeed
from lastcard.ui.table.hand import Holding
from lastcard.ui.table.seat import Portrait
from lastcard.ui.table.seated import SeatedPage
from lastcard.ui.table.turn import Turn
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.top_bar import help_button

BUTTON_ACTIONS = {DRAW: "screen.draw", PASS: "screen.pass", DECLARE: "screen.declare"}
LAST_ANSWERS = (Answer("QUICK MATCH", "y", "screen.another_match"), Answer("NOT NOW", "n", "screen.leave"))


def _guidance_for(turn: Turn) -> Guidance:
    if turn.stage is ChoiceStage.SUIT:
        return guide_to_suit(turn.update.view, turn.choice.card)
    return guide(turn.update.view)


class LessonScreen(SeatedPage):
    BINDINGS = [Binding("escape", "escape", "Leave the lesson")]

    def __init__(self, profile: Profile, feed: SeatFeed) -> None:
        leave = KeyButton("Leave the lesson", "esc", "app.home")
        super().__init__(profile, feed, leave, help_button(), KeyButton("Undo", "u", "screen.undo"))
        self._teachers_seat = feed.first.view.next_seat
        self._portrait = Portrait(feed.first.players[self._teachers_seat], feed.first.mood_of(self._teachers_seat))
        self._portrait.id = "teacher"

    @property
    def quit_warning(self) -> str:
        return "" if self.latest.view.winners else self.profile.quit_warning.replace("match", "lesson")

    def on_mount(self) -> None:
        self.mount(self._portrait, before=self.box)
        self.turn = self.turn  # A reactive's first value is not validated.

    def on_resize(self) -> None:
        is_large = size_classes(self.size) == ("-wide", "-tall")
        self._portrait.portrait_size = PortraitSize.LARGE if is_large else PortraitSize.SMALL

    def validate_turn(self, turn: Turn) -> Turn:
        """Keep the teacher's move as a standing hint, so that its card or suit is lit and Enter chooses it."""
        guidance = _guidance_for(turn)
        return replace(turn, hint=Hint(turn.update.revision, guidance.move, guidance.words) if guidance.move else None)

    def validate_holding(self, holding: Holding) -> Holding:
        """Let no card stand out unasked while the thing to click is a button."""
        turn = self.turn
        if turn.stage is ChoiceStage.SUIT:
            return replace(holding, hinted=None)
        if turn.hinted is None and turn.pointed is None:
            return replace(holding, cursor=None)
        return replace(holding, hint_tag="THIS")

    def show_turn(self) -> None:
        super().show_turn()
        self._portrait.mood = self.latest.mood_of(self._teachers_seat)
        self.felt.draw_pile.marked = _guidance_for(self.turn).move == DRAW

    def dressed(self, update: Update) -> Update:
        """The teacher has enough to say without remarks."""
        return replace(update, remark=None)

    def status_parts(self) -> list[str]:
        return [self.latest.view.game.title, "lesson"]

    def footnote(self) -> str:
        cards = self.latest.view.hand
        return f"{plural(len(cards), 'card')} to go" if cards else ""

    def build_prompt(self) -> Prompt:
        usual, guidance = super().build_prompt(), _guidance_for(self.turn)
        title = f"{self.latest.names[self._teachers_seat]} · {guidance.heading}"
        if self.latest.view.winners:
            look = "" if self.listening else "-unavailable"
            answers = tuple(replace(answer, look=look) for answer in LAST_ANSWERS)
            return Prompt(title, Content(guidance.words), answers, usual.focus)
        if self.turn.stage is ChoiceStage.CARD:
            usual = replace(usual, answers=tuple(self._marked(answer, guidance) for answer in usual.answers))
        return replace(usual, title=title, text=self._with_instruction(guidance.words))

    def with_note(self, prompt: Prompt) -> Prompt:
        """A slip is explained in place of the advice, and what to do stays in sight."""
        return replace(prompt, text=self._with_instruction(f"{self.turn.note.removesuffix('.')}."))

    @staticmethod
    def _marked(answer: Answer, guidance: Guidance) -> Answer:
        if guidance.move in BUTTON_ACTIONS and answer.action == BUTTON_ACTIONS[guidance.move]:
            return replace(answer, look="-primary")
        return replace(answer, look="") if answer.look == "-primary" else answer

    def _with_instruction(self, words: str) -> Content:
        instruction = self._instruction()
        if not instruction:
            return Content(words)
        return Content.assemble(words, "\n", (f"▶ {instruction}.", "bold $accent"))

    def _instruction(self) -> str:
        turn, view = self.turn, self.latest.view
        if turn.digits:
            return f"Card {turn.digits}_: type the next digit, or Enter"
        if not turn.hint:
            return ""
        move = turn.hint.move
        if isinstance(move, Play) and turn.stage is ChoiceStage.SUIT:
            target, key = view.deck.suits[move.named_suit].name.upper(), move.named_suit
        elif isinstance(move, Play):
            assert turn.hinted is not None
            target, key = the_card(view, move.card), str(turn.hinted + 1).zfill(len(str(len(turn.cards))))
        elif move == DRAW:
            target, key = "the deck", "D"
        elif move == PASS:
            target, key = "PASS", "P"
        else:
            target, key = view.game.words.declaration, "O"
        return f"Click {target}, or press {key}" if self.settings.mouse else f"Press {key} for {target}"

    def action_undo(self) -> None:
        self.seat.undo()

    async def action_escape(self) -> None:
        if self.turn.choice.picked is None:
            await self.run_action("app.home")
        else:
            self.action_take_back()

    async def action_another_match(self) -> None:
        if self.listening:
            await self.run_action(f"app.quick_match('{self.latest.view.game.key}')")

    async def action_leave(self) -> None:
        if self.listening:
            await self.run_action("app.home")
