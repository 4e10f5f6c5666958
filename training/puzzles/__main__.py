"""This finds puzzles, and writes them into the game. A file that is not full is carried on from its last puzzle."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from tqdm import tqdm

from lastcard.bots.learnt.network import WEIGHTS, Network, network_name
from lastcard.coach.puzzles.collection import FOUND, Puzzle, read_puzzles, write_puzzles
from lastcard.games import GAMES
from training.puzzles import drawing, going_out
from training.puzzles.finder import BestCardFinder, holds


@dataclass(frozen=True)
class Source:
    """The way that one file of puzzles is filled."""

    wanted: int
    first_seed: int
    """One seed deals the player much the same hand at any table, so the tables do not share seeds."""
    search: Callable[[int, Sequence[Puzzle]], Puzzle | None]


def _network(name: str) -> Network:
    return Network.load(WEIGHTS / f"{name}.npz")


def _best_cards(key: str, seats: Sequence[int], wanted: int, first_seed: int) -> Source:
    network = _network(network_name(GAMES[key], seats[0]))
    return Source(wanted, first_seed, BestCardFinder(GAMES[key], seats, network, wanted).search)


def sources() -> dict[str, Source]:
    network = _network("eights-two")
    return {
        "one-two": _best_cards("one", (2,), 120, 1),
        "eights-two": _best_cards("eights", (2,), 46, 1),
        "one-more": _best_cards("one", (3, 4), 39, 100_001),
        "eights-more": _best_cards("eights", (3, 4), 22, 100_001),
        "drawing": Source(drawing.WANTED, 200_001, lambda seed, found: drawing.search(seed, network)),
        "going-out": Source(going_out.WANTED, 300_001, going_out.search),
    }


def fill(path: Path, source: Source) -> Iterator[list[Puzzle]]:
    """Yield what has been found, after each hand. A new puzzle takes the next number in the whole folder."""
    found = read_puzzles(path) if path.exists() else []
    for seed in count(found[-1].seed + 1 if found else source.first_seed):
        if len(found) >= source.wanted:
            return
        if puzzle := source.search(seed, found):
            numbers = [each.number for file in path.parent.glob("*.tsv") for each in read_puzzles(file)]
            found.append(replace(puzzle, number=max(numbers, default=0) + 1))
            write_puzzles(path, found)
        yield found


def check(path: Path) -> None:
    """Prove one file's puzzles again, and take out those that fail."""
    puzzles = read_puzzles(path)
    confirmed = [
        puzzle
        for puzzle in tqdm(puzzles, desc=path.stem, unit="puzzle")
        if holds(puzzle, _network(network_name(puzzle.game, puzzle.seats)))
    ]
    write_puzzles(path, confirmed)
    print(f"{path.stem}: {len(confirmed)} of {len(puzzles)} are confirmed.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("--into", type=Path, default=FOUND, help="the folder for the puzzles")
    parser.add_argument("--most", type=int, metavar="N", help="stop each file at N puzzles (default: when full)")
    parser.add_argument("--check", action="store_true", help="prove the puzzles again, and take out those that fail")
    arguments = parser.parse_args()
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name, source in sources().items():
        path = arguments.into / f"{name}.tsv"
        if arguments.check:
            check(path)
            continue
        if arguments.most is not None:
            source = replace(source, wanted=min(source.wanted, arguments.most))
        with tqdm(desc=name, total=source.wanted, unit="puzzle") as bar:
            for found in fill(path, source):
                bar.update(len(found) - bar.n)


if __name__ == "__main__":
    main()
