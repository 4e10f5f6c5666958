"""A shipped puzzle is judged by what its roll-outs found, and never by the evaluator, whose weights may change."""

from collections.abc import Sequence

from lastcard.bots.players import Player
from lastcard.coach.exercise import Exercise, Verdict
from lastcard.coach.judge import forgets
from lastcard.coach.puzzles.collection import SEAT, Puzzle
from lastcard.coach.puzzles.explanation import next_best_play, reason_for
from lastcard.coach.reasons import are_one_card, reason_in_words
from lastcard.engine.moves import Move, Play
from lastcard.engine.narration import Narrator, plural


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
        title = f"Right card, wrong {view.deck.suit_word}" if are_one_card(move, self._best) else "Not that one"
        text = f"That gives away about {plural(self._costs[move], 'point')}. Choose again."
        return Verdict(title, text, is_mistake=True)

    def _why_best(self) -> str:
        """Explain the card, then any suit that it names, and then say how far behind the next best card is."""
        view, best = self.view, self._best
        rival = next_best_play(best, list(self._costs))
        other_suits = [move for move in self._costs if isinstance(move, Play) and are_one_card(move, best)]
        reasons = [reason_for(view, best, other) for other in (rival, *other_suits[:1])]
        choice = f"card, {view.deck[rival.card].name}"
        if are_one_card(rival, best):
            choice = f"{view.deck.suit_word}, {view.deck.suits[rival.named_suit].name}"
        gap = f"The next best {choice}, is {plural(self._costs[rival], 'point')} worse."
        narrator = Narrator(view.game, self._names)
        return " ".join([*(reason_in_words(reason, narrator) for reason in dict.fromkeys(reasons) if reason), gap])
