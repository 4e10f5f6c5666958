"""A position is set on the real table, where the player chooses a move and is told how good it is."""

import asyncio
from dataclasses import replace

from lastcard.coach.exercise import Exercise
from lastcard.coach.verdict import Finding, Verdict
from lastcard.engine.errors import Illegal
from lastcard.engine.events import Event
from lastcard.engine.moves import Move
from lastcard.play.actions import BACK, HELP, SCORES, Action
from lastcard.play.choice import ChoiceStage
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.seat import Message, Refusal, Seat, Update
from lastcard.play.table import actions
from lastcard.play.table.hints import BUTTON_FOR, with_only_lit
from lastcard.play.table.policy import MOVES, GoTo, Outcome, TablePolicy
from lastcard.play.table.prompts import prompt_for
from lastcard.play.table.state import Button, PromptState, Span, TableState, Text, joined, lines
from lastcard.play.table.turn import Turn
from lastcard.play.table.verdicts import explanation_of, line_of, title_of
from lastcard.profile.profile import Profile

LONG_TEXT = 68
"""A verdict of more letters than this widens the message box, so as not to push the cards up."""


class ExerciseSeat(Seat):
    """A seat whose moves are judged. In a puzzle, the right ones are also made."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        """This goes with the latest update."""
        self._exercise = exercise
        self._revision = 0
        self.undo()

    def submit(self, move: Move | None, revision: int) -> None:
        told = len(self._exercise.view.history)
        try:
            verdict = self._exercise.attempt(move)
            self._show(verdict, self._exercise.view.history[told:])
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

    def _show(self, verdict: Verdict | None, events: tuple[Event, ...] = ()) -> None:
        self.verdict = verdict
        self._revision += 1
        self.send(Update(self._revision, self._exercise.view, self._exercise.players, events, mode=self._exercise.mode))


def _clues(exercise: Exercise) -> Text:
    """One house rule is spelt out. Several are only named, and the help has the rest."""
    view = exercise.view
    clues: list[Text] = [
        (f"{name} drew on ", *(Span("suit", suit) for suit in suits)) for name, suits in exercise.drawn_on.items()
    ]
    if rules := view.game.rules_in_force(view.rules):
        titles = ", ".join(rule.title for rule in rules)
        clues.insert(0, (f"House rules: {titles}." if rules[1:] else f"{rules[0].summary}.",))
    return joined("   ", clues)


def _with_verdict(prompt: PromptState, verdict: Verdict, turn: Turn) -> PromptState:
    """After a move that is shown and is no card, the bright button is the one that makes it."""
    view, narrator = turn.view, turn.update.narrator
    words, line = explanation_of(verdict, view, narrator), line_of(verdict, narrator)
    is_praise = words and (verdict.is_right or verdict.finding is Finding.ON_COURSE)
    text = lines((Span("good", words),) if is_praise else words, line)
    action = actions.PROCEED if verdict.best is None else BUTTON_FOR.get(verdict.best)
    buttons = with_only_lit(prompt.buttons, action) if action and verdict.finding is Finding.SHOWN else prompt.buttons
    look = f"{prompt.look} -wide-box" if line or len(words) > LONG_TEXT else prompt.look
    return replace(prompt, title=title_of(verdict, view, narrator), text=text, buttons=buttons, look=look)


class ExercisePolicy(TablePolicy):
    """The table of a mistake that is tried again, or of a puzzle if it is given the run that the puzzle is from."""

    seat: ExerciseSeat

    def __init__(self, profile: Profile, exercise: Exercise, run: PuzzleRun | None = None) -> None:
        buttons = map(Button, (BACK, HELP, SCORES, actions.SHOW_ANSWER, *[actions.NEXT_PUZZLE] * bool(run)))
        super().__init__(profile, ExerciseSeat(exercise), *buttons)
        self._exercise = exercise
        self._run = run
        self._clues = _clues(exercise) if run else ()
        self._takes_moves = True
        self._when_right: tuple[Button, ...] = (Button(BACK, label="DONE", key=""), Button(actions.ONCE_MORE))
        self.commands |= {
            BACK: None,
            actions.PICK_LIT: self._press_enter,
            actions.SHOW_ANSWER: lambda turn: self.seat.hint(turn.update.revision),
            actions.ONCE_MORE: lambda turn: self.seat.undo(),
        }
        if run:
            done, once_more = self._when_right
            self._when_right = (Button(actions.NEXT_PUZZLE, label="NEXT"), once_more, replace(done, look="-quiet"))
            self.commands[actions.NEXT_PUZZLE] = lambda turn: GoTo(run)

    def allows(self, action: Action, turn: Turn) -> bool:
        return self._takes_moves or not (action in MOVES or action is actions.SHOW_ANSWER)

    def receive(self, message: Message) -> None:
        self._takes_moves = self._exercise.takes_moves
        if self._clues:  # The table keeps the row that it began with.
            self._clues = _clues(self._exercise) or ("",)
        if self._run:
            self._run.note_result()
            asyncio.get_running_loop().run_in_executor(None, self.profile.saver.flush)

    def marked_move(self, turn: Turn) -> Move | None:
        return self.seat.verdict.marked if self.seat.verdict else None

    def adjust(self, state: TableState) -> TableState:
        prompt, title = self._prompt(state.prompt, state.turn), self._exercise.title
        if self.seat.verdict and self.seat.verdict.is_right:
            unsolved = "It was shown, so it is not solved." * self._exercise.shown
            prompt = replace(prompt, footnote=self._run.afterword if self._run else unsolved or prompt.footnote)
        status = (state.status[0], title) if self._run else (*state.status, title)
        hand = replace(state.hand, mark="")
        if not self._takes_moves:
            hand = replace(hand, cursor=None, is_stuck=False)
        return replace(state, prompt=prompt, status=status, hand=hand, clues=self._clues, verdict=self.seat.verdict)

    def _press_enter(self, turn: Turn) -> Outcome:
        """Enter presses the bright button, if there is one and the player has not turned to a card."""
        bright = [button.action for button in self._prompt(prompt_for(turn), turn).buttons if button.look == "-primary"]
        if bright and turn.pointed is None and not turn.digits and (command := self.commands.get(bright[0])):
            return command(turn)
        return turn.picking_lit()

    def _prompt(self, usual: PromptState, turn: Turn) -> PromptState:
        verdict = self.seat.verdict
        if turn.choice.picked is not None or turn.digits:
            return usual
        if verdict and verdict.is_right:
            return _with_verdict(PromptState(buttons=self._when_right, focus=0, footnote=usual.footnote), verdict, turn)
        if turn.update.jump:
            let_it_go = Button(actions.PROCEED, label="LET IT GO", key="")
            usual = replace(
                usual,
                text=(turn.worded("Space lets it go.", "Or let it go."),),
                buttons=(*usual.buttons, let_it_go),
            )
        if verdict:
            look = "" if turn.stage is ChoiceStage.CARD else usual.look
            return _with_verdict(replace(usual, look=look), verdict, turn)
        if turn.update.my_turn and turn.stage is ChoiceStage.CARD and not turn.view.owed:
            return replace(usual, title="What is the best move?")
        return usual
