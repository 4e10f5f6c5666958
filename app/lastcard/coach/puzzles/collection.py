"""These are the puzzles that are shipped. `python -m training.puzzles` finds them, and writes the files in `found`."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from lastcard.engine.game import Game
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import Move
from lastcard.engine.notation import ONE_WORD_MOVES, parse_move
from lastcard.engine.shuffle import derive
from lastcard.games import GAMES

FOUND = Path(__file__).with_name("found")
SEAT = 0
"""The player always sits here."""

GRADES = ("easy", "medium", "hard")
IDEAS = {
    "wilds": "Keep a wild",
    "attack": "Stop an opponent",
    "again": "Play again",
    "runs": "Save a run",
    "draws": "Read their draws",
    "follow": "Follow on",
    "points": "Shed points",
    "options": "Keep your options",
}


@dataclass(frozen=True)
class Puzzle:
    """It is a first hand, stopped at the player's turn. Its moves leave out the word "play"."""

    game: Game
    seats: int
    seed: int
    rules: str
    grade: str
    idea: str
    answer: str
    others: str
    """These are all the other moves, the best first, each with the points that it gave away in the roll-outs."""
    moves: str
    """These lead from the deal to the position."""

    @property
    def key(self) -> str:
        """Return what a player's progress knows it by."""
        return f"{self.game.key}-{self.seats}-{self.seed}"

    @property
    def best(self) -> Move:
        return self._move(self.answer)

    @property
    def costs(self) -> dict[Move, int]:
        pairs = (other.split("=") for other in self.others.split(","))
        return {self._move(move): int(points) for move, points in pairs}

    def position(self) -> Match:
        match = dealt(self.game, self.seats, self.seed, self.rules)
        for move in self.moves.split(","):
            match.apply(self._move(move))
        return match

    def _move(self, text: str) -> Move:
        return parse_move(self.game, text if text in ONE_WORD_MOVES or text.startswith("colour") else f"play {text}")


def shortened(move: Move) -> str:
    return str(move).removeprefix("play ")


def dealt(game: Game, seats: int, seed: int, rules: str) -> Match:
    return Match(Setup(game, seats, game.defaults.points, seed, rules=game.parse_rules(rules)))


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = csv.reader(path.read_text("utf-8").splitlines(), dialect="excel-tab")
    return [Puzzle(GAMES[game], int(seats), int(seed), *rest) for game, seats, seed, *rest in rows]


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = ({**vars(puzzle), "game": puzzle.game.key}.values() for puzzle in puzzles)
        csv.writer(file, dialect="excel-tab", lineterminator="\n").writerows(rows)


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Return them with the easiest first, and with the games and the ideas mixed."""
    puzzles = [puzzle for path in FOUND.glob("*.tsv") for puzzle in read_puzzles(path)]
    return tuple(sorted(puzzles, key=lambda puzzle: (GRADES.index(puzzle.grade), derive(0, puzzle.key))))


def puzzle_of(day: date) -> Puzzle:
    """Every player has the same one, and none comes twice until all have had their day."""
    in_turn = sorted(shipped(), key=lambda puzzle: derive(1, puzzle.key))
    return in_turn[day.toordinal() % len(in_turn)]
