"""Trains the evaluator's networks by self-play, and writes their weights into the game."""

import argparse
from pathlib import Path

from tqdm import tqdm

from lastcard.bots.learnt.network import WEIGHTS
from lastcard.games import GAMES
from training.calibration import MATCHES, calibrate
from training.run import STRETCHES, Course, save, train

MILLIONS_OF_TURNS = {"one-two": 220, "one-more": 100, "eights-two": 40, "eights-more": 30}
"""The shipped networks were trained for this long."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("networks", nargs="*", help=f"any of {', '.join(MILLIONS_OF_TURNS)} (default: all)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--millions", type=float, help="of turns for each network (default: as shipped)")
    parser.add_argument("--matches", type=int, default=MATCHES, help="to calibrate each network (default: as shipped)")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"), help="a folder to carry on from")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder for the weights")
    arguments = parser.parse_args()
    for name in arguments.networks:
        if name not in MILLIONS_OF_TURNS:
            parser.error(f"there is no network called {name}")

    for name in arguments.networks or MILLIONS_OF_TURNS:
        key, _, seats = name.rpartition("-")
        turns = round((arguments.millions or MILLIONS_OF_TURNS[name]) * 1_000_000)
        course = Course(GAMES[key], two_seats=seats == "two", turns=turns, seed=arguments.seed)
        with tqdm(desc=name, total=STRETCHES, unit="stretch") as bar:
            for done, network in train(course, arguments.checkpoints):
                bar.update(done - bar.n)
                if done == STRETCHES:
                    bar.set_postfix_str("calibrating")
                    players = 2 if course.two_seats else 4
                    network = calibrate(network, course.game, players, arguments.seed, arguments.matches)
                    save(network, arguments.into / f"{name}.npz")


if __name__ == "__main__":
    main()
