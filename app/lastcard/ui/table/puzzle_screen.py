"""A puzzle is set on the real table, under a line with its house rules and what the others drew on."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from lastcard.coach.exercise import Exercise
from lastcard.engine.view import View
from lastcard.play.exercise_seat import ExerciseSeat
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.seat import Message
from lastcard.profile.profile import Profile
from lastcard.storage.modes import PUZZLE
from lastcard.ui.messages import NextPuzzle
from lastcard.ui.table.exercise import ONCE_MORE, ExercisePage
from lastcard.ui.table.feed import SeatFeed
from lastcard.ui.widgets.chips import suit_chip
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer


def _rules_in_brief(view: View) -> str:
    """One house rule is spelt out. Several are only named, and the help has the rest."""
    first, *more = view.game.rules_in_force(view.rules)
    return f"House rules: {view.game.rules_name(view.rules)}." if more else f"{first.summary}."


def _clues(exercise: Exercise) -> Content:
    view, deck = exercise.view, exercise.view.deck
    rules = [Content(_rules_in_brief(view))] if view.rules else []
    clues = [
        Content.assemble(f"{name} drew on ", *(suit_chip(deck, suit) for suit in suits))
        for name, suits in exercise.drawn_on.items()
    ]
    return Content("   ").join([*rules, *clues])


class PuzzleScreen(ExercisePage):
    BINDINGS = [Binding("n", "next_puzzle", "Next puzzle")]
    WHEN_RIGHT = (Answer("NEXT", "n", "screen.next_puzzle"), ONCE_MORE, Answer("DONE", "", "app.back", "-quiet"))

    def __init__(self, profile: Profile, run: PuzzleRun, seat: ExerciseSeat, feed: SeatFeed) -> None:
        self._run = run
        super().__init__(profile, seat, feed, KeyButton("Next", "n", "screen.next_puzzle"))
        self.mode = PUZZLE

    def compose(self) -> ComposeResult:
        if clues := _clues(self._run.exercise):
            yield Static(clues, id="clues")
        yield from super().compose()

    def receive(self, message: Message) -> None:
        self._run.note_result()
        self.app.run_worker(self.profile.saver.flush, thread=True)
        super().receive(message)

    def status_parts(self) -> list[str]:
        return [self.latest.view.game.title, self._run.exercise.title]

    def footnote(self) -> str:
        return self._run.afterword if self._run.exercise.solved else super().footnote()

    def action_next_puzzle(self) -> None:
        """N also takes back a wild whose suit is still to be named."""
        if self.turn.choice.picked is None:
            self.post_message(NextPuzzle(self._run))
        else:
            self.action_take_back()
