"""A shipped puzzle is judged by what its roll-outs found, and never by the evaluator, whose weights may change."""

from collections.abc import Sequence

from lastcard.bots.players import Player
from lastcard.coach.exercise import Exercise, Verdict
from lastcard.coach.judge import forgets
from lastcard.coach.puzzles.collection import SEAT, Puzzle
from lastcard.coach.reasons import next_best, reasons, why_better
from lastcard.coach.wording import choice_in_words
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.narration import plural


def _are_one_card(move: Move | None, other: Move | None) -> bool:
    return isinstance(move, Play) and isinstance(other, Play) and move.card == other.card


class PuzzleExercise(Exercise):
    def __init__(self, puzzle: Puzzle, players: Sequence[Player], title: str) -> None:
        super().__init__(puzzle.position(), SEAT, players, title)
        self._best = puzzle.best
        self._costs = puzzle.costs

    def _ranked(self) -> list[Move | None]:
        return [self._best, *self._costs]

    def _verdict_on(self, move: Move | None) -> Verdict:
        assert move is not None  # It is always the player's turn.
        view = self.view
        if forgets(view, move):
            word = view.game.words.declaration
            return Verdict(f"You forgot {word}", f"Declare {word} first, and then choose your card.")
        if move == self._best:
            return Verdict("The best move!", self._why_best(), is_right=True, answer=move)
        title = f"Right card, wrong {view.deck.suit_word}" if _are_one_card(move, self._best) else "Not that one"
        text = f"That gives away about {plural(self._costs[move], 'point')}. Choose again."
        return Verdict(title, text, is_mistake=True)

    def _why_best(self) -> str:
        """Explain the card, then any suit that it names, and then say how far behind the next best card is."""
        view, best = self.view, self._best
        rival = next_best(best, [move for move in self._costs if move != DRAW])
        assert rival is not None
        sentences = [why_better(view, best, rival, self._names)]
        other_suit = next((move for move in self._costs if _are_one_card(move, best)), rival)
        if (for_the_suit := next(reasons(view, best, other_suit, self._names), sentences[0])) not in sentences:
            sentences.append(for_the_suit)
        behind = plural(self._costs[rival], "point")
        sentences.append(f"To {choice_in_words(view, rival, self._names)} is {behind} worse")
        return " ".join(f"{sentence}." for sentence in sentences)
