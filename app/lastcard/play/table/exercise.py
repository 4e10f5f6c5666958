"""A position is set on the real table, where the player chooses a move and is told how good it is."""

import asyncio
from dataclasses import replace

from lastcard.coach.exercise import Exercise, Verdict
from lastcard.engine.errors import Illegal
from lastcard.engine.moves import Move
from lastcard.play.actions import BACK, HELP, SCORES
from lastcard.play.choice import ChoiceStage
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.seat import Message, Refusal, Seat, Update
from lastcard.play.table import actions
from lastcard.play.table.policy import GoTo, TablePolicy
from lastcard.play.table.prompts import widened
from lastcard.play.table.state import Button, PromptState, Span, TableState, Text
from lastcard.play.table.turn import Turn
from lastcard.profile.profile import Profile
from lastcard.storage.modes import PUZZLE


class ExerciseSeat(Seat):
    """A seat whose moves are judged, and never made."""

    def __init__(self, exercise: Exercise, mode: str) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        """This goes with the latest update."""
        self._exercise = exercise
        self._mode = mode
        self._revision = 0
        self.undo()

    def submit(self, move: Move | None, revision: int) -> None:
        try:
            self._show(self._exercise.attempt(move))
        except Illegal as error:
            self.send(Refusal(error.cause))

    def proceed(self, revision: int) -> None:
        """The table asks this only out of turn, where it lets a chance of jumping in go by."""
        if not (self.verdict and self.verdict.is_right):
            self.submit(None, revision)

    def hint(self, revision: int) -> None:
        self._show(self._exercise.answer())

    def undo(self) -> None:
        self._exercise.start_again()
        self._show(None)

    def _show(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        self._revision += 1
        self.send(Update(self._revision, self._exercise.view, self._exercise.players, mode=self._mode))


def _clues(exercise: Exercise) -> Text:
    """One house rule is spelt out. Several are only named, and the help has the rest."""
    view = exercise.view
    clues: list[Text] = [
        (f"{name} drew on ", *(Span("suit", suit) for suit in suits)) for name, suits in exercise.drawn_on.items()
    ]
    if rules := view.game.rules_in_force(view.rules):
        clues.insert(0, (f"House rules: {view.game.rules_name(view.rules)}." if rules[1:] else f"{rules[0].summary}.",))
    return tuple(piece for clue in clues for piece in ("   ", *clue))[1:]


class ExercisePolicy(TablePolicy):
    """The table of a mistake that is tried again, or of a puzzle if it is given the run that the puzzle is from."""

    seat: ExerciseSeat

    def __init__(self, profile: Profile, exercise: Exercise, run: PuzzleRun | None = None) -> None:
        buttons = map(Button, (BACK, HELP, SCORES, actions.SHOW_ANSWER, *[actions.NEXT_PUZZLE] * bool(run)))
        super().__init__(profile, ExerciseSeat(exercise, PUZZLE if run else ""), *buttons)
        self._exercise = exercise
        self._run = run
        self._clues = _clues(exercise) if run else ()
        self._when_right: tuple[Button, ...] = (Button(BACK, label="DONE", key=""), Button(actions.ONCE_MORE))
        self.commands |= {
            BACK: None,
            actions.SHOW_ANSWER: lambda turn: self.seat.hint(turn.update.revision),
            actions.ONCE_MORE: lambda turn: self.seat.undo(),
        }
        if run:
            done, once_more = self._when_right
            self._when_right = (Button(actions.NEXT_PUZZLE, label="NEXT"), once_more, replace(done, look="-quiet"))
            self.commands[actions.NEXT_PUZZLE] = lambda turn: GoTo(run)

    def receive(self, message: Message) -> None:
        if self._run:
            self._run.note_result()
            asyncio.get_running_loop().run_in_executor(None, self.profile.saver.flush)

    def marked_move(self, turn: Turn) -> Move | None:
        return self.seat.verdict.answer if self.seat.verdict else None

    def adjust(self, state: TableState) -> TableState:
        prompt, title = self._prompt(state.prompt, state.turn), self._exercise.title
        if self._run and self._exercise.solved:
            prompt = replace(prompt, footnote=self._run.afterword)
        status = (state.status[0], title) if self._run else (*state.status, title)
        hand = replace(state.hand, mark="")
        return replace(state, prompt=prompt, status=status, hand=hand, clues=self._clues, verdict=self.seat.verdict)

    def _prompt(self, usual: PromptState, turn: Turn) -> PromptState:
        verdict = self.seat.verdict
        if turn.choice.picked is not None or turn.digits:
            return usual
        if verdict and verdict.is_right:
            text = (Span("good", verdict.text),)
            return widened(PromptState(verdict.title, text, self._when_right, 0, "", usual.footnote), verdict.text)
        if turn.update.jump:
            let_it_go = Button(actions.PROCEED, label="LET IT GO", key="")
            usual = replace(usual, text=("Space lets it go.",), buttons=(*usual.buttons, let_it_go))
        if verdict:
            look = "" if turn.stage is ChoiceStage.CARD else usual.look
            return widened(replace(usual, title=verdict.title, text=(verdict.text,), look=look), verdict.text)
        if turn.update.my_turn and turn.stage is ChoiceStage.CARD and not turn.view.owed:
            return replace(usual, title="What is the best move?")
        return usual
