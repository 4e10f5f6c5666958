"""Puzzles of going out by force are found here. The exact search proves them, so they need no roll-outs."""

from collections.abc import Sequence

from lastcard.bots.way_out import moves_that_go_out, way_out
from lastcard.coach.puzzles.collection import Puzzle
from lastcard.engine.cards import Effect
from lastcard.engine.moves import Play
from lastcard.engine.view import View
from lastcard.games import GAMES
from training.puzzles.finder import as_puzzle, turns_of_the_player

TABLES = (
    ("one", 2, "classic", 14),
    ("one", 2, "multiples", 20),
    ("one", 2, "modern", 6),
    ("one", 2, "stacking", 2),
    ("one", 2, "seven-zero", 6),
    ("one", 2, "draw-to-match", 8),
    ("eights", 2, "action-cards", 3),
    ("eights", 2, "lively", 3),
    ("eights", 2, "action-cards,multiples", 16),
)
"""Each is a game, its seats, its rules, and how many puzzles it gives. With more seats, few cards keep the turn."""
WANTED = sum(wanted for *_, wanted in TABLES)
SHORTEST = 3
SHARE_OF_THE_SHORTEST = 0.5
MOST_OF_AN_IDEA = 40


def _idea(view: View, line: Sequence[Play]) -> str:
    cards = [view.deck[play.card] for play in line]
    if any(card.wild for card in cards[:-1]):
        return "bridge"
    ends_on_a_rank = cards[-1].rank == cards[-2].rank and view.effect_of(line[-1].card) is Effect.NONE
    return "ranks" if ends_on_a_rank else "chain"


def search(seed: int, found: Sequence[Puzzle]) -> Puzzle | None:
    """Play one hand, and return its first way out in which some card that fits would go wrong."""
    key, seats, rules, wanted = TABLES[seed % len(TABLES)]
    game = GAMES[key]
    alike = [
        puzzle for puzzle in found if puzzle.game is game and game.parse_rules(puzzle.rules) == game.parse_rules(rules)
    ]
    if len(alike) >= wanted:
        return None
    for match, view in turns_of_the_player(game, seats, seed, rules):
        line = [move for move in way_out(view) if isinstance(move, Play)]
        if len(line) < SHORTEST:
            continue
        right = {move.card for move in moves_that_go_out(view) if isinstance(move, Play)}
        idea = _idea(view, line)
        if right == view.playable or sum(puzzle.idea == idea for puzzle in found) >= MOST_OF_AN_IDEA:
            continue
        shortest = (len(puzzle.position().round.hand) == SHORTEST for puzzle in alike)
        if len(line) > SHORTEST or sum(shortest) < SHARE_OF_THE_SHORTEST * wanted:
            return as_puzzle(match, idea)
    return None
