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
    "last": "End on a wild",
    "attack": "Stop an opponent",
    "again": "Play again",
    "runs": "Save a run",
    "draws": "Read their draws",
    "follow": "Follow on",
    "points": "Shed points",
    "options": "Keep your options",
    "dig": "Draw on purpose",
    "chain": "Chain your cards",
    "bridge": "Bridge with a wild",
    "ranks": "Go out on one rank",
}


@dataclass(frozen=True)
class Step:
    """A choice in a puzzle's line that roll-outs have proved."""

    best: Move
    costs: dict[Move, int]
    """Every other move gave away this many points. The best of them comes first."""


@dataclass(frozen=True)
class Puzzle:
    """A first hand, stopped at the player's turn. Its moves leave out the word "play"."""

    number: int
    """Players know it by this, so it never changes."""
    game: Game
    seats: int
    seed: int
    rules: str
    grade: str
    idea: str
    proved: str
    """These are its steps, between semicolons. Each is the best move, and then every other with its cost.

    A way out needs no roll-outs, so a puzzle that begins with one has no steps.
    """
    moves: str
    """These lead from the deal to the position."""

    @property
    def key(self) -> str:
        """Return what a player's progress knows it by."""
        return f"{self.game.key}-{self.seats}-{self.seed}"

    @property
    def goes_out_by_force(self) -> bool:
        return not self.proved

    @property
    def steps(self) -> list[Step]:
        steps = []
        for best, *others in (step.split(",") for step in self.proved.split(";") if step):
            pairs = (other.split("=") for other in others)
            steps.append(Step(self._move(best), {self._move(move): int(points) for move, points in pairs}))
        return steps

    def position(self) -> Match:
        match = dealt(self.game, self.seats, self.seed, self.rules)
        for move in filter(None, self.moves.split(",")):
            match.apply(self._move(move))
        return match

    def _move(self, text: str) -> Move:
        is_whole = text in ONE_WORD_MOVES or text.startswith(("colour", "swap"))
        return parse_move(self.game, text if is_whole else f"play {text}")


def shortened(move: Move) -> str:
    return str(move).removeprefix("play ")


def steps_as_text(steps: Iterable[Step]) -> str:
    return ";".join(
        ",".join([shortened(step.best), *(f"{shortened(move)}={points}" for move, points in step.costs.items())])
        for step in steps
    )


def dealt(game: Game, seats: int, seed: int, rules: str) -> Match:
    return Match(Setup(game, seats, game.defaults.points, seed, rules=game.parse_rules(rules)))


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = csv.reader(path.read_text("utf-8").splitlines(), dialect="excel-tab")
    return [Puzzle(int(number), GAMES[game], int(seats), int(seed), *rest) for number, game, seats, seed, *rest in rows]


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
