"""Puzzles of Crazy Eights are found here in which it is best to draw for a card that stops a last card."""

from lastcard.bots.learnt.evaluator import Evaluator
from lastcard.bots.learnt.network import Network
from lastcard.coach.puzzles.collection import SEAT, Puzzle, Step
from lastcard.coach.puzzles.line import make_and_answer, suit_to_draw_for
from lastcard.engine.match import Match
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.view import View
from lastcard.games import GAMES
from training.puzzles.finder import LARGEST_HAND, as_puzzle, proved_step, turns_of_the_player
from training.puzzles.rollouts import RollOuts

WANTED = 10
MOST_DRAWS = 3
"""A longer line would teach nothing more. The proof knows nothing of the order of the pile."""


def _planned_move(view: View, suit: str) -> Move:
    plays = [move for move in view.legal if isinstance(move, Play)]
    return next((play for play in plays if (play.named_suit or view.deck[play.card].suit) == suit), DRAW)


def _planned_line(match: Match, suit: str) -> list[tuple[View, Move]]:
    """Return each draw and then the play, or nothing if the card is too long in coming."""
    match, line = match.copy(), []
    for _ in range(MOST_DRAWS + 1):
        view = match.view(SEAT)
        line.append((view, move := _planned_move(view, suit)))
        if move != DRAW:
            return line
        make_and_answer(match, move)
    return []


def _proved_steps(line: list[tuple[View, Move]], suit: str, network: Network, seed: int) -> list[Step]:
    """Return the steps up to the first that is not clearly best."""
    steps = []
    for view, move in line:
        best, *others = (valued.move for valued in Evaluator(view, network).ranked() if valued.move)
        step = proved_step(RollOuts(view, network, suit), move, others, seed) if best == move else None
        if not step:
            break
        steps.append(step)
    return steps


def search(seed: int, network: Network) -> Puzzle | None:
    """Play one hand. Every draw of a puzzle must be proved. The card that ends them is asked for only if it is too."""
    for match, view in turns_of_the_player(GAMES["eights"], 2, seed, "classic"):
        if not 1 < len(view.hand) <= LARGEST_HAND or not (suit := suit_to_draw_for(view)):
            continue
        line = _planned_line(match, suit)
        if line[1:] and len(steps := _proved_steps(line, suit, network, seed)) >= len(line) - 1:
            return as_puzzle(match, "dig", steps)
    return None
