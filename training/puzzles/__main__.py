"""Finds puzzles, and writes them into the game. A file that is not yet full is carried on from its last puzzle."""

import argparse
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tqdm import tqdm

from lastcard.bots.learnt.network import WEIGHTS, Network
from lastcard.coach.puzzles.collection import FOUND, read_puzzles, write_puzzles
from lastcard.games import GAMES
from training.puzzles.finder import Finder

WANTED = {"one-two": 70, "eights-two": 45, "eights-more": 35, "one-more": 60}
"""Each network finds this many."""


def fill(name: str, folder: Path) -> Iterator[Finder]:
    """Yield after each hand. The hands are dealt from the seeds 1, 2, 3 and so on."""
    key, _, seats = name.rpartition("-")
    path = folder / f"{name}.tsv"
    found = read_puzzles(path) if path.exists() else []
    finder = Finder(GAMES[key], Network.load(WEIGHTS / f"{name}.npz"), WANTED[name], found)
    for seed in count(found[-1].seed + 1 if found else 1):
        if len(finder.found) >= WANTED[name]:
            return
        if finder.search(2 if seats == "two" else 3 + seed % 2, seed):
            write_puzzles(path, finder.found)
        yield finder


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("--into", type=Path, default=FOUND, help="the folder for the puzzles")
    folder = parser.parse_args().into
    folder.mkdir(parents=True, exist_ok=True)
    for name, wanted in WANTED.items():
        with tqdm(desc=name, total=wanted, unit="puzzle") as bar:
            for finder in fill(name, folder):
                bar.update(len(finder.found) - bar.n)


if __name__ == "__main__":
    main()
