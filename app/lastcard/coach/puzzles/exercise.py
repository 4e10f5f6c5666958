"""A shipped puzzle is judged by the exact search, or else by its roll-outs. The evaluator's weights play no part."""

from collections.abc import Sequence
from dataclasses import replace

from lastcard.bots.players import Player
from lastcard.bots.way_out import way_out, way_out_after
from lastcard.coach.exercise import Exercise
from lastcard.coach.judge import forgets
from lastcard.coach.puzzles.collection import SEAT, Puzzle, Step
from lastcard.coach.puzzles.explanation import next_best_play, reason_for
from lastcard.coach.puzzles.line import best_line, make_and_answer, suit_to_draw_for
from lastcard.coach.reasons import are_one_card
from lastcard.coach.verdict import Finding, Verdict
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.view import View


def _explained(view: View, step: Step, finding: Finding) -> Verdict:
    """Explain the card, then any suit that it names, and then say how far behind the next best card is."""
    best = step.best
    rival = next_best_play(best, list(step.costs))
    verdict = Verdict(finding, best, runner_up=rival, points=step.costs[rival])
    if best == DRAW:
        return replace(verdict, drawing_for=suit_to_draw_for(view))
    other_suits = [move for move in step.costs if isinstance(move, Play) and are_one_card(move, best)]
    reasons = (reason_for(view, best, other) for other in (rival, *other_suits[:1]))
    return replace(verdict, reasons=tuple(reason for reason in reasons if reason))


class PuzzleExercise(Exercise):
    """A puzzle that plays out. A right move is made and answered, and it goes on while one move is clearly best."""

    def __init__(self, puzzle: Puzzle, players: Sequence[Player], title: str, mode: str = "") -> None:
        super().__init__(puzzle.position(), SEAT, players, title, mode)
        self._steps = puzzle.steps
        self._made: list[Move] = []

    @property
    def takes_moves(self) -> bool:
        return bool(self._steps_left or way_out(self.view))

    @property
    def _steps_left(self) -> list[Step]:
        return self._steps[len(self._made) :]

    def start_again(self) -> None:
        super().start_again()
        self._made = []

    def _answer(self) -> Verdict:
        line, goes_out = best_line(self._now, self._steps_left)
        verdict = Verdict(Finding.SHOWN, line[0])
        if self._steps_left:
            verdict = _explained(self.view, self._steps_left[0], Finding.SHOWN)
        return replace(verdict, marked=line[0], line=line if line[1:] or goes_out else (), goes_out=goes_out)

    def _verdict_on(self, move: Move | None) -> Verdict:
        assert move is not None  # It is always the player's turn.
        view = self.view
        if forgets(view, move):
            return Verdict(Finding.FORGOT)
        if not self._steps_left:
            if way_out_after(view, move):
                return self._go_on(move, Verdict(Finding.ON_COURSE))
            is_right_card = any(are_one_card(move, other) and way_out_after(view, other) for other in view.legal)
            return Verdict(Finding.WRONG_SUIT if is_right_card else Finding.WRONG)
        step = self._steps_left[0]
        if move == step.best:
            return self._go_on(move, _explained(view, step, Finding.ON_COURSE))
        return Verdict(Finding.WRONG_SUIT if are_one_card(move, step.best) else Finding.WRONG, points=step.costs[move])

    def _go_on(self, move: Move, verdict: Verdict) -> Verdict:
        make_and_answer(self._now, move)
        self._made.append(move)
        if move == DRAW and all(step.best != DRAW for step in self._steps_left):
            verdict = replace(verdict, has_drawn_enough=True, runner_up=None)
        if self.takes_moves:
            return replace(verdict, runner_up=None)
        if not self._made[1:]:
            return replace(verdict, finding=Finding.BEST)
        goes_out = self._now.round.went_out == SEAT
        return replace(verdict, finding=Finding.BEST, runner_up=None, line=tuple(self._made), goes_out=goes_out)
