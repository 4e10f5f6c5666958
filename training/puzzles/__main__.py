"""This finds puzzles, and writes them into the game. A file that is not full is carried on from its last puzzle."""

import argparse
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tqdm import tqdm

from lastcard.bots.learnt.network import WEIGHTS, Network
from lastcard.coach.puzzles.collection import FOUND, read_puzzles, write_puzzles
from lastcard.games import GAMES
from training.puzzles.finder import Finder, holds

WANTED = {"one-two": 125, "eights-two": 55, "one-more": 45, "eights-more": 35}
"""Each network finds this many."""
FIRST_SEED = {"two": 1, "more": 100_001}
"""One seed deals the player much the same hand at any table, so the tables do not share seeds."""


def fill(name: str, folder: Path) -> Iterator[Finder]:
    """Yield after each hand."""
    key, _, seats = name.rpartition("-")
    path = folder / f"{name}.tsv"
    found = read_puzzles(path) if path.exists() else []
    finder = Finder(GAMES[key], Network.load(WEIGHTS / f"{name}.npz"), WANTED[name], found)
    for seed in count(found[-1].seed + 1 if found else FIRST_SEED[seats]):
        if len(finder.found) >= WANTED[name]:
            return
        if finder.search(2 if seats == "two" else 3 + seed % 2, seed):
            write_puzzles(path, finder.found)
        yield finder


def check(name: str, folder: Path) -> None:
    """Prove one file's puzzles again, and take out those that fail."""
    path = folder / f"{name}.tsv"
    network = Network.load(WEIGHTS / f"{name}.npz")
    puzzles = read_puzzles(path)
    confirmed = [puzzle for puzzle in tqdm(puzzles, desc=name, unit="puzzle") if holds(puzzle, network)]
    write_puzzles(path, confirmed)
    print(f"{name}: {len(confirmed)} of {len(puzzles)} are confirmed.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("--into", type=Path, default=FOUND, help="the folder for the puzzles")
    parser.add_argument("--check", action="store_true", help="prove the puzzles again, and take out those that fail")
    arguments = parser.parse_args()
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name, wanted in WANTED.items():
        if arguments.check:
            check(name, arguments.into)
            continue
        with tqdm(desc=name, total=wanted, unit="puzzle") as bar:
            for finder in fill(name, arguments.into):
                bar.update(len(finder.found) - bar.n)


if __name__ == "__main__":
    main()
